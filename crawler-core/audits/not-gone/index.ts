/** For `--expect gone`: reports each URL that does not answer 404 or 410 to every audience. */

import { AUDIENCE_NAMES } from '../../model/audiences.ts';
import { isGooglebot } from '../../model/identity.ts';
import type { Audience, Hop } from '../../model/report.ts';
import { isGone } from '../../model/sight.ts';
import { SKIP_REASONS } from '../../model/skip-reasons.ts';
import { lastStatusOf } from '../../model/views.ts';
import { isTested, type PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { hopsOf, statusOf } from '../../profile/targets.ts';
import type { Audit, LinkAudit, Results } from '../audit.ts';
import { planViews } from '../cloaking/plan.ts';
import type { RawFinding } from '../kind-info.ts';

function verdictOn(url: string, audience: Audience, hops: Hop[], untested?: string): RawFinding {
  const who = audience === 'visitor' ? 'visitors' : AUDIENCE_NAMES[audience];
  const { status = null, url: last = url } = hops.at(-1) ?? {};
  const answer = `${status === null ? 'no answer' : `status ${status}`}${last === hops[0]?.url ? '' : ` at ${last}`}`;
  const message = untested ? `It is not proved gone for ${who}. ${untested}` : `It is not gone for ${who}: ${answer}.`;
  return { kind: 'not-gone', url, related: [], message, evidence: { audience, hops } };
}

const notGone: LinkAudit = {
  concerns: () => true,
  judge({ target }) {
    const { url, end } = target;
    if (isGone(statusOf(end))) return undefined;
    return verdictOn(url, 'visitor', hopsOf(target), end.outcome === 'skipped' ? SKIP_REASONS[end.reason] : undefined);
  },
};

function notGoneForSome({ url, served, views }: PageRecord, { options }: SiteProfile): Results {
  if (!options.startUrls.includes(url) || !isGone(lastStatusOf(served))) return [];
  // An AI crawler that is kept out is shown nothing.
  const fetched = views.filter((view) => !view.rendered && (view.audience !== 'gptbot' || isTested(view)));
  const left = fetched.filter((view) => !isGone(lastStatusOf(view)));
  const view = left.find(isTested) ?? left[0];
  if (view) return [verdictOn(url, view.audience, view.hops, view.untested && SKIP_REASONS[view.untested])];
  return views.some(({ audience }) => isGooglebot(audience))
    ? []
    : [verdictOn(url, 'googlebot', [], SKIP_REASONS['robot-refused'])];
}

export const audit: Audit = {
  kinds: ['not-gone'],
  unmasks: 1,
  planner: planViews,
  judge: () => ({ page: notGoneForSome, link: notGone }),
};
