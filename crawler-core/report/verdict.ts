/** The verdict on one checked page. It says what was compared, and never that the page is free of faults. */

import { KINDS } from '../audits/kinds.ts';
import { AUDIENCE_NAMES, AUDIENCE_OBJECTS, AUDIENCES } from '../model/audiences.ts';
import type { Audience, CloakingDifference, Finding, Page, Report, Skipped } from '../model/report.ts';
import { FOR_EVERY_PAGE } from '../model/skip-reasons.ts';
import { splitFragment } from '../urls/web-url.ts';
import { listed, type Worded } from '../util/phrases.ts';
import { SIDES, VERDICTS } from './messages.ts';

/** Its message says what was found, or else what was compared. */
export interface PageVerdict extends Worded {
  outcome: 'found' | 'no-difference' | 'not-compared';
  /** The most severe first. */
  findings: Finding[];
  /** What was not tested. A reason is a key of the report's coverage, or `silent-cache`. */
  untested: (Pick<Skipped, 'reason'> & Worded)[];
}

const SILENT_CACHE = { reason: 'silent-cache', ...VERDICTS.silentCache() };

const TAB_VIEW = 'tab-rendered';

/** `views` are named as in `Page.views`. */
function describeViews(views: string[]): Worded {
  const audiencesOf = (series: string[]): Audience[] =>
    AUDIENCES.filter((audience) => series.some((name) => name.split('-')[0] === audience));
  const all = audiencesOf(['visitor', ...views]).map((each) =>
    AUDIENCE_NAMES[each === 'visitor' ? 'ordinary' : each](),
  );
  if (all.length === 1) return VERDICTS.sameAfterScripts();
  const same = VERDICTS.same(listed('and', all));
  const renders = views.filter((name) => name.includes('-rendered') && name !== TAB_VIEW);
  const rendered = audiencesOf(renders).map((each) => AUDIENCE_OBJECTS[each]());
  return rendered.length > 0 ? listed('sentences', [same, VERDICTS.scriptsRun(listed('and', rendered))]) : same;
}

function gapsOf({ skipped }: Report['coverage'], urls: string[]): Skipped[] {
  // Coverage lists only the first URLs of each reason, so a URL that sorts after them may have that reason too.
  const mayHold = ({ samples, count }: Skipped, url: string): boolean =>
    samples.includes(url) || (count > samples.length && url > (samples.at(-1) ?? ''));
  return skipped.filter((gap) => FOR_EVERY_PAGE.includes(gap.reason) || urls.some((url) => mayHold(gap, url)));
}

function whyNotCompared(page: Page | undefined, views: string[], gaps: Skipped[]): Worded | undefined {
  if (!page) return VERDICTS.notRequested();
  if (gaps.some(({ reason }) => reason === 'cached')) return VERDICTS.cached();
  return views.length === 0 ? VERDICTS.noOtherView() : undefined;
}

export function verdictOn({ pages, findings: all, coverage }: Report, url: string): PageVerdict {
  const pageAt = (address: string | undefined): Page | undefined => pages.find((page) => page.url === address);
  const page = pageAt(url) ?? pageAt(splitFragment(url)[0]);
  const urls = page ? [url, page.url, page.finalUrl] : [url, splitFragment(url)[0]];
  const findings = all.filter((finding) => urls.includes(finding.url));
  const gaps = gapsOf(coverage, urls);
  const views = [...(page?.views ?? []), ...(pageAt(page?.finalUrl)?.views ?? [])].filter(
    (view) => view !== TAB_VIEW || !gaps.some(({ reason }) => reason === 'personal-tab'),
  );
  const doubt = whyNotCompared(page, views, gaps);

  // What limits every comparison is beside the point for a dead link, or for a file that was not compared.
  const isCompared = views.length > 0 && !findings.some(({ kind }) => KINDS[kind].isDeadLink);
  const untested = gaps.flatMap((gap) =>
    isCompared || !FOR_EVERY_PAGE.includes(gap.reason) ? { reason: gap.reason, message: gap.message } : [],
  );
  if (isCompared && !doubt && !findings.some(({ kind }) => kind === 'cloaking')) untested.push(SILENT_CACHE);

  // A notice, such as a redirect chain, is reported beside the result of the comparison.
  if (findings.some(({ severity }) => severity !== 'notice')) {
    return { outcome: 'found', ...listed('sentences', findings), findings, untested };
  }
  const said = listed('sentences', [...findings, doubt ?? describeViews(views)]);
  return { outcome: doubt ? 'not-compared' : 'no-difference', ...said, findings, untested };
}

/** Headings for the two sides of one difference in a cloaking finding, yet to be capitalised. */
export function nameSides({
  trick,
  other,
  audiences = [other.audience],
}: CloakingDifference): [ordinary: Worded, other: Worded] {
  if (trick === 'hijacked-error-page') return [SIDES.startPage(), SIDES.invented()];
  if (other.audience === 'visitor') return [SIDES.served(), SIDES.afterScripts()];
  const names = audiences.map((audience) => AUDIENCE_NAMES[audience]());
  return [AUDIENCE_NAMES[other.audience === 'newcomer' ? 'visitor' : 'ordinary'](), listed('and', names)];
}
