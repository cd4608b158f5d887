/**
 * Merges the stores ("parts") of a partitioned crawl. Each part has its own URL ids, and several may know one URL. So
 * every URL first gets a new id and a source, the part that knows most about it. Then the source's rows are copied.
 */

import { scopeOf } from '../../model/stored-crawl.ts';
import {
  byId,
  type CrawlState,
  type SeenUrl,
  STARTS,
  type Store,
  scan,
  sitemapKey,
  type Visit,
} from '../../model/tables.ts';
import type { Scope } from '../../urls/scope/index.ts';
import { ownerOf } from '../../urls/scope/partition.ts';
import { mergeStates } from './merge-state.ts';
import type { CrawlPart } from './parts.ts';

/** How much a part knows about a URL. */
const RANK = { sitemap: 0, leftToOwner: 1, skipped: 2, queued: 3, requested: 4, requestedByOwner: 5 };

interface Claim {
  url: string;
  urlId: number;
  rank: number;
  asked: SeenUrl['asked'];
}

function claimOf(visit: Visit, { partition }: CrawlPart): Claim {
  const { url, id: urlId } = visit;
  if (visit.outcome === 'answered' || visit.outcome === 'failed') {
    const isOwn = ownerOf(url, partition) === partition.index;
    return { url, urlId, rank: isOwn ? RANK.requestedByOwner : RANK.requested, asked: ['visit'] };
  }
  const isLeft = visit.outcome === 'skipped' && visit.reason === 'other-partition';
  return { url, urlId, rank: isLeft ? RANK.leftToOwner : RANK.skipped, asked: [] };
}

async function* claimsOf(part: CrawlPart): AsyncGenerator<Claim[]> {
  for await (const visits of scan(part.store, 'visits')) yield visits.map((visit) => claimOf(visit, part));
  for await (const tasks of scan(part.store, 'tasks')) {
    yield tasks.flatMap((task): Claim[] =>
      task.kind === 'visit' ? [{ url: task.url, urlId: task.urlId, rank: RANK.queued, asked: ['visit'] }] : [],
    );
  }
  for await (const sitemaps of scan(part.store, 'sitemaps', 1)) {
    yield sitemaps.map(({ id, url }) => ({
      url,
      urlId: Math.floor(id / 2),
      rank: RANK.sitemap,
      asked: [id % 2 ? 'robot-sitemap' : 'sitemap'],
    }));
  }
}

/** Maps one part's URL ids to those of the merged crawl. */
interface Renumbering {
  newId(id: number): number;
  /** Whether this part's rows are the ones to keep for the URL. */
  isSource(id: number): boolean;
}

/** Fills the `seen` table, and picks for each URL the part whose claim ranks highest. */
async function renumberUrls(parts: CrawlPart[], into: Store, state: CrawlState): Promise<Map<CrawlPart, Renumbering>> {
  const maxIds = parts.reduce((sum, part) => sum + part.state.nextUrlId, 0);
  const sources = new Uint16Array(maxIds);
  const ranks = new Uint8Array(maxIds);
  // Every part has the same start URLs, so they are copied from partition 1.
  sources[STARTS] = 1;
  const renumberings = new Map<CrawlPart, Renumbering>();
  for (const part of parts) {
    const ids = new Int32Array(part.state.nextUrlId);
    for await (const claims of claimsOf(part)) {
      const urls = claims.map(({ url }) => url);
      const seen = byId(await into.get('seen', urls));
      for (const { url, urlId, rank, asked } of claims) {
        const row = seen.get(url) ?? { id: url, urlId: state.nextUrlId++, asked: [] };
        seen.set(url, { ...row, asked: [...new Set([...row.asked, ...asked])] });
        ids[urlId] = row.urlId;
        if (rank <= (ranks[row.urlId] ?? 0)) continue;
        ranks[row.urlId] = rank;
        sources[row.urlId] = part.partition.index;
      }
      await into.write({ seen });
    }
    const newId = (id: number): number => ids[id] ?? 0;
    renumberings.set(part, { newId, isSource: (id) => sources[newId(id)] === part.partition.index });
  }
  return renumberings;
}

async function copyPages(from: Store, into: Store, { newId, isSource }: Renumbering): Promise<void> {
  const own = <Row extends { id: number }>(rows: Row[]): Row[] =>
    rows.filter(({ id }) => isSource(id)).map((row) => ({ ...row, id: newId(row.id) }));
  for await (const rows of scan(from, 'visits')) {
    const visits = own(rows).map((visit) =>
      visit.outcome === 'answered' && visit.redirect
        ? { ...visit, redirect: { ...visit.redirect, to: newId(visit.redirect.to) } }
        : visit,
    );
    await into.write({ visits: byId(visits) });
  }
  for await (const rows of scan(from, 'links')) {
    await into.write({ links: byId(own(rows).map((list) => ({ ...list, targets: list.targets.map(newId) }))) });
  }
  for (const table of ['mentions', 'contents', 'looks'] as const) {
    for await (const rows of scan(from, table)) await into.write({ [table]: byId(own(rows)) });
  }
}

async function copySitemaps(from: Store, into: Store, { newId }: Renumbering, state: CrawlState): Promise<void> {
  for await (const sitemaps of scan(from, 'sitemaps', 1)) {
    for (const { id: oldKey, targets, disallowed, ...rest } of sitemaps) {
      const id = sitemapKey(newId(Math.floor(oldKey / 2)), oldKey % 2 === 1);
      if ((await into.get('sitemaps', [id])).length > 0) continue;
      const sitemap = { ...rest, id, targets: targets.map(newId), disallowed: disallowed.map(newId) };
      await into.write({ sitemaps: byId([sitemap]) });
      state.counts.listed += targets.length;
    }
  }
}

/** For each section, the part that made the most probes wins. */
async function copyProbes(from: Store, into: Store): Promise<void> {
  for await (const rows of scan(from, 'probes')) {
    const sections = rows.map(({ id }) => id);
    const had = byId(await into.get('probes', sections));
    await into.write({ probes: byId(rows.filter(({ id, looks }) => looks.length > (had.get(id)?.looks.length ?? 0))) });
  }
}

async function copyTasks(from: Store, into: Store, { newId, isSource }: Renumbering, state: CrawlState): Promise<void> {
  for await (const rows of scan(from, 'tasks')) {
    const visits = rows.filter((task) => task.kind === 'visit').filter(({ urlId }) => isSource(urlId));
    const tasks = visits.map((task) => ({ ...task, id: state.nextTaskId++, urlId: newId(task.urlId) }));
    await into.write({ tasks: byId(tasks) });
    state.counts.queued += tasks.length;
  }
}

async function countVisits(store: Store, scope: Scope, { counts }: CrawlState): Promise<void> {
  for await (const visits of scan(store, 'visits')) {
    for (const visit of visits) {
      if (visit.outcome !== 'answered' && visit.outcome !== 'failed') continue;
      counts.checked++;
      if (visit.outcome === 'failed' || visit.status >= 400) counts.failed++;
      else if (visit.page && !visit.challenged && scope.follows(visit.url)) counts.pages++;
    }
  }
}

/** Fills an empty store with one crawl, which can then be judged like any other. */
export async function mergeCrawls(parts: [CrawlPart, ...CrawlPart[]], into: Store): Promise<void> {
  const state = mergeStates(parts.map((part) => part.state));
  for (const [{ store }, renumbering] of await renumberUrls(parts, into, state)) {
    await copyPages(store, into, renumbering);
    await copySitemaps(store, into, renumbering, state);
    await copyProbes(store, into);
    await copyTasks(store, into, renumbering, state);
  }
  const [{ settings }] = parts;
  const { partition, ...options } = settings.options;
  await countVisits(into, scopeOf(options, state.landings), state);
  state.ending = { kind: state.counts.queued > 0 ? 'page-limit' : 'finished' };
  await into.write({ settings: byId([{ ...settings, options }]), state: byId([state]) });
}
