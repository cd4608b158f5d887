/** For `--expect gone`: reports each URL that does not answer 404 or 410 to every audience. */

import { AUDIENCE_OBJECTS } from '../../model/audiences.ts';
import { isGooglebot } from '../../model/identity.ts';
import type { Audience, Hop } from '../../model/report.ts';
import { isGone } from '../../model/sight.ts';
import { SKIP_REASONS, type SkipReason } from '../../model/skip-reasons.ts';
import { lastStatusOf } from '../../model/views.ts';
import { isTested, type PageRecord } from '../../profile/page-record.ts';
import { hopsOf, statusOf } from '../../profile/targets.ts';
import type { Audit, LinkAudit, Results } from '../audit.ts';
import { planViews } from '../cloaking/plan.ts';
import type { RawFinding } from '../kind-info.ts';
import { MESSAGES } from './messages.ts';

function verdictOn(url: string, audience: Audience, hops: Hop[], untested?: SkipReason): RawFinding {
  const who = AUDIENCE_OBJECTS[audience]();
  const { status = null, url: last = url } = hops.at(-1) ?? {};
  const answer = status === null ? MESSAGES.noAnswer() : MESSAGES.status(String(status));
  const stays = last === hops[0]?.url ? MESSAGES.here(who, answer) : MESSAGES.elsewhere(who, answer, last);
  const said = untested ? MESSAGES.unproved(who, SKIP_REASONS[untested]()) : stays;
  return { kind: 'not-gone', url, related: [], ...said, evidence: { audience, hops } };
}

const notGone: LinkAudit = {
  concerns: () => true,
  judge({ target }) {
    const { url, end } = target;
    if (isGone(statusOf(end))) return undefined;
    return verdictOn(url, 'visitor', hopsOf(target), end.outcome === 'skipped' ? end.reason : undefined);
  },
};

function notGoneForSome({ url, served, views }: PageRecord): Results {
  if (!isGone(lastStatusOf(served))) return [];
  // An AI crawler that is kept out is shown nothing.
  const fetched = views.filter((view) => !view.rendered && (view.audience !== 'gptbot' || isTested(view)));
  const left = fetched.filter((view) => !isGone(lastStatusOf(view)));
  const view = left.find(isTested) ?? left[0];
  if (view) return [verdictOn(url, view.audience, view.hops, view.untested)];
  return views.some(({ audience }) => isGooglebot(audience)) ? [] : [verdictOn(url, 'googlebot', [], 'robot-refused')];
}

export const audit: Audit = {
  kinds: ['not-gone'],
  unmasks: 1,
  planner: planViews,
  judge({ options }) {
    const listed = new Set(options.startUrls);
    return { page: (record) => (listed.has(record.url) ? notGoneForSome(record) : []), link: notGone };
  },
};
