import type { CrawlOptions } from '../model/options.ts';
import type { Kind } from '../model/report.ts';
import { isReplaced } from '../model/sight.ts';
import type { Store } from '../model/tables.ts';
import { type CrawlState, scan, type Visit } from '../model/tables.ts';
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
/** The largest are probed and sampled. The others are judged by the probes at their site's root. */
const MAX_SECTIONS = 300;

export interface Section {
  /** A few of its URLs, as evidence of what its real pages are like. */
  members: PageRecord[];
  size: number;
  /** The length of its shortest text. A redirect, or a title that another page has too, counts as none. */
  leastText: number;
}

/** What is true of the audited sites as a whole. */
export interface SiteProfile {
  store: Store;
  options: CrawlOptions;
  /** The kinds of finding that are looked for. */
  kinds: Kind[];
  state: CrawlState;
  inScope(url: string): boolean;
  /** The option of that name. */
  retest: Set<string>;
  /** The largest first. */
  sections: Map<string, Section>;
  /** The classes and ids that the site's style sheets can hide. */
  hiders: Set<string>;
  templateOf(url: string): Template;
  probesOf(section: string): StoredView[];
  /** The host's home page. */
  homeOf(url: string): StoredView | undefined;
}

/** The probes' key for a look at a site's home page, where the crawl has none. */
export const homeKeyOf = (url: string): string => `${originOf(url)}/`;
export const FIRST_FETCH: ViewRequest = { audience: 'visitor', round: 0 };

function offer<Key>(samples: Map<Key, UrlSample<Visit>>, key: Key, limit: number, visit: Visit): void {
  const sample = samples.get(key) ?? new UrlSample<Visit>(limit);
  samples.set(key, sample);
  sample.offer(visit);
}

/** `kinds` are those that are looked for. Without `withPages`, no page is read, and it knows no section or template. */
export async function loadProfile(
  store: Store,
  { options, state, scope, kinds }: Pick<SiteProfile, 'options' | 'state' | 'kinds'> & { scope: Scope },
  withPages = true,
): Promise<SiteProfile> {
  const [byHost, bySection] = [new Map<string, UrlSample<Visit>>(), new Map<string, UrlSample<Visit>>()];
  const families = new Families(state.traps, scope);
  const homeVisits: Visit[] = [];
  const hiders = new Set<string>();
  const leastText = new LeastText();
  for await (const visits of withPages ? scan(store, 'visits') : []) {
    for (const visit of visits) {
      if (visit.outcome === 'answered') for (const name of visit.hiders ?? []) hiders.add(name);
      if (
        visit.outcome !== 'answered' ||
        isReplaced(visit) ||
        !(visit.page || visit.redirect) ||
        !scope.contains(visit.url) ||
        families.isInsideTrap(visit)
      )
        continue;
      if (visit.url === homeKeyOf(visit.url)) homeVisits.push(visit);
      if (!visit.redirect) offer(byHost, hostOf(visit.url), TEMPLATE_SAMPLE, visit);
      const section = sectionOf(visit.url);
      offer(bySection, section, SECTION_SAMPLE, visit);
      leastText.add(section, visit);
    }
  }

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
  // A list to check has a section for nearly every URL, and each was asked about by name.
  for (const [key, { items, count }] of options.mode === 'check' ? largest : largest.slice(0, MAX_SECTIONS)) {
    sections.set(key, { members: await load(items), size: count, leastText: leastText.of(key) });
  }

  const unknown = new Template([]);
  return {
    options,
    store,
    kinds,
    state,
    inScope: (url) => isWebUrl(url) && scope.contains(url),
    retest: new Set(options.retest),
    sections,
    hiders,
    templateOf: (url) => templates.get(hostOf(url)) ?? unknown,
    probesOf: (section) => probes.get(section) ?? [],
    homeOf,
  };
}
