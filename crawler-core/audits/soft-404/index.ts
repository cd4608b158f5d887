import { allText } from '../../model/facts.ts';
import type { View } from '../../model/report.ts';
import { isLoginUrl } from '../../model/sight.ts';
import type { StoredView } from '../../model/views.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { forgetsAddress, hopsOf, obstacleOf } from '../../profile/targets.ts';
import { isAtMost } from '../../text/words.ts';
import { sectionOf } from '../../urls/shapes/section.ts';
import { hostOf, withoutWww } from '../../urls/web-url.ts';
import { listed } from '../../util/phrases.ts';
import type { Audit, Cause, Judge, Results, Site } from '../audit.ts';
import { deadLinkCauses } from '../computed/dead-link-causes.ts';
import { viewOf } from '../evidence.ts';
import { htmlForAsset } from './asset.ts';
import { CLUE_NAMES, GROUPS, MESSAGES } from './messages.ts';
import { planPage, planSectionProbes, unprobedSections } from './plan.ts';
import { matchProbes, type ProbeMatch } from './probing.ts';
import { isTitledEntry } from './promise/excuses.ts';
import { type BrokenPromise, judgePromises, type Promises } from './promise/index.ts';
import { answersWithPage, isOfWholeSite, type PageSign, partingWordsOf, signWithoutProbe } from './signs.ts';

/** A page with scripts and no more text than this is an empty shell. */
const MAX_SHELL_WORDS = 12;

const isShell = ({ shown: { content, rendered } }: PageRecord): boolean =>
  !rendered && content?.hasScripts === true && isAtMost(allText(content), MAX_SHELL_WORDS);

function judgeMissing(record: PageRecord, site: SiteProfile): { sign: PageSign; match?: ProbeMatch } | undefined {
  // The login page is not missing just because missing pages lead there.
  if (isLoginUrl(record.url)) return undefined;
  if (forgetsAddress(record.target)) {
    const isAmongPublicPages = site.sections.get(sectionOf(record.url))?.members.some(answersWithPage);
    const match = isAmongPublicPages ? matchProbes(record, site) : undefined;
    return match && { sign: 'redirects-like-probe', match };
  }
  if (!answersWithPage(record)) return undefined;
  const sign = signWithoutProbe(record, site);
  const match = isOfWholeSite(sign) ? undefined : matchProbes(record, site);
  if (match && (sign || !isShell(record)))
    return { sign: match.likeness ? 'like-probe' : 'redirects-like-probe', match };
  return sign && { sign };
}

/** The message gives this many of the clues. */
const CLUES_IN_MESSAGE = 3;

function brokenPromise(url: string, shown: StoredView, { score, text, sibling }: BrokenPromise): Results {
  const reasons = score.clues.slice(0, CLUES_IN_MESSAGE).map(({ clue }) => CLUE_NAMES[clue]());
  const said = MESSAGES['broken-promise'](listed('semicolons', reasons));
  const evidence = { sign: 'broken-promise' as const, page: viewOf(shown, text), score, sibling };
  return { kind: 'soft-404', url, ...said, evidence };
}

function soft404(record: PageRecord, site: SiteProfile, promises: Promises): Results {
  const { url, shown, target } = record;
  const broken = promises.broken.get(url);
  const judged = judgeMissing(record, site);
  const isAboutSubject = judged?.sign === 'wording' && (promises.withSubject.has(url) || isTitledEntry(record));
  const missing = isAboutSubject ? undefined : judged;
  if (!missing && broken) return brokenPromise(url, shown, broken);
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
  const partingWords = sign === 'wording' && partingWordsOf(record, site);
  const page = partingWords ? viewOf(shown, partingWords) : asEvidence(shown);
  const evidence = { sign, page, probe: match && asEvidence(match.probe), scores };
  const said = sign === 'redirects-like-probe' ? MESSAGES[sign](target.finalUrl) : MESSAGES[sign]();
  return { kind: 'soft-404', url, ...said, evidence };
}

const parkedDomain: Cause = (finding) =>
  finding.kind === 'soft-404' && finding.evidence.sign === 'parked'
    ? GROUPS.parked(withoutWww(hostOf(finding.url)))
    : undefined;

function judge(site: Site): Judge {
  let promises: Promises = { broken: new Map(), withSubject: new Set() };
  return {
    async begin() {
      promises = await judgePromises(site);
    },
    page: (record) => soft404(record, site, promises),
    end: () => unprobedSections(site),
    // An answer in text or JSON is no page, so the step above does not see it.
    target(target) {
      const { url, end } = target;
      const promise = promises.broken.get(url);
      if (!promise || end.outcome !== 'answered' || end.page) return undefined;
      return brokenPromise(url, { audience: 'visitor', round: 0, at: end.at, hops: hopsOf(target) }, promise);
    },
    link: htmlForAsset,
    causes: (findings) => [parkedDomain, ...deadLinkCauses(findings)],
  };
}

export const audit: Audit = {
  kinds: ['soft-404'],
  unmasks: 4,
  planner: () => ({ begin: planSectionProbes, page: planPage }),
  judge,
};
