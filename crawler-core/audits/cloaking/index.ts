import { AUDIENCE_NAMES } from '../../model/audiences.ts';
import { allText } from '../../model/facts.ts';
import { isRobot } from '../../model/identity.ts';
import type { CloakingTrick, View } from '../../model/report.ts';
import { robotAccess } from '../../model/robot-wall.ts';
import type { SkipReason } from '../../model/skip-reasons.ts';
import { exitOf, findView, type StoredView } from '../../model/views.ts';
import { isTested, type PageRecord, renderOf } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { isSameSite } from '../../urls/site.ts';
import type { Audit, NotJudged, Results } from '../audit.ts';
import { viewOf } from '../evidence.ts';
import { type CloakingCandidate, candidatesOf, confirmedOf, mayCloak } from './candidates.ts';
import { linksOnlyIn, passagesOnlyIn } from './difference.ts';
import { Odds } from './odds.ts';
import { planViews } from './plan.ts';
import { compareTab, isPersonal } from './tab.ts';

const TO_AUDIENCE: Record<Exclude<CloakingTrick, 'redirect'>, (who: string) => string> = {
  'missing-for-people': (who) => `The page is missing for people, but is served to ${who}.`,
  'swapped-text': (who) => `The page shows ${who} another text than it shows others.`,
  'injected-text': (who) => `The page shows ${who} spam or keywords that others do not get.`,
  'injected-links': (who) => `The page shows ${who} links to other sites that people do not get.`,
  'swapped-title': (who) => `The page gives ${who} another title than it gives people.`,
  'swapped-canonical': (who) => `The page tells only ${who} that its canonical address is elsewhere.`,
  covered: (who) => `For ${who}, a frame from another site covers the page.`,
};

function messageOf({ trick, other, ordinary }: CloakingCandidate): string {
  const exit = exitOf(other);
  if (other.audience === 'visitor') {
    if (exit) return `A script sends visitors on to ${exit}, away from the page that was served.`;
    return trick === 'covered'
      ? 'A script covers the page with a frame from another site.'
      : 'A script replaces the text that was served, or adds spam to it.';
  }
  const who = AUDIENCE_NAMES[other.audience];
  if (trick !== 'redirect') return TO_AUDIENCE[trick](who);
  return exit
    ? `The page sends ${who} on to ${exit}, and shows others its content.`
    : `The page shows ${who} its content, and sends others on to ${exitOf(ordinary)}.`;
}

function sideOf(view: StoredView, opposite: StoredView, views: StoredView[]): View {
  const audience = view.audience === 'newcomer' ? 'visitor' : view.audience;
  const isServedSide = !view.rendered && opposite.audience === 'visitor' && opposite.rendered;
  const withScreenshot = isServedSide
    ? undefined
    : findView(views, { audience, rendered: true, screenshot: true, round: 0 });
  const image = withScreenshot && !exitOf(withScreenshot) && !exitOf(view) ? withScreenshot.image : undefined;
  const { content } = view;
  const text = content && (opposite.content ? passagesOnlyIn(content, opposite.content) : allText(content));
  return viewOf({ ...view, image }, text ?? [], linksOnlyIn(view, opposite));
}

function untestedViewsOf({ url, views, served }: PageRecord, site: SiteProfile): NotJudged[] {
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

function cloaking(record: PageRecord, site: SiteProfile): Results {
  const { url, views } = record;
  const template = site.templateOf(url);
  const personal: NotJudged[] = isPersonal(record, template)
    ? [{ kind: 'not-judged', url, reason: 'personal-tab' }]
    : [];
  if (!mayCloak(record, site)) return personal;
  // A finished crawl has requested all the views that the site's odds require. A stopped one assumes the worst odds.
  const { ending, counts } = site.state;
  const odds = ending.kind === 'interrupted' || ending.kind === 'refused' ? Odds.atWorst(counts.pages) : undefined;
  const confirmed = confirmedOf(candidatesOf(record, template), odds) ?? compareTab(record, template);
  if (!confirmed) return [...personal, ...untestedViewsOf(record, site)];
  const { trick, other, ordinary } = confirmed;
  // Every audience is first redirected to the same page of the site, and that page gets the finding.
  const next = ordinary.hops[1]?.url;
  if (next && next === other.hops[1]?.url && isSameSite(url, next) && site.inScope(next)) return [];
  const destination = exitOf(other) ?? exitOf(ordinary) ?? (trick === 'covered' ? other.coveredBy : undefined);
  const related = destination ? [destination] : [];
  const evidence = { trick, ordinary: sideOf(ordinary, other, views), other: sideOf(other, ordinary, views) };
  return [{ kind: 'cloaking', url, related, message: messageOf(confirmed), evidence }];
}

export const audit: Audit = {
  kinds: ['cloaking'],
  unmasks: 3,
  planner: planViews,
  judge: () => ({ page: cloaking }),
};
