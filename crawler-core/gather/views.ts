/** Asks for pages as other audiences, and again wherever they differ. */
import { mayCloak } from '../audits/cloaking/index.ts';
import { Odds } from '../audits/cloaking/odds.ts';
import { flukesOf, isFresh, provenOf, type Trial, wantsOf } from '../audits/cloaking/trial.ts';
import { isRobot, ROBOTS } from '../crawl/identity.ts';
import { robotAccess } from '../crawl/robot-wall.ts';
import type { Want } from '../looks.ts';
import type { Dossier } from '../profile/dossier.ts';
import type { SiteProfile } from '../profile/site.ts';
import type { Audience } from '../report/types.ts';
import { acts } from '../urls/actions.ts';
import { hostOf } from '../urls/web-url.ts';
import { type Plan, type Subject, subjectOf } from './plan.ts';

/** A site with no more pages than this is cheap to see whole as every audience. */
const SMALL_SITE = 50;
/** The findings that get screenshots, which are large. */
const PICTURED = 5;

const EVERY_AUDIENCE: Want[] = [
  ...[...ROBOTS, 'search' as const, 'social' as const, 'phone' as const].map((audience) => ({ audience, round: 0 })),
  // Many caches give no sign of themselves.
  { audience: 'googlebot', pastCache: true, round: 0 },
  { audience: 'phone', pastCache: true, round: 0 },
];

export class ViewPlanner {
  readonly #site: SiteProfile;
  readonly #plan: Plan;
  readonly #samples: Set<number | undefined>;
  readonly #seeAll: boolean;
  /** The robots that have been given their one first page on a host. */
  readonly #scouts = new Set<string>();
  readonly #odds = new Odds();
  /** The trials that need more looks if later pages raise the bar. */
  readonly #open: { subject: Subject; trial: Parameters<typeof wantsOf>[0] }[] = [];
  #pictured = 0;

  constructor(site: SiteProfile, plan: Plan, cloaks: boolean) {
    const { options, state, sections } = site;
    this.#site = site;
    this.#plan = plan;
    this.#samples = new Set(
      [...sections.values()].map(({ members }) => members.find(({ visit }) => !visit.redirect)?.id),
    );
    this.#seeAll = cloaks || options.views === 'all' || options.mode === 'check' || state.counts.pages <= SMALL_SITE;
  }

  consider(dossier: Dossier, allTrials: Trial[]): void {
    const { id, visit } = dossier;
    // A server never sees a hash route.
    if (!(mayCloak(dossier, this.#site) || this.#site.options.expect) || dossier.url.includes('#')) return;
    // Only a start URL can have been requested although it acts.
    if (visit.depth === 0 && acts(new URL(dossier.url))) return;
    const subject = subjectOf(dossier);
    this.#countFlukes(dossier);
    // A robot that is now refused cannot finish its trial, and must not hold up the others.
    const trials = allTrials.filter(
      (trial) => provenOf([trial]) || robotAccess(this.#site.state, dossier.url, trial.other.audience) !== 'closed',
    );
    const leading = this.#leading(trials);
    if (leading && !isFresh(leading)) {
      const { isBlatant, isOneSided, sides } = leading;
      this.#open.push({ subject, trial: { isBlatant, isOneSided, sides } });
    }
    const isSample = visit.depth === 0 || this.#samples.has(id) || this.#site.retest.has(dossier.url);
    this.#ask(subject, this.#wants(dossier, trials, isSample));
  }

  #countFlukes(dossier: Dossier): void {
    for (const fluke of flukesOf(dossier, this.#site.templateOf(dossier.url))) {
      if (!this.#odds.count(fluke)) continue;
      for (const { subject, trial } of this.#open) this.#ask(subject, wantsOf(trial, this.#odds));
    }
  }

  /** The trial that the report would give, or else the first that can still be settled. */
  #leading(trials: Trial[]): Trial | undefined {
    return provenOf(trials) ?? trials.find((trial) => wantsOf(trial, this.#odds).length > 0);
  }

  #ask(subject: Subject, wants: Want[]): void {
    for (const want of wants) {
      const scout = `${want.audience} ${hostOf(subject.url)}`;
      if (this.#mayAsk(subject.url, want.audience, scout) && this.#plan.look(subject, want)) this.#scouts.add(scout);
    }
  }

  #wants({ served, looks }: Dossier, trials: Trial[], isSample: boolean): Want[] {
    const proven = provenOf(trials, this.#odds);
    if (proven) {
      const { audience } = proven.other;
      const showsPage = proven.trick !== 'redirect' && audience !== 'proxy';
      if (!showsPage || this.#pictured++ >= PICTURED) return [];
      const sides: Audience[] = ['visitor', audience === 'newcomer' ? 'visitor' : audience];
      return sides.map((side) => ({ audience: side, rendered: true, screenshot: true, round: 0 }));
    }
    if (trials.length > 0) {
      // One proof is enough, and fetches are far cheaper than renders. Their first repeats also show what varies.
      const fresh = trials.filter((trial) => isFresh(trial) && !trial.other.rendered);
      return (fresh.length > 0 ? fresh : [this.#leading(trials) ?? []].flat()).flatMap((trial) =>
        wantsOf(trial, this.#odds),
      );
    }
    if ((served.content && (this.#seeAll || isSample)) || this.#site.options.expect) {
      return this.#site.options.hasProxy ? [...EVERY_AUDIENCE, { audience: 'proxy', round: 0 }] : EVERY_AUDIENCE;
    }
    const cacheAnswered = looks.some((look) => look.cached && look.same);
    return [
      { audience: 'googlebot', round: 0 },
      ...(cacheAnswered ? [{ audience: 'googlebot' as const, pastCache: true, round: 0 }] : []),
    ];
  }

  #mayAsk(url: string, audience: Audience, scout: string): boolean {
    if (!isRobot(audience)) return true;
    const { state } = this.#site;
    // A firewall that turns Googlebot away is not tried with the others.
    if (audience !== 'googlebot' && robotAccess(state, url, 'googlebot') !== 'open') return false;
    const access = robotAccess(state, url, audience);
    return access === 'open' || (access === 'untried' && !this.#scouts.has(scout));
  }
}
