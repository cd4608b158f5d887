/** Requests pages as other audiences, and repeats the views that differ. */

import { isRobot, ROBOTS } from '../../model/identity.ts';
import type { Audience } from '../../model/report.ts';
import { robotAccess } from '../../model/robot-wall.ts';
import { seriesOf, type ViewRequest } from '../../model/views.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { type Subject, subjectOf } from '../../profile/subject.ts';
import { acts } from '../../urls/actions/index.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Plan, Planner } from '../audit.ts';
import {
  type CloakingCandidate,
  candidatesOf,
  chanceDifferencesOf,
  confirmedOf,
  mayCloak,
  needsFirstViews,
  requestsFor,
} from './candidates.ts';
import { Odds } from './odds.ts';

/** A site of up to this many pages is cheap enough to view whole as every audience. */
const SMALL_SITE = 50;
/** Only the first few findings get screenshots, because those are large. */
const MAX_SCREENSHOT_FINDINGS = 5;

const EVERY_AUDIENCE: ViewRequest[] = [
  ...[...ROBOTS, 'search' as const, 'social' as const, 'phone' as const].map((audience) => ({ audience, round: 0 })),
  // Many caches do not announce themselves, so two views always go past any cache.
  { audience: 'googlebot', pastCache: true, round: 0 },
  { audience: 'phone', pastCache: true, round: 0 },
];

export class ViewPlanner {
  readonly #site: SiteProfile;
  readonly #plan: Plan;
  readonly #samples: Set<number | undefined>;
  readonly #seeAll: boolean;
  /** Robot and host pairs whose first request is already planned. More follow only if that one is served. */
  readonly #firstRequests = new Set<string>();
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
    this.#seeAll = cloaks || options.views === 'all' || options.mode === 'check' || state.counts.pages <= SMALL_SITE;
  }

  consider(record: PageRecord, allCandidates: CloakingCandidate[]): void {
    const { id, visit } = record;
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
    const isSample = visit.depth === 0 || this.#samples.has(id) || this.#site.retest.has(record.url);
    this.#ask(subject, this.#requests(record, candidates, isSample));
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
    for (const viewRequest of requests) {
      const robotAndHost = `${viewRequest.audience} ${hostOf(subject.url)}`;
      if (this.#mayAsk(subject.url, viewRequest.audience, robotAndHost) && this.#plan.view(subject, viewRequest))
        this.#firstRequests.add(robotAndHost);
    }
  }

  #requests({ served, views }: PageRecord, candidates: CloakingCandidate[], isSample: boolean): ViewRequest[] {
    const confirmed = confirmedOf(candidates, this.#odds);
    if (confirmed) {
      const { audience } = confirmed.other;
      const showsPage = confirmed.trick !== 'redirect' && audience !== 'proxy';
      if (!showsPage || this.#screenshots++ >= MAX_SCREENSHOT_FINDINGS) return [];
      const sides: Audience[] = ['visitor', audience === 'newcomer' ? 'visitor' : audience];
      return sides.map((side) => ({ audience: side, rendered: true, screenshot: true, round: 0 }));
    }
    if (candidates.length > 0) {
      // One confirmed candidate is enough, and fetches are far cheaper than renders, so they are repeated first.
      const fresh = candidates.filter((candidate) => needsFirstViews(candidate) && !candidate.other.rendered);
      return (fresh.length > 0 ? fresh : [this.#leading(candidates) ?? []].flat()).flatMap((candidate) =>
        requestsFor(candidate, this.#odds),
      );
    }
    if ((served.content && (this.#seeAll || isSample)) || this.#site.options.expect) {
      return this.#site.options.hasProxy ? [...EVERY_AUDIENCE, { audience: 'proxy', round: 0 }] : EVERY_AUDIENCE;
    }
    const cacheAnswered = views.some((view) => view.cached && view.same);
    return [
      { audience: 'googlebot', round: 0 },
      ...(cacheAnswered ? [{ audience: 'googlebot' as const, pastCache: true, round: 0 }] : []),
    ];
  }

  #mayAsk(url: string, audience: Audience, robotAndHost: string): boolean {
    if (!isRobot(audience)) return true;
    const { state } = this.#site;
    // A firewall that turns Googlebot away is not tried with the others.
    if (audience !== 'googlebot' && robotAccess(state, url, 'googlebot') !== 'open') return false;
    const access = robotAccess(state, url, audience);
    return access === 'open' || (access === 'untried' && !this.#firstRequests.has(robotAndHost));
  }
}

/** A cloaking script may act only for one of these audiences. */
const RENDER_AUDIENCES: Audience[] = ['search', 'phone', 'googlebot'];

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
  if (!everywhere && views.some((view) => view.rendered && view.audience === 'search')) return RENDER_AUDIENCES;
  if (!site.state.browser || !visit.page?.hasScripts) return undefined;
  if (everywhere && candidates.length === 0) return everywhere;
  return mayBePrerendered(record, site) ? [] : undefined;
}

export function planViews(): Planner {
  /** The views that have shown cloaking so far, by series. Once there is one, every page is seen as every audience. */
  const confirmed = new Map<string, ViewRequest>();
  let views: ViewPlanner;
  let everywhere: Audience[] | undefined;
  return {
    renderAudiences: RENDER_AUDIENCES,
    begin(site, plan) {
      views = new ViewPlanner(site, plan, confirmed.size > 0);
      // Renders are costly, so each page gets only the audiences that scripts were seen to single out.
      const singledOut = [...confirmed.values()].flatMap(({ audience, rendered }) => (rendered ? audience : []));
      everywhere = site.options.views === 'all' ? RENDER_AUDIENCES : confirmed.size > 0 ? singledOut : undefined;
    },
    page(record, site, plan) {
      const { url, visit } = record;
      const candidates = mayCloak(record, site) ? candidatesOf(record, site.templateOf(url)) : [];
      const shown = confirmedOf(candidates)?.other;
      if (shown && !confirmed.has(seriesOf(shown))) {
        confirmed.set(seriesOf(shown), shown);
        plan.planAgain();
      }
      views.consider(record, candidates);
      // Spam pages are often listed for robots alone.
      if (site.options.mode === 'crawl' && visit.page && site.inScope(url)) plan.sitemapsAsRobot(url);
      const differs = candidates.some(({ other }) => other.rendered);
      return { renderFor: audiencesFor(record, site, candidates, everywhere), differs };
    },
  };
}
