import type { CrawlOptions } from '../model/options.ts';
import type { Kind } from '../model/report.ts';
import { isReplaced } from '../model/sight.ts';
import { loadCrawl } from '../model/stored-crawl.ts';
import { type CrawlState, type Store, scan, type Visit } from '../model/tables.ts';
import { Families } from '../model/trap-families.ts';
import { findView, type StoredView, type ViewRequest } from '../model/views.ts';
import { UrlSample } from '../urls/sample.ts';
import type { Scope } from '../urls/scope/index.ts';
import { sectionOf } from '../urls/shapes/section.ts';
import { hostOf, isWebUrl, originOf } from '../urls/web-url.ts';
import { LeastText } from './least-text.ts';
import { isTested, loadPageRecords, type PageRecord } from './page-record.ts';
import { Template } from './template.ts';

const TEMPLATE_SAMPLE = 40;
const SECTION_SAMPLE = 5;
/** Only the largest sections are probed and sampled. The others are judged by the probes at their site's root. */
const MAX_SECTIONS = 300;
/** In a list of URLs to check nearly every URL has its own section, and the user asked about each. A move is one site. */
const MAX_SECTIONS_OF_LIST = 5000;

export interface Section {
  /** A sample of its pages. */
  members: PageRecord[];
  size: number;
  /** The length of its shortest page's text. See `LeastText`. */
  leastText: number;
}

/** What the audits know about the crawled sites as a whole. */
export interface SiteProfile {
  store: Store;
  options: CrawlOptions;
  /** The kinds of finding that are looked for. */
  kinds: Kind[];
  state: CrawlState;
  inScope(url: string): boolean;
  /** Whether the URL is on a start URL's host that is not public: a built folder, a preview or an intranet. */
  isLocal(url: string): boolean;
  /** The pages that get every view, because an earlier crawl found something there. */
  retest: Set<string>;
  /** Groups of URLs of the same form, the largest first. */
  sections: Map<string, Section>;
  /** The classes and ids that the site's style sheets can hide. */
  hiders: Set<string>;
  templateOf(url: string): Template;
  probesOf(section: string): StoredView[];
  /** The host's home page. */
  homeOf(url: string): StoredView | undefined;
}

/** The name under which a site's home page is filed among the probes, if the crawl itself did not request it. */
export const homeKeyOf = (url: string): string => `${originOf(url)}/`;
export const FIRST_FETCH: ViewRequest = { audience: 'visitor', round: 0 };

function offer<Key>(samples: Map<Key, UrlSample<Visit>>, key: Key, limit: number, visit: Visit): void {
  const sample = samples.get(key) ?? new UrlSample<Visit>(limit);
  samples.set(key, sample);
  sample.offer(visit);
}

interface Samples extends Pick<SiteProfile, 'hiders'> {
  byHost: Map<string, UrlSample<Visit>>;
  bySection: Map<string, UrlSample<Visit>>;
  homeVisits: Visit[];
  leastText: LeastText;
}

async function sampleVisits(batches: AsyncIterable<Visit[]> | [], state: CrawlState, scope: Scope): Promise<Samples> {
  const families = new Families(state.traps, scope);
  const samples: Samples = {
    byHost: new Map(),
    bySection: new Map(),
    homeVisits: [],
    hiders: new Set(),
    leastText: new LeastText(),
  };
  for await (const visits of batches) {
    for (const visit of visits.filter((each) => each.outcome === 'answered')) {
      const { url, page, redirect, hiders = [] } = visit;
      for (const name of hiders) samples.hiders.add(name);
      if (page?.isMarkdown) continue;
      if (!(page || redirect) || isReplaced(visit) || !scope.contains(url) || families.isInsideTrap(visit)) continue;
      if (url === homeKeyOf(url)) samples.homeVisits.push(visit);
      if (!redirect) offer(samples.byHost, hostOf(url), TEMPLATE_SAMPLE, visit);
      // Tools show what is boilerplate, and are no examples of their section.
      if (visit.unjudged) continue;
      const section = sectionOf(url);
      offer(samples.bySection, section, SECTION_SAMPLE, visit);
      samples.leastText.add(section, visit);
    }
  }
  return samples;
}

/** Without `withPages` no page is read, so the profile has no sections and no templates. */
export async function loadProfile(
  store: Store,
  { options, state, scope, kinds }: Pick<SiteProfile, 'options' | 'state' | 'kinds'> & { scope: Scope },
  withPages = true,
): Promise<SiteProfile> {
  const { byHost, bySection, homeVisits, hiders, leastText } = await sampleVisits(
    withPages ? scan(store, 'visits') : [],
    state,
    scope,
  );
  const probes = new Map<string, StoredView[]>();
  for await (const rows of scan(store, 'probes')) for (const { id, looks: views } of rows) probes.set(id, views);
  const load = (visits: Visit[]): Promise<PageRecord[]> => loadPageRecords(store, visits);
  const homes = new Map((await load(homeVisits)).map(({ url, shown }) => [hostOf(url), shown]));
  const homeOf = (url: string): StoredView | undefined => {
    const asked = findView(probes.get(homeKeyOf(url)) ?? [], FIRST_FETCH);
    return homes.get(hostOf(url)) ?? (isTested(asked) ? asked : undefined);
  };

  const templates = new Map<string, Template>();
  for (const [host, { items }] of byHost) {
    const home = homeOf(items[0]?.url ?? '')?.content;
    const sample = (await load(items)).flatMap(({ shown }) => shown.content ?? []);
    templates.set(host, new Template(home ? [...sample, home] : sample, home));
  }

  const sections = new Map<string, Section>();
  const largest = [...bySection].sort(([a, first], [b, second]) => second.count - first.count || (a < b ? -1 : 1));
  const limit = options.mode === 'check' && options.expect !== 'moved' ? MAX_SECTIONS_OF_LIST : MAX_SECTIONS;
  for (const [key, { items, count }] of largest.slice(0, limit)) {
    sections.set(key, { members: await load(items), size: count, leastText: leastText.of(key) });
  }

  const unknown = new Template([]);
  const localNames = new Set((await loadCrawl(store)).settings.privateStarts.map(([hostname]) => hostname));
  return {
    options,
    store,
    kinds,
    state,
    inScope: (url) => isWebUrl(url) && scope.contains(url),
    isLocal: (url) => localNames.has(hostOf(url).replace(/:\d+$/, '')),
    retest: new Set(options.retest),
    sections,
    hiders,
    templateOf: (url) => templates.get(hostOf(url)) ?? unknown,
    probesOf: (section) => probes.get(section) ?? [],
    homeOf,
  };
}
