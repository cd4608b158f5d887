/** Requests a stored crawl's URLs again, and keeps the results that have not changed. */

import { isOpaqueFile } from '../../crawl/frontier/admission.ts';
import { answerOf } from '../../crawl/record/stored-copy.ts';
import type { Ports } from '../../model/ports.ts';
import { loadCrawl } from '../../model/stored-crawl.ts';
import { batches, byId, type CrawlState, isRobotsCopy, type Store, scan, type Visit } from '../../model/tables.ts';
import type { Validators, VisitTask } from '../../model/task.ts';
import { noTraps } from '../../model/trap-state.ts';
import { loadLinkGraph } from '../../profile/link-graph.ts';
import { rankPages } from '../../profile/rank.ts';
import { retestsOf } from '../../report/changes.ts';
import { readFindings } from '../../report/read.ts';
import { originOf } from '../../urls/web-url.ts';
import { UserError } from '../../util/errors.ts';

/** Estimates from a page's history how likely it is to have changed. With no history, the chance is one half. */
function chanceOfChange(visit: Visit): number {
  const [checks, changes] = answerOf(visit)?.history ?? [0, 0];
  return (changes + 0.5) / (checks + 1);
}

/** A task that requests a stored URL again, unconditionally. */
export function taskFor(visit: Visit, depth: number): Omit<VisitTask, 'id'> {
  const { id: urlId, url } = visit;
  const answer = answerOf(visit);
  return {
    kind: 'visit',
    url,
    urlId,
    depth,
    start: depth === 0,
    referrer: depth === 0 ? undefined : originOf(url),
    priority: 0,
    asset: answer?.status === 200 && !answer.page,
    tool: answer?.sampleOf,
    head: isOpaqueFile(url),
    stored: {},
    hops: 0,
    attempt: 0,
  };
}

/** There are none for a truncated page, or for one whose links must be read again to retest a spider trap. */
function validatorsFor(visit: Visit, hadTrap: boolean): Validators {
  const answer = answerOf(visit);
  return (answer && !(hadTrap && answer.brought) && !answer.cut && answer.validators) || {};
}

/** Queues each URL that was requested, the most urgent first. URLs that are no longer linked are deleted. */
async function requeueVisits(store: Store, state: CrawlState, isWanted: (visit: Visit) => boolean): Promise<void> {
  const graph = await loadLinkGraph(store);
  const rank = rankPages(graph);
  const urgency = new Float64Array(state.nextUrlId);
  const hadTrap = Object.values(state.traps.suspects).some(({ stopped }) => stopped);
  const ids: number[] = [];
  for await (const visits of scan(store, 'visits')) {
    for (const visit of visits.filter(isWanted)) {
      urgency[visit.id] = chanceOfChange(visit) * (rank[visit.id] ?? 0);
      ids.push(visit.id);
    }
  }
  for (const batch of batches(ids.sort((a, b) => (urgency[b] ?? 0) - (urgency[a] ?? 0)))) {
    const visits = byId(await store.get('visits', batch));
    const urls = Array.from(visits.values(), ({ url }) => url);
    const seen = byId(await store.get('seen', urls));
    const tasks: VisitTask[] = [];
    const forgotten: Visit[] = [];
    for (const visit of batch.flatMap((id) => visits.get(id) ?? [])) {
      const row = seen.get(visit.url);
      // A page that has not changed is not read again, so its cached links would be skipped for ever.
      if (visit.outcome === 'skipped' && visit.reason === 'recently-fine') row?.asked.push('visit');
      const depth = graph.depth[visit.id] ?? -1;
      if (depth < 0 || (visit.outcome === 'skipped' && visit.reason === 'spider-trap')) forgotten.push(visit);
      else if (row?.asked.includes('visit'))
        tasks.push({
          ...taskFor(visit, depth),
          lead: row.lead,
          priority: -(urgency[visit.id] ?? 0),
          stored: validatorsFor(visit, hadTrap),
          id: state.nextTaskId++,
        });
    }
    const deleted = <Key>(keys: Key[]): Map<Key, undefined> => new Map(keys.map((key) => [key, undefined]));
    const byUrlId = deleted(forgotten.map(({ id }) => id));
    state.counts.queued += tasks.length;
    await store.write({
      tasks: byId(tasks),
      visits: byUrlId,
      links: byUrlId,
      mentions: byUrlId,
      contents: byUrlId,
      looks: byUrlId,
      seen: new Map([...seen, ...deleted(forgotten.map(({ url }) => url))]),
    });
  }
}

/** Without this mark, a page that is listed for robots alone would pass for one that visitors were shown, and be lost. */
async function markListedForRobots(store: Store): Promise<void> {
  for await (const sitemaps of scan(store, 'sitemaps', 1)) {
    for (const ids of batches(sitemaps.filter(isRobotsCopy).flatMap(({ targets }) => targets))) {
      const urls = (await store.get('visits', ids)).map(({ url }) => url);
      const rows = await store.get('seen', urls);
      await store.write({ seen: byId(rows.map((row) => ({ ...row, isForRobots: true as const }))) });
    }
  }
}

export async function forgetSitemaps(store: Store): Promise<void> {
  await markListedForRobots(store);
  for await (const rows of scan(store, 'seen')) {
    const sitemaps = rows.filter(({ asked }) => asked.some((kind) => kind !== 'visit'));
    await store.write({
      seen: byId(sitemaps.map((row) => ({ ...row, asked: row.asked.filter((kind) => kind === 'visit') }))),
    });
  }
  await store.clear('sitemaps');
}

/** Renders are expensive, so they are kept until their page, a script or a style sheet changes. */
async function forgetViews(store: Store): Promise<void> {
  for await (const rows of scan(store, 'looks')) {
    const renders = rows.map(({ id, looks }) => ({
      id,
      looks: looks.filter((view) => view.rendered && !view.untested),
    }));
    await store.write({ looks: byId(renders) });
  }
  await store.clear('probes');
}

/** Makes a crawl that has ended ready to run again, over all of its URLs. */
export async function reopenCrawl({ store, clock }: Ports): Promise<void> {
  const { settings, state } = await loadCrawl(store);
  if (state.ending.kind === 'interrupted' || state.ending.kind === 'refused') {
    throw new UserError('This crawl is unfinished. Resume it first.');
  }
  const retest: string[] = [];
  for await (const findings of readFindings(store)) retest.push(...retestsOf(findings));
  // A crawl that reached its page limit still has tasks. Their URLs are not queued a second time.
  const waiting = new Set<number>();
  for await (const tasks of scan(store, 'tasks'))
    for (const task of tasks) if (task.kind === 'visit') waiting.add(task.urlId);

  await requeueVisits(store, state, ({ id }) => !waiting.has(id));
  await forgetSitemaps(store);
  await forgetViews(store);
  const counts = { ...state.counts, pages: 0, checked: 0, failed: 0, listed: 0 };
  const afresh = {
    startedAt: clock.now(),
    elapsedMs: 0,
    robotWalls: {},
    traps: noTraps(),
    pagesByHost: {},
    addresses: [],
    counts,
  };
  await store.write({
    settings: byId([{ ...settings, options: { ...settings.options, retest } }]),
    state: byId([{ ...state, ...afresh, isRecrawl: true, ending: { kind: 'interrupted' } }]),
  });
}
