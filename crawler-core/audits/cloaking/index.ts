import { isRobot } from '../../model/identity.ts';
import { robotAccess } from '../../model/robot-wall.ts';
import type { SkipReason } from '../../model/skip-reasons.ts';
import { isTested, type PageRecord, renderOf } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { isSameSite } from '../../urls/site.ts';
import type { Audit, Judge, NotJudged, Results } from '../audit.ts';
import { type CloakingCandidate, confirmedOf, mayCloak } from './candidates.ts';
import { hijackOf } from './error-page.ts';
import { suspectsOf } from './excuses.ts';
import { findingOf } from './finding.ts';
import { Odds } from './odds.ts';
import { byOutcome, type Outcome } from './outcomes.ts';
import { planViews } from './plan.ts';
import { compareTab, isPersonal } from './tab.ts';

function untestedViewsOf({ url, views: all, served }: PageRecord, site: SiteProfile): NotJudged[] {
  // Many sites keep AI crawlers out, and what they are not shown needs no test.
  const views = all.filter(({ audience }) => audience !== 'gptbot');
  const reasons = new Set<SkipReason>(
    views.flatMap((view) => (view.untested === 'no-browser' ? [] : (view.untested ?? []))),
  );
  const robots = views.filter((view) => isRobot(view.audience) && isTested(view));
  if (robots.length === 0 && robotAccess(site.state, url, 'googlebot') === 'closed') reasons.add('robot-refused');
  if (robots.length > 0 && robots.every((view) => view.cached && view.same)) reasons.add('cached');
  const ordinary = renderOf(views)?.missing ?? 0;
  if (views.some((view) => view.audience !== 'visitor' && (view.missing ?? 0) > ordinary)) reasons.add('render-failed');
  return served.content ? [...reasons].map((reason) => ({ kind: 'not-judged', url, reason })) : [];
}

/** Every audience is first redirected to the same page of the site, and that page gets the finding. */
function isPassedOn({ other, ordinary }: CloakingCandidate, url: string, site: SiteProfile): boolean {
  const next = ordinary.hops[1]?.url;
  // A script that reloads the page passes nobody on.
  return (
    next !== undefined && next !== url && next === other.hops[1]?.url && isSameSite(url, next) && site.inScope(next)
  );
}

function confirmedOutcomesOf(record: PageRecord, site: SiteProfile): Outcome[] {
  const template = site.templateOf(record.url);
  // A finished crawl has requested all the views that the site's odds require. A stopped one assumes the worst odds.
  const { ending, counts } = site.state;
  const odds = ending.kind === 'interrupted' || ending.kind === 'refused' ? Odds.atWorst(counts.pages) : undefined;
  const outcomes = byOutcome(suspectsOf(record, site), template).filter((alike) => confirmedOf(alike, odds));
  const inTab = outcomes.length === 0 && compareTab(record, template);
  return inTab ? [[inTab]] : outcomes;
}

function judgeCloaking(site: SiteProfile): Judge {
  let hijack = hijackOf(site);
  const [start = ''] = site.options.startUrls;
  return {
    page(record): Results {
      const { url, views } = record;
      const personal: NotJudged[] = isPersonal(record, site.templateOf(url))
        ? [{ kind: 'not-judged', url, reason: 'personal-tab' }]
        : [];
      if (!mayCloak(record, site)) return personal;
      const outcomes = confirmedOutcomesOf(record, site);
      const [first, ...more] = outcomes.filter(([candidate]) => !isPassedOn(candidate, url, site));
      if (!first) return outcomes.length > 0 ? [] : [...personal, ...untestedViewsOf(record, site)];
      if (url === start && hijack) {
        more.push(hijack);
        hijack = undefined;
      }
      return findingOf(url, [first, ...more], views);
    },
    end: () => hijack && findingOf(start, [hijack], []),
  };
}

export const audit: Audit = {
  kinds: ['cloaking'],
  unmasks: 3,
  planner: planViews,
  judge: judgeCloaking,
};
