import { isSuccess } from '../../crawl/redirects.ts';
import { lastStatusOf } from '../../looks.ts';
import type { Dossier } from '../../profile/dossier.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { forgetsAddress, obstacleOf } from '../../profile/targets.ts';
import { allText } from '../../profile/template.ts';
import type { SoftErrorSign } from '../../report/types.ts';
import { isLoginUrl } from '../../sight.ts';
import { isAtMost } from '../../similarity/words.ts';
import { sectionOf } from '../../urls/section.ts';
import { isSameSite } from '../../urls/site.ts';
import type { PageAudit } from '../audit.ts';
import { refusalOf } from '../unverified.ts';
import { viewOf } from '../view.ts';
import { isHome, namesOneThing } from './addresses.ts';
import { apologises, isParked } from './apology.ts';
import { matchProbes, type ProbeMatch } from './probing.ts';

/** In words: all that a page says before its scripts run, if it is only a shell. */
const MOST_IN_SHELL = 12;

const MESSAGES: Record<Exclude<SoftErrorSign, 'html-for-asset'>, (finalUrl: string) => string> = {
  'like-probe': () => 'It answers as if it existed, with the same page that an invented address gets.',
  'redirects-like-probe': (finalUrl) => `It redirects to ${finalUrl}, just as an invented address does.`,
  'redirects-home': () => 'The address of one page now redirects to the home page.',
  wording: () => 'It answers as if it existed, but says only that it is missing.',
  parked: () => 'The domain is parked or for sale.',
};

/** Whether the URL ends at an HTML page that is open to us. */
export const answersWithPage = ({ shown, target }: Dossier): boolean =>
  shown.content !== undefined && isSuccess(lastStatusOf(shown) ?? 0) && !refusalOf(target);

const isShell = ({ shown: { content, rendered } }: Dossier): boolean =>
  !rendered && content?.hasScripts === true && isAtMost(allText(content), MOST_IN_SHELL);

/** What can be said with no probe. Another site is probed only when one of these shows. */
export function signWithoutProbe(dossier: Dossier, site: SiteProfile): keyof typeof MESSAGES | undefined {
  const { url, shown, target } = dossier;
  const template = site.templateOf(target.finalUrl);
  if (!site.inScope(target.finalUrl) || isHome(target.finalUrl)) {
    if (isParked(shown, template)) return 'parked';
  }
  if (apologises(shown, template)) return 'wording';
  const sentHome = isHome(target.finalUrl) && !target.finalUrl.includes('?') && isSameSite(url, target.finalUrl);
  return sentHome && namesOneThing(url) ? 'redirects-home' : undefined;
}

function judgeMissing(
  dossier: Dossier,
  site: SiteProfile,
): { sign: keyof typeof MESSAGES; match?: ProbeMatch } | undefined {
  // The login page is not missing just because missing pages lead there.
  if (isLoginUrl(dossier.url)) return undefined;
  if (forgetsAddress(dossier.target)) {
    const isAmongPublicPages = site.sections.get(sectionOf(dossier.url))?.members.some(answersWithPage);
    const match = isAmongPublicPages ? matchProbes(dossier, site) : undefined;
    return match && { sign: 'redirects-like-probe', match };
  }
  if (!answersWithPage(dossier)) return undefined;
  const sign = signWithoutProbe(dossier, site);
  const match = sign === 'parked' ? undefined : matchProbes(dossier, site);
  if (match && (sign || !isShell(dossier)))
    return { sign: match.likeness ? 'like-probe' : 'redirects-like-probe', match };
  return sign && { sign };
}

export const soft404: PageAudit = (dossier, site) => {
  const { url, shown, target } = dossier;
  const missing = judgeMissing(dossier, site);
  // A shell of the site that is crawled is listed as not seen.
  const isListed = site.options.mode === 'crawl' && site.inScope(url) && obstacleOf(target) === 'scripts';
  if (!missing)
    return answersWithPage(dossier) && isShell(dossier) && !isListed
      ? [{ kind: 'not-judged', url, reason: 'script-shell' }]
      : [];
  const { sign, match } = missing;
  const template = site.templateOf(target.finalUrl);
  const [page, probe] = [shown, match?.probe].map(
    (look) => look && viewOf(look, look.content ? template.prose(look.content) : []),
  );
  const likeness = match?.likeness;
  const scores = likeness && { words: likeness.words, tags: likeness.tags, threshold: likeness.threshold };
  return page
    ? [{ kind: 'soft-404', url, message: MESSAGES[sign](target.finalUrl), evidence: { sign, page, probe, scores } }]
    : [];
};
