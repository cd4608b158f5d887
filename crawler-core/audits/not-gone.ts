/** For `--expect gone`. A URL is gone once every view of it answers 404 or 410. Anything less proves nothing. */

import { SKIP_REASONS } from '../crawl/skip-reasons.ts';
import { lastStatusOf } from '../looks.ts';
import { isTested } from '../profile/dossier.ts';
import { hopsOf, statusOf } from '../profile/targets.ts';
import { AUDIENCE_NAMES } from '../report/audiences.ts';
import type { Audience, Hop } from '../report/types.ts';
import { isGone } from '../sight.ts';
import type { LinkAudit, PageAudit, Verdict } from './audit.ts';

function verdictOn(url: string, audience: Audience, hops: Hop[], untested?: string): Verdict {
  const [who, { status = null, url: last = url } = {}] = [
    audience === 'visitor' ? 'visitors' : AUDIENCE_NAMES[audience],
    hops.at(-1),
  ];
  const answer = `${status === null ? 'no answer' : `status ${status}`}${last === hops[0]?.url ? '' : ` at ${last}`}`;
  const message = untested ? `It is not proved gone for ${who}. ${untested}` : `It is not gone for ${who}: ${answer}.`;
  return { kind: 'not-gone', url, related: [], message, evidence: { audience, hops } };
}

export const notGone: LinkAudit = {
  concerns: (_link, { options }) => options.expect === 'gone',
  judge({ target }) {
    const { url, end } = target;
    if (isGone(statusOf(end))) return undefined;
    return verdictOn(url, 'visitor', hopsOf(target), end.outcome === 'skipped' ? SKIP_REASONS[end.reason] : undefined);
  },
};

export const notGoneForSome: PageAudit = ({ url, served, looks }, { options }) => {
  if (options.expect !== 'gone' || !options.startUrls.includes(url) || !isGone(lastStatusOf(served))) return [];
  const left = looks.filter((look) => !look.rendered && !isGone(lastStatusOf(look)));
  const look = left.find(isTested) ?? left[0];
  if (look) return [verdictOn(url, look.audience, look.hops, look.untested && SKIP_REASONS[look.untested])];
  return looks.some(({ audience }) => audience === 'googlebot')
    ? []
    : [verdictOn(url, 'googlebot', [], SKIP_REASONS['robot-refused'])];
};
