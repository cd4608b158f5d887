import { isSuccess } from '../../model/head.ts';
import { findView, firstUrlOf, lastStatusOf, lastUrlOf, type StoredView } from '../../model/views.ts';
import { isTested, type PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { saysMissing } from '../../text/phrases/missing.ts';
import { sizeOf } from '../../text/words.ts';
import { routeOf, sectionOf } from '../../urls/shapes/section.ts';
import { isWebUrl } from '../../urls/web-url.ts';
import { hasPickingQuery, isHome, isSamePlace, isSearch, landingOf, strays } from './addresses.ts';
import { type Likeness, likenessOf } from './likeness.ts';
import { steadyBlocksFor } from './rotation.ts';

export interface ProbeMatch {
  probe: StoredView;
  /** Absent when both were redirected to one place. */
  likeness?: Likeness;
}

/** In words. Behind a parameter, more than this is a real page that ignores or clamps the value. */
const MOST_BEHIND_PARAMETER = 40;

/** Below this likeness, a page has content of its own, and is not just another state of the same screen. */
const UNLIKE = 0.5;

export const rootSectionOf = (url: string): string => `${routeOf(url).prefix}/*`;

export const isSoft = (probe: StoredView | undefined): probe is StoredView =>
  isTested(probe) && isSuccess(lastStatusOf(probe) ?? 0) && isWebUrl(lastUrlOf(probe));

/** A section's two probes, if the site answered both as if they existed. */
function softProbes(site: SiteProfile, section: string, rendered: boolean): [StoredView, StoredView] | undefined {
  const [first, second] = [0, 1].map((round) =>
    findView(site.probesOf(section), { audience: 'visitor', round, rendered }),
  );
  return isSoft(first) && isSoft(second) ? [first, second] : undefined;
}

const strayed = (view: StoredView): boolean => strays(firstUrlOf(view), lastUrlOf(view));
const landing = (view: StoredView): string => landingOf(firstUrlOf(view), lastUrlOf(view));

function matchByLanding(page: StoredView, probes: [StoredView, StoredView]): ProbeMatch | undefined {
  const alike = probes.every((probe) => landing(probe) === landing(page));
  return alike && !isSamePlace(firstUrlOf(page), lastUrlOf(page)) ? { probe: probes[0] } : undefined;
}

/** Whether the part that the probes changed decides what is served. If it does not, they got the real page. */
function isTelling(record: PageRecord, site: SiteProfile, section: string, probes: [StoredView, StoredView]): boolean {
  const { url, shown } = record;
  const template = site.templateOf(url);
  const prose = probes[0].content ? template.prose(probes[0].content) : [];
  if (
    sizeOf(prose) < 10 * MOST_BEHIND_PARAMETER &&
    [probes[0].content?.title ?? '', ...prose.slice(0, 3)].some(saysMissing)
  )
    return true;
  const main = probes[0].content ? steadyBlocksFor(probes, template)(probes[0].content).map(([text]) => text) : [];
  if (hasPickingQuery(url) && sizeOf(main) > MOST_BEHIND_PARAMETER) return false;
  if (section === rootSectionOf(url)) return true;
  const differs = (other: StoredView): boolean => {
    // A page that was only fetched is held against what the probes were served.
    const alike = other.rendered === shown.rendered ? probes : !other.rendered && softProbes(site, section, false);
    return Boolean(alike && (likenessOf(other, alike, template)?.words ?? 1) < UNLIKE);
  };
  const home = site.homeOf(url);
  if (!hasPickingQuery(url) && home && !differs(home) && home.rendered === shown.rendered) return true;
  return site.sections.get(section)?.members.some((member) => differs(member.shown)) ?? false;
}

function matchIn(record: PageRecord, site: SiteProfile, section: string): ProbeMatch | undefined {
  const { url, shown } = record;
  const [fetched, rendered] = [softProbes(site, section, false), softProbes(site, section, true)];
  for (const probes of [fetched, rendered]) {
    if (probes?.every(strayed)) return matchByLanding(shown, probes);
  }
  const probes = (shown.rendered && rendered) || fetched;
  if (!probes) return undefined;
  const template = site.templateOf(url);
  const likeness = likenessOf(shown, probes, template);
  return likeness?.matches && isTelling(record, site, section, probes) ? { probe: probes[0], likeness } : undefined;
}

/** The probes that got what this URL gets: its own section's, or else those at the site's root. */
export function matchProbes(record: PageRecord, site: SiteProfile): ProbeMatch | undefined {
  const { url } = record;
  if (isSearch(url) || (isHome(url) && !hasPickingQuery(url))) return undefined;
  const own = matchIn(record, site, sectionOf(url));
  return own ?? (isHome(url) ? undefined : matchIn(record, site, rootSectionOf(url)));
}
