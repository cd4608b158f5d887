/**
 * A candidate is a difference between one audience's views of a page and the ordinary views (the controls). It is
 * cloaking only if it is steady: every view of that audience differs from every control, and the controls do not differ
 * from each other in that way. Rotating content and A/B tests fail one of these two tests.
 */

import type { Audience, CloakingTrick } from '../../model/report.ts';
import { isGone } from '../../model/sight.ts';
import { exitOf, lastUrlOf, type StoredView, seriesOf, testsLanguage, type ViewRequest } from '../../model/views.ts';
import { isTested, type PageRecord, renderOf } from '../../profile/page-record.ts';
import { refusalOf } from '../../profile/refusal.ts';
import type { SiteProfile } from '../../profile/site.ts';
import type { Template } from '../../profile/template.ts';
import { isAtMost } from '../../text/words.ts';
import { routeOf } from '../../urls/shapes/section.ts';
import { addsSpam, differenceOf, shareKept } from './difference.ts';
import { type ChanceDifference, type DifferenceKind, Odds } from './odds.ts';

type Series = Omit<ViewRequest, 'round'>;

/** One side of a comparison: how many views of its series were requested, and how many showed the page. */
export interface ComparisonSide {
  series: Series;
  had: number;
  tested: number;
}

export interface CloakingCandidate extends DifferenceKind {
  trick: CloakingTrick;
  other: StoredView;
  ordinary: StoredView;
  sides: ComparisonSide[];
}

/** This many failed views on one side are replaced by new ones. */
const SPARE_VIEWS = 2;
/** Most honest pages stop being candidates within this many views, so these are requested first. */
const FIRST_VIEWS = 3;
/** A shorter page has no text that a script could replace. One that asks for scripts may go on about that for longer. */
const MAX_NOTICE_WORDS = { any: 20, aboutScripts: 80 };
/** A page counts as steady if two views by one audience share this much of its text. */
const STEADY_SHARE = 0.7;
/** When several audiences differ, the finding names them in this order. */
const AUDIENCE_ORDER: Audience[] = [
  'newcomer',
  'googlebot',
  'googlebotMobile',
  'bingbot',
  'baiduspider',
  'yandexbot',
  'gptbot',
  'visitor',
  'search',
  'phone',
  'iphone',
  'social',
  'proxy',
];

const inSeries = (views: StoredView[], viewRequest: ViewRequest): StoredView[] =>
  views.filter((view) => seriesOf(view) === seriesOf(viewRequest));

function sideOf(views: StoredView[], series: Series): ComparisonSide {
  const had = inSeries(views, { ...series, round: 0 });
  return { series, had: had.length, tested: had.filter(isTested).length };
}

/** Returns the views that an audience's views are compared with, and the series to request for more of them. */
function controlsFor(
  { visit, served, views }: PageRecord,
  { audience, rendered, pastCache }: ViewRequest,
  template: Template,
): { controls: StoredView[]; series: Series } {
  const repeatsOf = (series: Series): StoredView[] => inSeries(views, { ...series, round: 0 }).filter(isTested);
  // A prerendering site serves robots what its scripts draw for people, so the two are compared.
  const isShell = served.content && !visit.redirect && template.isEmpty(served.content);
  const isPrerendered = !rendered && isShell && audience !== 'newcomer' && renderOf(views);
  if (isPrerendered || (rendered && audience !== 'visitor')) {
    const series: Series = { audience: 'visitor', rendered: true };
    return { controls: repeatsOf(series), series };
  }
  const series: Series = audience === 'newcomer' ? { audience: 'visitor' } : { audience: 'newcomer', pastCache };
  const repeats = repeatsOf(series);
  return { controls: pastCache && repeats.length > 0 ? repeats : [served, ...repeats], series };
}

/** Scripts that fill an empty page, open one of an app's routes, or follow a "moved" notice's link replace nothing. */
function mayBeReplaced({ url, served }: PageRecord, render: StoredView, template: Template): boolean {
  const exit = exitOf(render);
  if (!served.content || url.includes('#') || (!exit && routeOf(lastUrlOf(render)).path !== routeOf(url).path))
    return false;
  const prose = template.prose(served.content);
  const asksForScripts = !exit && prose.some((text) => /javascript/i.test(text));
  const isNotice = isAtMost(prose, asksForScripts ? MAX_NOTICE_WORDS.aboutScripts : MAX_NOTICE_WORDS.any);
  return !isNotice && !served.content.outside.some(([link]) => link === exit);
}

/** Whether either side's text changes much between views. Two such views can differ completely by chance. */
function variesByItself(controls: StoredView[], tested: StoredView[], template: Template): boolean {
  return [controls, tested].some((side) => {
    const [first, ...rest] = side.flatMap(({ content }) => content ?? []);
    return first !== undefined && rest.some((content) => shareKept(first, content, template) < STEADY_SHARE);
  });
}

const isSpam = ({ content: a }: StoredView, { content: b }: StoredView): boolean =>
  Boolean(a && b && (addsSpam(a, b) || addsSpam(b, a)));

function isWorthComparing(record: PageRecord, view: StoredView, template: Template): boolean {
  const { audience, rendered, pastCache, same, hops } = view;
  if (same && !pastCache) return false;
  // The server's own redirects are judged by the fetched views, which follow them to the end.
  if (rendered && exitOf(view) && hops.at(-2)?.via === 'http') return false;
  // Such a view is only a control, since the cache-busting parameter may change what anyone is served.
  if (audience === 'newcomer' && pastCache) return false;
  return audience !== 'visitor' || (rendered === true && mayBeReplaced(record, view, template));
}

function compareSeries(
  record: PageRecord,
  series: StoredView[],
  template: Template,
): CloakingCandidate | ChanceDifference | undefined {
  const [first] = series;
  const tested = series.filter(isTested);
  const [other] = tested;
  if (!first || !other || !isWorthComparing(record, other, template)) return undefined;
  const { audience, rendered, pastCache } = first;
  const { controls, series: controlSeries } = controlsFor(record, first, template);
  const [ordinary] = controls;
  // A script that did not load for this audience explains any difference.
  if (!ordinary || (ordinary.rendered && (other.missing ?? 0) > (ordinary.missing ?? 0) && !exitOf(other)))
    return undefined;

  const differ = (a: StoredView, b: StoredView): CloakingTrick | undefined => differenceOf(a, b, audience, template);
  const trick = differ(other, ordinary);
  if (!trick) return undefined;

  const isBlatant = trick === 'redirect' || trick === 'covered' || isSpam(other, ordinary);
  const isOneSided = Boolean(other.rendered) !== Boolean(ordinary.rendered);
  const isSteady =
    tested.every((view) => (pastCache || !view.same) && controls.every((control) => differ(view, control))) &&
    !controls.some((a) => controls.some((b) => a !== b && differ(a, b) === trick)) &&
    (trick !== 'swapped-text' || isBlatant || !variesByItself(controls, tested, template));
  if (!isSteady) {
    const renders = (rendered ? tested : controls).toSorted((a, b) => a.round - b.round);
    const run = renders.findIndex((view) => !(rendered ? differ(view, ordinary) : differ(other, view)));
    return { isBlatant, isOneSided, run };
  }
  const sides = [{ audience, rendered, pastCache }, controlSeries].map((each) => sideOf(record.views, each));
  return { trick, other, ordinary, isBlatant, isOneSided, sides };
}

function outcomesOf(record: PageRecord, template: Template): (CloakingCandidate | ChanceDifference)[] {
  const series = new Map<string, StoredView[]>();
  const rank = (view: StoredView): number =>
    AUDIENCE_ORDER.indexOf(view.audience) + (view.rendered ? AUDIENCE_ORDER.length : 0);
  for (const view of record.views
    .filter((each) => !each.screenshot && !testsLanguage(each) && each.audience !== 'tab')
    .sort((a, b) => rank(a) - rank(b))) {
    series.set(seriesOf(view), [...(series.get(seriesOf(view)) ?? []), view]);
  }
  return [...series.values()].flatMap((views) => compareSeries(record, views, template) ?? []);
}

/** The audiences whose views have differed from the controls every time so far. */
export const candidatesOf = (record: PageRecord, template: Template): CloakingCandidate[] =>
  outcomesOf(record, template).filter((each) => 'trick' in each);

export const chanceDifferencesOf = (record: PageRecord, template: Template): ChanceDifference[] =>
  record.views.some(({ round }) => round > 0) ? outcomesOf(record, template).filter((each) => 'run' in each) : [];

export const needsFirstViews = ({ sides }: Pick<CloakingCandidate, 'sides'>): boolean =>
  sides.some(({ had }) => had < FIRST_VIEWS);

/**
 * The views that would confirm a candidate. After the first few, all are requested at once, so that it cannot pass
 * halfway.
 */
export function requestsFor(
  candidate: Omit<CloakingCandidate, 'trick' | 'other' | 'ordinary'>,
  odds: Odds,
): ViewRequest[] {
  return candidate.sides.flatMap(({ series, had, tested }) => {
    const needed = odds.viewsFor(candidate, series.rendered);
    const last = needsFirstViews(candidate) ? FIRST_VIEWS : needed + Math.min(had - tested, SPARE_VIEWS);
    return Array.from({ length: Math.max(0, last - had) }, (_, index) => ({ ...series, round: had + index }));
  });
}

/** The first candidate that has stayed steady through all of its views, and through as many as `odds` require. */
export const confirmedOf = (candidates: CloakingCandidate[], odds = new Odds()): CloakingCandidate | undefined =>
  candidates.find((candidate) =>
    candidate.sides.every(
      ({ series, had, tested }) => tested >= Math.max(odds.viewsFor(candidate, series.rendered), had - SPARE_VIEWS),
    ),
  );

/** Cloaking is looked for on the site's pages, its redirects to other sites, and its 404 pages. */
export function mayCloak({ url, visit, target, served }: PageRecord, site: SiteProfile): boolean {
  if (!site.inScope(url) || refusalOf(target)) return false;
  return (
    served.content !== undefined ||
    exitOf(served) !== undefined ||
    (isGone(visit.status) && visit.contentType === 'text/html')
  );
}
