/** For `--expect moved`: each URL must be live itself, or lead by permanent redirects to the right live page. */

import type { EvidenceByKind, SoftErrorSign } from '../../model/report.ts';
import type { Visit } from '../../model/tables.ts';
import { hopsOf, obstacleOf, redirectOf, statusOf, type Target } from '../../profile/targets.ts';
import { rewritten } from '../../urls/scope/rewrite.ts';
import { hostOf, isWebUrl, splitFragment } from '../../urls/web-url.ts';
import type { Phrased } from '../../util/phrases.ts';
import type { Audit, Judge, NotJudged, Results, Site } from '../audit.ts';
import { brokenLink } from '../broken-link/index.ts';
import { audit as soft404 } from '../soft-404/index.ts';
import { endsAsPlanned, isSentHome } from './landing.ts';
import { GROUPS, MESSAGES } from './messages.ts';

type Problem = [problem: EvidenceByKind['wrong-redirect']['problem'], said: Phrased, group?: Phrased];

/** These show a missing page by the page itself. The other signs go by the address, which a plan overrules. */
const SIGNS_IN_PAGE: SoftErrorSign[] = ['like-probe', 'wording', 'parked'];

/** Search engines take a refresh with no delay, and a script's redirect, for permanent. */
function isTemporary(visit: Visit): boolean {
  const redirect = redirectOf(visit);
  if (redirect?.via !== 'http') return (redirect?.delaySeconds ?? 0) > 0;
  return statusOf(visit) !== 301 && statusOf(visit) !== 308;
}

function problemOf(target: Target, planned: string | undefined, sign: SoftErrorSign | undefined): Problem | undefined {
  const { url, finalUrl, chain, loops } = target;
  const isRedirected = finalUrl !== url;
  if (loops || obstacleOf(target) === 'login' || !isWebUrl(finalUrl) || !URL.canParse(finalUrl)) return undefined;
  const dead = brokenLink(target);
  if (dead) return isRedirected ? ['dead', dead] : undefined;
  if (!isRedirected && obstacleOf(target)) return undefined;
  // Where the last hop was not requested, the redirects may go on.
  if (planned && !redirectOf(target.end) && !endsAsPlanned(url, finalUrl, planned)) {
    return ['other-page', isRedirected ? MESSAGES.otherPage(finalUrl, planned) : MESSAGES.noRedirect(planned)];
  }
  if (!planned && isSentHome(url, finalUrl)) return ['home', MESSAGES.home(finalUrl), GROUPS.home(finalUrl)];
  if (sign && (SIGNS_IN_PAGE.includes(sign) || (!planned && sign !== 'redirects-home'))) {
    return ['soft-404', isRedirected ? MESSAGES.toMissing(finalUrl) : MESSAGES.missing()];
  }
  const temporary = isRedirected ? chain.find(isTemporary) : undefined;
  if (!temporary) return undefined;
  const how = redirectOf(temporary)?.via === 'http' ? MESSAGES.status(String(statusOf(temporary))) : MESSAGES.refresh();
  return ['temporary', MESSAGES.temporary(finalUrl, how), GROUPS.temporary(how, hostOf(temporary.url))];
}

function judge(site: Site): Judge {
  const { options } = site;
  const asRequested = (url: string): string => (isWebUrl(url) ? rewritten(url, options) : url);
  const plans = new Map(options.moves.map(([from, to]) => [asRequested(splitFragment(from)[0]), asRequested(to)]));
  const missingPages = soft404.judge(site);
  const signs = new Map<string, SoftErrorSign>();
  /** Keeps the signs of soft 404s for the verdict, and passes on only what could not be judged. */
  const noteSigns = (results: Results): NotJudged[] =>
    [results ?? []].flat().flatMap((each) => {
      if (each.kind === 'soft-404') signs.set(each.url, each.evidence.sign);
      return each.kind === 'not-judged' ? each : [];
    });
  return {
    begin: missingPages.begin,
    page: (record) => noteSigns(missingPages.page?.(record, site)),
    target(target) {
      const { url } = target;
      noteSigns(missingPages.target?.(target));
      const planned = plans.get(url);
      const found = problemOf(target, planned, signs.get(url));
      if (!found) return undefined;
      const [problem, { message, phrase }, group] = found;
      const hops = hopsOf(target);
      const related = hops.slice(1).map((hop) => hop.url);
      return { kind: 'wrong-redirect', url, related, message, phrase, group, evidence: { problem, hops, planned } };
    },
  };
}

export const audit: Audit = { kinds: ['wrong-redirect'], unmasks: 1, planner: soft404.planner, judge };
