/** Requests pages as other audiences, and repeats the views that differ. */

import type { Audience } from '../../model/report.ts';
import { robotAccess } from '../../model/robot-wall.ts';
import { findView, seriesOf, type ViewRequest } from '../../model/views.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { type Subject, subjectOf } from '../../profile/subject.ts';
import { acts } from '../../urls/actions/index.ts';
import type { Plan, Planner } from '../audit.ts';
import { EVERY_VIEW, sampleViewsOf } from './audiences.ts';
import {
  type CloakingCandidate,
  chanceDifferencesOf,
  confirmedOf,
  mayCloak,
  needsFirstViews,
  requestsFor,
} from './candidates.ts';
import { hijackOf, planErrorProbes } from './error-page.ts';
import { excusesToTest, suspectsOf } from './excuses.ts';
import { Odds } from './odds.ts';
import { byOutcome } from './outcomes.ts';
import { OwnScripts } from './own-scripts.ts';

/** A site of up to this many pages is cheap enough to treat every page as a sample. */
const SMALL_SITE = 50;
/** Only the first few findings get screenshots, because those are large. */
const MAX_SCREENSHOT_FINDINGS = 5;

export class ViewPlanner {
  readonly #site: SiteProfile;
  readonly #plan: Plan;
  readonly #samples: Set<number | undefined>;
  readonly #samplesAll: boolean;
  /** Every page gets every view. */
  readonly #isThorough: boolean;
  readonly #odds = new Odds();
  /** Candidates that need more views if later pages turn out to vary. */
  readonly #open: { subject: Subject; candidate: Parameters<typeof requestsFor>[0] }[] = [];
  #screenshots = 0;

  constructor(site: SiteProfile, plan: Plan, cloaks: boolean) {
    const { options, state, sections } = site;
    this.#site = site;
    this.#plan = plan;
    this.#samples = new Set(
      [...sections.values()].map(({ members }) => members.find(({ visit }) => !visit.redirect)?.id),
    );
    this.#isThorough = cloaks || options.views === 'all';
    this.#samplesAll = options.mode === 'check' || state.counts.pages <= SMALL_SITE;
  }

  consider(record: PageRecord, allCandidates: CloakingCandidate[]): void {
    const { visit } = record;
    // A server never sees a hash route.
    if (!(mayCloak(record, this.#site) || this.#site.options.expect) || record.url.includes('#')) return;
    // A start URL is requested even if it seems to act, but it must not be requested again.
    if (visit.depth === 0 && acts(new URL(record.url))) return;
    const subject = subjectOf(record);
    this.#countChanceDifferences(record);
    // A robot that is now refused cannot confirm its candidate, and must not hold up the others.
    const candidates = allCandidates.filter(
      (candidate) =>
        confirmedOf([candidate]) || robotAccess(this.#site.state, record.url, candidate.other.audience) !== 'closed',
    );
    const leading = this.#leading(candidates);
    if (leading && !needsFirstViews(leading)) {
      const { isBlatant, isOneSided, sides } = leading;
      this.#open.push({ subject, candidate: { isBlatant, isOneSided, sides } });
    }
    this.#ask(subject, this.#requests(record, candidates));
  }

  #countChanceDifferences(record: PageRecord): void {
    for (const difference of chanceDifferencesOf(record, this.#site.templateOf(record.url))) {
      if (!this.#odds.count(difference)) continue;
      for (const { subject, candidate } of this.#open) this.#ask(subject, requestsFor(candidate, this.#odds));
    }
  }

  /** The candidate that the report would name, or else the first that more views could confirm. */
  #leading(candidates: CloakingCandidate[]): CloakingCandidate | undefined {
    return confirmedOf(candidates) ?? candidates.find((candidate) => requestsFor(candidate, this.#odds).length > 0);
  }

  #ask(subject: Subject, requests: ViewRequest[]): void {
    for (const viewRequest of requests) this.#plan.view(subject, viewRequest);
  }

  #requests(record: PageRecord, candidates: CloakingCandidate[]): ViewRequest[] {
    const confirmed = confirmedOf(candidates, this.#odds);
    if (confirmed) return [...this.#viewsForOthers(record, candidates), ...this.#screenshotsOf(confirmed)];
    if (candidates.length === 0) return this.#firstViews(record);
    // One view may explain a difference, which costs less than repeating it.
    const excuses = excusesToTest(record, candidates);
    if (excuses.length > 0) return excuses;
    // One confirmed candidate is enough, and fetches are far cheaper than renders, so they are repeated first.
    const fresh = candidates.filter((candidate) => needsFirstViews(candidate) && !candidate.other.rendered);
    return (fresh.length > 0 ? fresh : [this.#leading(candidates) ?? []].flat()).flatMap((candidate) =>
      requestsFor(candidate, this.#odds),
    );
  }

  /** A page that cloaks is shown to every audience, and each further thing that it does is confirmed once. */
  #viewsForOthers(record: PageRecord, candidates: CloakingCandidate[]): ViewRequest[] {
    const unconfirmed = byOutcome(candidates, this.#site.templateOf(record.url)).filter((alike) => !confirmedOf(alike));
    const repeats = unconfirmed.flatMap(([first]) => requestsFor(first, this.#odds));
    return [...this.#withProxy(EVERY_VIEW), ...excusesToTest(record, candidates), ...repeats];
  }

  #screenshotsOf({ trick, other: { audience } }: CloakingCandidate): ViewRequest[] {
    const showsPage = trick !== 'redirect' && audience !== 'proxy' && audience !== 'gptbot';
    if (!showsPage || this.#screenshots++ >= MAX_SCREENSHOT_FINDINGS) return [];
    const sides: Audience[] = ['visitor', audience === 'newcomer' ? 'visitor' : audience];
    return sides.map((side) => ({ audience: side, rendered: true, screenshot: true, round: 0 }));
  }

  #firstViews({ id, url, visit, served: { content }, views }: PageRecord): ViewRequest[] {
    const { options, retest } = this.#site;
    const isOnlyStart = visit.depth === 0 && options.startUrls.length === 1;
    if (options.expect || (content && (this.#isThorough || isOnlyStart || retest.has(url))))
      return this.#withProxy(EVERY_VIEW);
    if (content && (this.#samplesAll || visit.depth === 0 || this.#samples.has(id)))
      return this.#withProxy(sampleViewsOf(content));
    const first: ViewRequest = { audience: 'googlebotMobile', round: 0 };
    const { cached, same } = findView(views, first) ?? {};
    return cached && same ? [{ ...first, pastCache: true }] : [first];
  }

  #withProxy(requests: ViewRequest[]): ViewRequest[] {
    return this.#site.options.hasProxy ? [...requests, { audience: 'proxy', round: 0 }] : requests;
  }
}

/** A cloaking script may act only for one of these audiences. */
const RENDER_AUDIENCES: Audience[] = ['search', 'iphone', 'googlebot'];
/** Android is told from an iPhone only where there is cause to look closely. */
const ALL_RENDER_AUDIENCES: Audience[] = [...RENDER_AUDIENCES, 'phone'];

/** A robot that is served more than people may just be getting the page prerendered. */
function mayBePrerendered({ url, served, views }: PageRecord, site: SiteProfile): boolean {
  const template = site.templateOf(url);
  if (!served.content || !template.isEmpty(served.content)) return false;
  return views.some(({ content }) => content && !template.isEmpty(content));
}

/** `everywhere` are the audiences for whom every page with scripts is rendered, once there is cause for that. */
function audiencesFor(
  record: PageRecord,
  site: SiteProfile,
  candidates: CloakingCandidate[],
  everywhere?: Audience[],
): Audience[] | undefined {
  const { visit, views } = record;
  // Asked again, because Googlebot's render has to wait until the host is known to serve robots.
  if (views.some((view) => view.rendered && !view.screenshot && view.audience === 'search'))
    return everywhere ? ALL_RENDER_AUDIENCES : RENDER_AUDIENCES;
  if (!site.state.browser || !visit.page?.hasScripts) return undefined;
  if (everywhere && candidates.length === 0) return everywhere;
  return mayBePrerendered(record, site) ? [] : undefined;
}

export function planViews(): Planner {
  /** The views that have shown cloaking so far, by series. Once there is one, every page is seen as every audience. */
  const confirmed = new Map<string, ViewRequest>();
  let views: ViewPlanner;
  let everywhere: Audience[] | undefined;
  let ownScripts: OwnScripts;
  return {
    renderAudiences: RENDER_AUDIENCES,
    begin(site, plan) {
      planErrorProbes(site, plan);
      ownScripts = new OwnScripts();
      views = new ViewPlanner(site, plan, confirmed.size > 0 || hijackOf(site) !== undefined);
      // Renders are costly, so each page gets only the audiences that scripts were seen to single out.
      const singledOut = [...confirmed.values()].flatMap(({ audience, rendered }) => (rendered ? audience : []));
      everywhere = site.options.views === 'all' ? ALL_RENDER_AUDIENCES : confirmed.size > 0 ? singledOut : undefined;
    },
    page(record, site, plan) {
      const { url, visit } = record;
      const candidates = mayCloak(record, site) ? suspectsOf(record, site) : [];
      const shown = confirmedOf(candidates)?.other;
      if (shown && !confirmed.has(seriesOf(shown))) {
        confirmed.set(seriesOf(shown), shown);
        plan.planAgain();
      }
      views.consider(record, candidates);
      // Spam pages are often listed for robots alone.
      if (site.options.mode === 'crawl' && visit.page && site.inScope(url)) plan.sitemapsAsRobot(url);
      const differs = candidates.some(({ other }) => other.rendered);
      const usual = audiencesFor(record, site, candidates, everywhere);
      const isProven = (audience: Audience): boolean => confirmed.has(seriesOf({ audience, rendered: true, round: 0 }));
      const scripted = candidates.length === 0 ? ownScripts.audiencesFor(record, isProven) : [];
      return { renderFor: scripted.length > 0 ? [...(usual ?? []), ...scripted] : usual, differs };
    },
  };
}
