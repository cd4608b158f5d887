/**
 * A difference is cloaking only if it is steady: every look of the audience differs from every ordinary look, and the
 * ordinary looks do not differ from each other in that way. Rotating content and A/B tests fail one or the other.
 */

import type { Audience, CloakingTrick } from '../../model/report.ts';
import { exitOf, lastUrlOf, type StoredView, seriesOf, type ViewRequest } from '../../model/views.ts';
import { isTested, type PageRecord, renderOf } from '../../profile/page-record.ts';
import { refusalOf } from '../../profile/refusal.ts';
import type { SiteProfile } from '../../profile/site.ts';
import type { Template } from '../../profile/template.ts';
import { isAtMost } from '../../text/words.ts';
import { routeOf } from '../../urls/shapes/section.ts';
import { addsSpam, differenceOf, shareKept } from './difference.ts';
import type { DifferenceKind, Fluke } from './odds.ts';
import { Odds } from './odds.ts';

type Series = Omit<ViewRequest, 'round'>;

/** One of a trial's series: how many looks it has had, and how many of them showed the page. */
export interface Side {
  series: Series;
  had: number;
  tested: number;
}

export interface Candidate extends DifferenceKind {
  trick: CloakingTrick;
  other: StoredView;
  ordinary: StoredView;
  sides: Side[];
}

/** Looks that may fail on one side, and be made up for. */
const SPARE_LOOKS = 2;
/** Most innocent pages are let go after so many looks. */
const FIRST_LOOKS = 3;
/** In words: a page with no more than this has nothing that a script could replace. */
const MOST_IN_NOTICE = 20;
/** Of a page's text, what two looks by one audience must share for the page to count as steady. */
const STEADY_SHARE = 0.7;
/** The plainest explanation first. */
const ORDER: Audience[] = [
  'newcomer',
  'googlebot',
  'bingbot',
  'baiduspider',
  'yandexbot',
  'visitor',
  'search',
  'social',
  'phone',
  'proxy',
];

const inSeries = (views: StoredView[], viewRequest: ViewRequest): StoredView[] =>
  views.filter((view) => seriesOf(view) === seriesOf(viewRequest));

function sideOf(views: StoredView[], series: Series): Side {
  const had = inSeries(views, { ...series, round: 0 });
  return { series, had: had.length, tested: had.filter(isTested).length };
}

/** What an audience's looks are held against, and the series that gives more of them. */
function controlsFor(
  { visit, served, views }: PageRecord,
  { audience, rendered, pastCache }: ViewRequest,
  template: Template,
): { controls: StoredView[]; series: Series } {
  const repeatsOf = (series: Series): StoredView[] => inSeries(views, { ...series, round: 0 }).filter(isTested);
  // What a prerendering site serves to robots is held against what its scripts draw for people.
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
  return (
    !isAtMost(template.prose(served.content), MOST_IN_NOTICE) && !served.content.outside.some(([link]) => link === exit)
  );
}

/** Whether either side's text changes much from one look to the next. Two such looks can differ wholly by chance. */
function isRestless(controls: StoredView[], tested: StoredView[], template: Template): boolean {
  return [controls, tested].some((side) => {
    const [first, ...rest] = side.flatMap(({ content }) => content ?? []);
    return first !== undefined && rest.some((content) => shareKept(first, content, template) < STEADY_SHARE);
  });
}

const isSpam = ({ content: a }: StoredView, { content: b }: StoredView): boolean =>
  Boolean(a && b && (addsSpam(a, b) || addsSpam(b, a)));

function tryOut(record: PageRecord, series: StoredView[], template: Template): Candidate | Fluke | undefined {
  const [first] = series;
  const tested = series.filter(isTested);
  const [other] = tested;
  if (!first || !other || (other.same && !first.pastCache)) return undefined;
  const { audience, rendered, pastCache } = first;
  // The server's own redirects are judged by the fetched views, which follow them to the end.
  if (rendered && exitOf(other) && other.hops.at(-2)?.via === 'http') return undefined;
  // These are only controls: the added parameter may change what anyone is served.
  if (audience === 'newcomer' && pastCache) return undefined;
  if (audience === 'visitor' && !rendered) return undefined;
  if (audience === 'visitor' && !mayBeReplaced(record, other, template)) return undefined;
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
    (trick !== 'swapped-text' || isBlatant || !isRestless(controls, tested, template));
  if (!isSteady) {
    const renders = (rendered ? tested : controls).toSorted((a, b) => a.round - b.round);
    const run = renders.findIndex((view) => !(rendered ? differ(view, ordinary) : differ(other, view)));
    return { isBlatant, isOneSided, run };
  }
  const sides = [{ audience, rendered, pastCache }, controlSeries].map((each) => sideOf(record.views, each));
  return { trick, other, ordinary, isBlatant, isOneSided, sides };
}

function outcomesOf(record: PageRecord, template: Template): (Candidate | Fluke)[] {
  const series = new Map<string, StoredView[]>();
  const rank = (view: StoredView): number => ORDER.indexOf(view.audience) + (view.rendered ? ORDER.length : 0);
  for (const view of record.views
    .filter(({ screenshot, audience }) => !screenshot && audience !== 'tab')
    .sort((a, b) => rank(a) - rank(b))) {
    series.set(seriesOf(view), [...(series.get(seriesOf(view)) ?? []), view]);
  }
  return [...series.values()].flatMap((views) => tryOut(record, views, template) ?? []);
}

/** Each series of looks that differs from the ordinary so far, the plainest explanation first. */
export const candidatesOf = (record: PageRecord, template: Template): Candidate[] =>
  outcomesOf(record, template).filter((each) => 'trick' in each);

export const flukesOf = (record: PageRecord, template: Template): Fluke[] =>
  record.views.some(({ round }) => round > 0) ? outcomesOf(record, template).filter((each) => 'run' in each) : [];

export const isFresh = ({ sides }: Pick<Candidate, 'sides'>): boolean => sides.some(({ had }) => had < FIRST_LOOKS);

/** The looks that would settle a trial. After the first few, all are asked for at once, so that none passes halfway. */
export function requestsFor(candidate: Omit<Candidate, 'trick' | 'other' | 'ordinary'>, odds: Odds): ViewRequest[] {
  return candidate.sides.flatMap(({ series, had, tested }) => {
    const needed = odds.viewsFor(candidate, series.rendered);
    const last = isFresh(candidate) ? FIRST_LOOKS : needed + Math.min(had - tested, SPARE_LOOKS);
    return Array.from({ length: Math.max(0, last - had) }, (_, index) => ({ ...series, round: had + index }));
  });
}

/** A trial that has stayed steady through every look that it was given, and through as many as these odds ask. */
export const provenOf = (candidates: Candidate[], odds = new Odds()): Candidate | undefined =>
  candidates.find((candidate) =>
    candidate.sides.every(
      ({ series, had, tested }) => tested >= Math.max(odds.viewsFor(candidate, series.rendered), had - SPARE_LOOKS),
    ),
  );

/** A page of the audited site, a link that it passes to another site, or one that is missing for people. */
export function mayCloak({ url, visit, target, served }: PageRecord, site: SiteProfile): boolean {
  if (!site.inScope(url) || refusalOf(target)) return false;
  return (
    served.content !== undefined ||
    exitOf(served) !== undefined ||
    ([404, 410].includes(visit.status) && visit.contentType === 'text/html')
  );
}
