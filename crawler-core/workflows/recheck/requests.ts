/** Makes the requests of a recheck, in a copy of the crawl. The rest of the copy stays as the audits' context. */

import { differencesIn } from '../../audits/cloaking/kinds.ts';
import { KINDS } from '../../audits/kinds.ts';
import { rootSectionOf } from '../../audits/soft-404/probing.ts';
import { answerOf } from '../../crawl/record/stored-copy.ts';
import type { Ports } from '../../model/ports.ts';
import type { Ending, Finding } from '../../model/report.ts';
import { loadCrawl } from '../../model/stored-crawl.ts';
import { byId, type Store, scan, type Visit } from '../../model/tables.ts';
import type { NewTask, VisitTask } from '../../model/task.ts';
import { findView, VISITOR_RENDER } from '../../model/views.ts';
import { loadTargets } from '../../profile/targets.ts';
import { retestsOf } from '../../report/changes.ts';
import { collect } from '../../report/read.ts';
import { sectionOf } from '../../urls/shapes/section.ts';
import { isWebUrl } from '../../urls/web-url.ts';
import { forgetSitemaps, taskFor } from '../crawl/recrawl.ts';
import { runCrawl } from '../crawl/run.ts';

const deleted = <Key>(keys: Key[]): Map<Key, undefined> => new Map(keys.map((key) => [key, undefined]));

/** Whether the fault may lie in a sitemap. */
async function needsSitemaps(store: Store, findings: Finding[]): Promise<boolean> {
  const isListed = ({ kind, evidence }: Finding): boolean =>
    KINDS[kind].isMendedByUnlisting || evidence.links.some(({ element }) => element === 'sitemap');
  if (findings.some(isListed)) return true;
  if (findings.some(({ kind }) => kind === 'bad-hreflang'))
    for await (const [sitemap] of scan(store, 'sitemaps', 1)) if (sitemap?.editions?.length) return true;
  return false;
}

/** The names of the probes behind these findings. A site may since have begun to answer every address with a page. */
async function probesBehind(store: Store, findings: Finding[]): Promise<string[]> {
  const differences = findings.flatMap((each) => (each.kind === 'cloaking' ? differencesIn(each.evidence) : []));
  if (differences.some(({ trick }) => trick === 'hijacked-error-page'))
    return (await collect(scan(store, 'probes'))).map(({ id }) => id);
  const links = findings.filter(
    ({ kind, url }) => (KINDS[kind].isMissingPage || KINDS[kind].isInconclusive) && isWebUrl(url),
  );
  return links.flatMap(({ url }) => (URL.canParse(url) ? [sectionOf(url), rootSectionOf(url)] : []));
}

export class RecheckRequests {
  /** The URLs that were requested again, by id. */
  readonly asked = new Map<number, string>();
  readonly #ports: Ports;
  readonly #signal: AbortSignal | undefined;
  /** The pages that are shown to other audiences again. */
  #viewed = new Set<string>();
  #probes = new Set<string>();
  #readsSitemaps = false;

  /** `ports.store` must be the copy. */
  constructor(ports: Ports, signal?: AbortSignal) {
    this.#ports = { ...ports, mayQueue: (task) => this.#mayQueue(task) };
    this.#signal = signal;
  }

  /** Drops what the crawl had left to do, and the views, probes and sitemaps that the findings rest on. */
  async prepare(findings: Finding[]): Promise<void> {
    const { store } = this.#ports;
    const { settings } = await loadCrawl(store);
    this.#viewed = new Set(findings.flatMap(({ kind, url }) => (KINDS[kind].needsViews ? url : [])));
    this.#probes = new Set(await probesBehind(store, findings));
    this.#readsSitemaps = await needsSitemaps(store, findings);
    if (this.#readsSitemaps) await forgetSitemaps(store);
    for (const table of ['tasks', 'overview'] as const) await store.clear(table);
    const options = { ...settings.options, maxPages: null, maxPagesPerHost: null, retest: retestsOf(findings) };
    await store.write({ settings: byId([{ ...settings, options }]), probes: deleted([...this.#probes]) });
  }

  /** Requests these URLs, and wherever they now redirect. Returns how the last run ended. */
  async request(urls: string[]): Promise<Ending> {
    const { store } = this.#ports;
    // Sitemaps are looked for once a page of their site has answered.
    const starts = this.#readsSitemaps ? (await loadCrawl(store)).settings.options.startUrls : [];
    const ids = (await store.get('seen', [...new Set([...urls, ...starts])])).map(({ urlId }) => urlId);
    for (;;) {
      const targets = await loadTargets(store, await store.get('visits', ids));
      const visits = [...byId([...targets.values()].flatMap(({ chain }) => chain)).values()];
      const stale = visits.filter(({ id, outcome }) => !this.asked.has(id) && ['answered', 'failed'].includes(outcome));
      if (stale.length === 0) return { kind: 'finished' };
      await this.#queue(stale);
      const ending = await runCrawl(this.#ports, { signal: this.#signal });
      if (ending.kind !== 'finished') return ending;
    }
  }

  async #queue(visits: Visit[]): Promise<void> {
    const { store } = this.#ports;
    const { settings, state } = await loadCrawl(store);
    const ids = visits.map(({ id }) => id);
    for (const { id, url } of visits) this.asked.set(id, url);
    // No request is conditional, since the stored copy also holds the links that scripts once added.
    const tasks = visits.map(
      (visit): VisitTask => ({ ...taskFor(visit, answerOf(visit)?.depth ?? 1), id: state.nextTaskId++ }),
    );
    const rendered = (await store.get('looks', ids)).filter(({ looks }) => findView(looks, VISITOR_RENDER));
    const retest = [...settings.options.retest, ...rendered.flatMap(({ id }) => this.asked.get(id) ?? [])];
    const changed = { ...settings, options: { ...settings.options, retest } };
    state.counts.queued = tasks.length;
    await store.write({ tasks: byId(tasks), looks: deleted(ids), settings: byId([changed]), state: byId([state]) });
  }

  #mayQueue(task: NewTask): boolean {
    switch (task.kind) {
      case 'sitemap':
        return this.#readsSitemaps;
      case 'visit':
        if (task.hops > 0) this.asked.set(task.urlId, task.url);
        return this.asked.has(task.urlId);
      case 'look': {
        if (typeof task.subject === 'string') return this.#probes.has(task.subject);
        const url = this.asked.get(task.subject);
        return url !== undefined && (task.want.audience === 'visitor' || this.#viewed.has(url));
      }
    }
  }
}
