/**
 * Joins the stores of a partitioned crawl. Each numbers its URLs in its own way, and several may know one URL. So
 * first every URL gets a new id and the one part that speaks for it, and then that part's rows are copied.
 */

import { rootsOf } from '../../model/options.ts';
import type { Store } from '../../model/tables.ts';
import { byId, FIRST_URL_ID, type SeenUrl, STARTS, scan, type Visit } from '../../model/tables.ts';
import type { Task } from '../../model/task.ts';
import { Scope } from '../../urls/scope/index.ts';
import { ownerOf } from '../../urls/scope/partition.ts';
import { mergeStates } from './merge-state.ts';
import type { Part } from './parts.ts';

/** How much a part knows of a URL. The part that knows most speaks for it. */
const KNOWS = { nothing: 0, itsName: 1, whyToSkip: 2, itIsDue: 3, anAnswer: 4, itsOwnersAnswer: 5 };

interface Claim {
  url: string;
  urlId: number;
  knows: number;
  asked: SeenUrl['asked'];
}

function claimOf(visit: Visit, { partition }: Part): Claim {
  const { url, id: urlId } = visit;
  if (visit.outcome === 'answered' || visit.outcome === 'failed') {
    const isOwn = ownerOf(url, partition) === partition.index;
    return { url, urlId, knows: isOwn ? KNOWS.itsOwnersAnswer : KNOWS.anAnswer, asked: ['visit'] };
  }
  const isLeft = visit.outcome === 'skipped' && visit.reason === 'other-partition';
  return { url, urlId, knows: isLeft ? KNOWS.itsName : KNOWS.whyToSkip, asked: [] };
}

async function* claimsOf(part: Part): AsyncGenerator<Claim[]> {
  for await (const visits of scan(part.store, 'visits')) yield visits.map((visit) => claimOf(visit, part));
  for await (const tasks of scan(part.store, 'tasks')) {
    yield tasks.flatMap((task): Claim[] =>
      task.kind === 'visit' ? [{ url: task.url, urlId: task.urlId, knows: KNOWS.itIsDue, asked: ['visit'] }] : [],
    );
  }
  for await (const sitemaps of scan(part.store, 'sitemaps', 1)) {
    yield sitemaps.map(({ id, url }) => ({
      url,
      urlId: Math.floor(id / 2),
      knows: KNOWS.nothing,
      asked: [id % 2 ? 'robot-sitemap' : 'sitemap'],
    }));
  }
}

class Merger {
  readonly tally = {
    nextUrlId: FIRST_URL_ID,
    nextTaskId: 1,
    counts: { pages: 0, checked: 0, failed: 0, queued: 0, listed: 0 },
  };
  readonly #into: Store;
  /** By new id. */
  readonly #speaker: Uint16Array;
  readonly #knows: Uint8Array;

  constructor(into: Store, parts: Part[]) {
    const most = parts.reduce((sum, { state }) => sum + state.nextUrlId, 0);
    this.#into = into;
    this.#speaker = new Uint16Array(most);
    this.#knows = new Uint8Array(most);
    this.#speaker[STARTS] = 1;
  }

  /** Gives the new ids by the part's own. */
  async number(part: Part): Promise<Int32Array> {
    const ids = new Int32Array(part.state.nextUrlId);
    for await (const claims of claimsOf(part)) {
      const urls = claims.map(({ url }) => url);
      const seen = byId(await this.#into.get('seen', urls));
      for (const { url, urlId, knows, asked } of claims) {
        const row = seen.get(url) ?? { id: url, urlId: this.tally.nextUrlId++, asked: [] };
        seen.set(url, { ...row, asked: [...new Set([...row.asked, ...asked])] });
        ids[urlId] = row.urlId;
        if (knows <= (this.#knows[row.urlId] ?? 0)) continue;
        this.#knows[row.urlId] = knows;
        this.#speaker[row.urlId] = part.partition.index;
      }
      await this.#into.write({ seen });
    }
    return ids;
  }

  async copy({ store, partition }: Part, ids: Int32Array): Promise<void> {
    const [into, { counts }] = [this.#into, this.tally];
    const renumber = (id: number): number => ids[id] ?? 0;
    const speaksFor = (id: number): boolean => this.#speaker[renumber(id)] === partition.index;
    const own = <Row extends { id: number }>(rows: Row[]): Row[] =>
      rows.filter(({ id }) => speaksFor(id)).map((row) => ({ ...row, id: renumber(row.id) }));

    for await (const rows of scan(store, 'visits')) {
      const visits = own(rows).map((visit) =>
        visit.outcome === 'answered' && visit.redirect
          ? { ...visit, redirect: { ...visit.redirect, to: renumber(visit.redirect.to) } }
          : visit,
      );
      await into.write({ visits: byId(visits) });
    }
    for await (const rows of scan(store, 'links')) {
      await into.write({ links: byId(own(rows).map((list) => ({ ...list, targets: list.targets.map(renumber) }))) });
    }
    for (const table of ['mentions', 'contents', 'looks'] as const) {
      for await (const rows of scan(store, table)) await into.write({ [table]: byId(own(rows)) });
    }
    for await (const sitemaps of scan(store, 'sitemaps', 1)) {
      for (const { id: was, targets, disallowed, ...rest } of sitemaps) {
        const id = 2 * renumber(Math.floor(was / 2)) + (was % 2);
        if ((await into.get('sitemaps', [id])).length > 0) continue;
        const sitemap = { ...rest, id, targets: targets.map(renumber), disallowed: disallowed.map(renumber) };
        await into.write({ sitemaps: byId([sitemap]) });
        counts.listed += targets.length;
      }
    }
    for await (const rows of scan(store, 'probes')) {
      const sections = rows.map(({ id }) => id);
      const had = byId(await into.get('probes', sections));
      await into.write({
        probes: byId(rows.filter(({ id, looks: views }) => views.length > (had.get(id)?.looks.length ?? 0))),
      });
    }
    for await (const rows of scan(store, 'tasks')) {
      const tasks = rows.flatMap((task): Task[] =>
        task.kind === 'visit' && speaksFor(task.urlId)
          ? [{ ...task, id: this.tally.nextTaskId++, urlId: renumber(task.urlId) }]
          : [],
      );
      await into.write({ tasks: byId(tasks) });
      counts.queued += tasks.length;
    }
  }

  async count(isFollowed: (url: string) => boolean): Promise<void> {
    const { counts } = this.tally;
    for await (const visits of scan(this.#into, 'visits')) {
      for (const visit of visits) {
        if (visit.outcome !== 'answered' && visit.outcome !== 'failed') continue;
        counts.checked++;
        if (visit.outcome === 'failed' || visit.status >= 400) counts.failed++;
        else if (visit.page && !visit.challenged && isFollowed(visit.url)) counts.pages++;
      }
    }
  }
}

/** Fills an empty store with one crawl, which can then be judged like any other. */
export async function mergeCrawls(parts: [Part, ...Part[]], into: Store): Promise<void> {
  const merger = new Merger(into, parts);
  const numbered: [Part, Int32Array][] = [];
  for (const part of parts) numbered.push([part, await merger.number(part)]);
  for (const [part, ids] of numbered) await merger.copy(part, ids);

  const [{ settings }] = parts;
  const { partition, ...options } = settings.options;
  const states = parts.map(({ state }) => state);
  const scope = new Scope(options.scope, [...rootsOf(options), ...states.flatMap(({ landings }) => landings)]);
  await merger.count((url) => scope.follows(url));
  await into.write({ settings: byId([{ ...settings, options }]), state: byId([mergeStates(states, merger.tally)]) });
}
