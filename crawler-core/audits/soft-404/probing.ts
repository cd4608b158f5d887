import { isSuccess } from '../../model/head.ts';
import { findView, firstUrlOf, lastStatusOf, lastUrlOf, type StoredView, type ViewRequest } from '../../model/views.ts';
import { isTested, type PageRecord } from '../../profile/page-record.ts';
import { FIRST_FETCH, type SiteProfile } from '../../profile/site.ts';
import { saysMissing } from '../../text/phrases/missing.ts';
import { sizeOf } from '../../text/words.ts';
import { isSearch, routeOf, sectionOf } from '../../urls/shapes/section.ts';
import { isWebUrl } from '../../urls/web-url.ts';
import { hasPickingQuery, isHome, isSamePlace, landingOf, leadsElsewhere, mayNameLanguage } from './addresses.ts';
import { type Likeness, likenessOf } from './likeness.ts';
import { steadyBlocksFor } from './rotation.ts';

export interface ProbeMatch {
  probe: StoredView;
  /** Absent when the page and the probes were redirected to the same place. */
  likeness?: Likeness;
}

/** If a probe with an invented parameter gets more text than this, it got a real page that ignores the value. */
const MAX_PARAMETER_ERROR_WORDS = 40;

/** A longer page that says "not found" is an article about that. */
const MAX_ERROR_PAGE_WORDS = 400;
/** Below this similarity to the probes, a page has content of its own. */
const MAX_DISTINCT_SIMILARITY = 0.5;

export const rootSectionOf = (url: string): string => `${routeOf(url).prefix}/*`;

export const isSoft = (probe: StoredView | undefined): probe is StoredView =>
  isTested(probe) && isSuccess(lastStatusOf(probe) ?? 0) && isWebUrl(lastUrlOf(probe));

export const SECOND_FETCH: ViewRequest = { audience: 'visitor', round: 1 };

const rootProbeFor = (probe: StoredView, site: SiteProfile, wanted: ViewRequest): StoredView | undefined =>
  findView(site.probesOf(rootSectionOf(firstUrlOf(probe))), wanted);

/** Whether a section's first probe got the very page that the root's did. The two then share their second probe. */
export function answersLikeRoot(probe: StoredView, site: SiteProfile): boolean {
  const root = rootProbeFor(probe, site, FIRST_FETCH);
  const textOf = ({ hops, content }: StoredView): string | undefined =>
    content && hops.length === 1 ? JSON.stringify([content.title, content.blocks]) : undefined;
  return isSoft(root) && textOf(root) !== undefined && textOf(root) === textOf(probe);
}

/** A section's two probes, if the site answered both as if they existed. */
function softProbes(site: SiteProfile, section: string, rendered: boolean): [StoredView, StoredView] | undefined {
  const [first, own] = [0, 1].map((round) =>
    findView(site.probesOf(section), { audience: 'visitor', round, rendered }),
  );
  const isShared = !own && !rendered && isSoft(first) && answersLikeRoot(first, site);
  const second = isShared ? rootProbeFor(first, site, SECOND_FETCH) : own;
  return isSoft(first) && isSoft(second) ? [first, second] : undefined;
}

const ledElsewhere = (view: StoredView): boolean => leadsElsewhere(firstUrlOf(view), lastUrlOf(view));
const landing = (view: StoredView): string => landingOf(firstUrlOf(view), lastUrlOf(view));

function matchByLanding(page: StoredView, probes: [StoredView, StoredView]): ProbeMatch | undefined {
  const alike = probes.every((probe) => landing(probe) === landing(page));
  return alike && !isSamePlace(firstUrlOf(page), lastUrlOf(page)) ? { probe: probes[0] } : undefined;
}

/**
 * Whether the probes got an error page. They got the real page if the site ignores the part of the URL that they
 * changed.
 */
function gotErrorPage(
  record: PageRecord,
  site: SiteProfile,
  section: string,
  probes: [StoredView, StoredView],
): boolean {
  const { url, shown } = record;
  const template = site.templateOf(url);
  const prose = probes[0].content ? template.prose(probes[0].content) : [];
  if (sizeOf(prose) < MAX_ERROR_PAGE_WORDS && [probes[0].content?.title ?? '', ...prose.slice(0, 3)].some(saysMissing))
    return true;
  const main = probes[0].content ? steadyBlocksFor(probes, template)(probes[0].content).map(([text]) => text) : [];
  if (hasPickingQuery(url) && sizeOf(main) > MAX_PARAMETER_ERROR_WORDS) return false;
  if (section === rootSectionOf(url)) return true;
  const differs = (other: StoredView): boolean => {
    // A page that was not rendered is compared with the probes that were not rendered.
    const alike = other.rendered === shown.rendered ? probes : !other.rendered && softProbes(site, section, false);
    return Boolean(alike && (likenessOf(other, alike, template)?.words ?? 1) < MAX_DISTINCT_SIMILARITY);
  };
  const home = site.homeOf(url);
  if (!hasPickingQuery(url) && home && !differs(home) && home.rendered === shown.rendered) return true;
  return site.sections.get(section)?.members.some((member) => differs(member.shown)) ?? false;
}

function matchIn(record: PageRecord, site: SiteProfile, section: string): ProbeMatch | undefined {
  const { url, shown } = record;
  const fetched = softProbes(site, section, false);
  const rendered = softProbes(site, section, true);
  for (const probes of [fetched, rendered]) {
    if (probes?.every(ledElsewhere)) return matchByLanding(shown, probes);
  }
  const probes = (shown.rendered && rendered) || fetched;
  if (!probes) return undefined;
  const template = site.templateOf(url);
  const likeness = likenessOf(shown, probes, template);
  return likeness?.matches && gotErrorPage(record, site, section, probes) ? { probe: probes[0], likeness } : undefined;
}

function announcesError(probe: StoredView, site: SiteProfile): boolean {
  const { content } = probe;
  const lead = content ? site.templateOf(firstUrlOf(probe)).main(content).slice(0, 2) : [];
  return lead.some(([text]) => /^404\b/.test(text) || saysMissing(text));
}

/** Finds the probes that got the same answer as this URL: those of its section, or else those at the site's root. */
export function matchProbes(record: PageRecord, site: SiteProfile): ProbeMatch | undefined {
  const { url } = record;
  if (isSearch(url)) return undefined;
  const isFrontPage = isHome(url) && !hasPickingQuery(url);
  if (isFrontPage && !mayNameLanguage(url)) return undefined;
  const own = matchIn(record, site, sectionOf(url));
  // Invented URLs often get a language's home page. But `/tc` may be no language at all.
  if (isFrontPage) return own && announcesError(own.probe, site) ? own : undefined;
  return own ?? (isHome(url) ? undefined : matchIn(record, site, rootSectionOf(url)));
}
