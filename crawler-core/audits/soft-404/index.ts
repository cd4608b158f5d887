import { allText } from '../../model/facts.ts';
import type { View } from '../../model/report.ts';
import { isLoginUrl } from '../../model/sight.ts';
import type { StoredView } from '../../model/views.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { forgetsAddress, obstacleOf } from '../../profile/targets.ts';
import { isAtMost } from '../../text/words.ts';
import { sectionOf } from '../../urls/shapes/section.ts';
import type { Audit, Results } from '../audit.ts';
import { viewOf } from '../evidence.ts';
import { htmlForAsset } from './asset.ts';
import { planPage, planSectionProbes, unprobedSections } from './plan.ts';
import { matchProbes, type ProbeMatch } from './probing.ts';
import { answersWithPage, MESSAGES, signWithoutProbe } from './signs.ts';

/** A page with scripts and no more text than this is an empty shell. */
const MAX_SHELL_WORDS = 12;

const isShell = ({ shown: { content, rendered } }: PageRecord): boolean =>
  !rendered && content?.hasScripts === true && isAtMost(allText(content), MAX_SHELL_WORDS);

function judgeMissing(
  record: PageRecord,
  site: SiteProfile,
): { sign: keyof typeof MESSAGES; match?: ProbeMatch } | undefined {
  // The login page is not missing just because missing pages lead there.
  if (isLoginUrl(record.url)) return undefined;
  if (forgetsAddress(record.target)) {
    const isAmongPublicPages = site.sections.get(sectionOf(record.url))?.members.some(answersWithPage);
    const match = isAmongPublicPages ? matchProbes(record, site) : undefined;
    return match && { sign: 'redirects-like-probe', match };
  }
  if (!answersWithPage(record)) return undefined;
  const sign = signWithoutProbe(record, site);
  const match = sign === 'parked' ? undefined : matchProbes(record, site);
  if (match && (sign || !isShell(record)))
    return { sign: match.likeness ? 'like-probe' : 'redirects-like-probe', match };
  return sign && { sign };
}

function soft404(record: PageRecord, site: SiteProfile): Results {
  const { url, shown, target } = record;
  const missing = judgeMissing(record, site);
  // The coverage already lists the crawled site's own shells.
  const isListed = site.options.mode === 'crawl' && site.inScope(url) && obstacleOf(target) === 'scripts';
  if (!missing)
    return answersWithPage(record) && isShell(record) && !isListed
      ? [{ kind: 'not-judged', url, reason: 'script-shell' }]
      : [];
  const { sign, match } = missing;
  const template = site.templateOf(target.finalUrl);
  const asEvidence = (view: StoredView): View => viewOf(view, view.content ? template.prose(view.content) : []);
  const likeness = match?.likeness;
  const scores = likeness && { words: likeness.words, tags: likeness.tags, threshold: likeness.threshold };
  const evidence = { sign, page: asEvidence(shown), probe: match && asEvidence(match.probe), scores };
  return { kind: 'soft-404', url, message: MESSAGES[sign](target.finalUrl), evidence };
}

export const audit: Audit = {
  kinds: ['soft-404'],
  unmasks: 4,
  planner: () => ({ begin: planSectionProbes, page: planPage }),
  judge: (site) => ({ page: soft404, end: () => unprobedSections(site), link: htmlForAsset }),
};
