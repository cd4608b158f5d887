/** The verdict on one checked page. It says what was compared, and never that the page is free of faults. */

import { KINDS } from '../audits/kinds.ts';
import { AUDIENCE_NAMES } from '../model/audiences.ts';
import type { Audience, CloakingDifference, Finding, Page, Report, Skipped } from '../model/report.ts';
import { FOR_EVERY_PAGE } from '../model/skip-reasons.ts';
import { splitFragment } from '../urls/web-url.ts';

export interface PageVerdict {
  outcome: 'found' | 'no-difference' | 'not-compared';
  /** A sentence for the user: what was found, or else what was compared. */
  text: string;
  /** The most severe first. */
  findings: Finding[];
  /** What was not tested. A reason is a key of the report's coverage, or `silent-cache`. */
  untested: Pick<Skipped, 'reason' | 'message'>[];
}

const SILENT_CACHE = {
  reason: 'silent-cache',
  message:
    'A cache that gives no sign of itself and ignores the query cannot be ruled out. It would show every audience the same copy.',
};

const TAB_VIEW = 'tab-rendered';

const LIST = new Intl.ListFormat('en-GB');

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `views` are named as in `Page.views`. */
function describeViews(views: string[]): string {
  const audiences = Object.keys(AUDIENCE_NAMES) as Audience[];
  const namesOf = (series: string[]): string[] =>
    audiences
      .filter((audience) => series.some((name) => name.split('-')[0] === audience))
      .map((audience) => (audience === 'visitor' ? 'ordinary visitors' : AUDIENCE_NAMES[audience]));
  const all = namesOf(['visitor', ...views]);
  const rendered = namesOf(views.filter((name) => name.includes('-rendered') && name !== TAB_VIEW));
  if (all.length === 1) return 'No difference was seen between the page as served and after its scripts ran.';
  const scripts = rendered.length > 0 ? ` Its scripts were run for ${LIST.format(rendered)}.` : '';
  return `No difference was seen between ${LIST.format(all)}.${scripts}`;
}

function gapsOf({ skipped }: Report['coverage'], urls: string[]): Skipped[] {
  // Coverage lists only the first URLs of each reason, so a URL that sorts after them may have that reason too.
  const mayHold = ({ samples, count }: Skipped, url: string): boolean =>
    samples.includes(url) || (count > samples.length && url > (samples.at(-1) ?? ''));
  return skipped.filter((gap) => FOR_EVERY_PAGE.includes(gap.reason) || urls.some((url) => mayHold(gap, url)));
}

function whyNotCompared(page: Page | undefined, views: string[], gaps: Skipped[]): string | undefined {
  if (!page) return 'The page was not requested.';
  if (gaps.some(({ reason }) => reason === 'cached')) return 'Cloaking could not be tested, as a cache answered.';
  return views.length === 0 ? 'Cloaking was not tested, as no other view of the page was had.' : undefined;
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
  const untested = gaps.flatMap(({ reason, message }) =>
    isCompared || !FOR_EVERY_PAGE.includes(reason) ? { reason, message } : [],
  );
  if (isCompared && !doubt && !findings.some(({ kind }) => kind === 'cloaking')) untested.push(SILENT_CACHE);

  const said = findings.map(({ message }) => message);
  // A notice, such as a redirect chain, is reported beside the result of the comparison.
  if (findings.some(({ severity }) => severity !== 'notice')) {
    return { outcome: 'found', text: said.join(' '), findings, untested };
  }
  const text = [...said, doubt ?? describeViews(views)].join(' ');
  return { outcome: doubt ? 'not-compared' : 'no-difference', text, findings, untested };
}

/** Headings for the two sides of one difference in a cloaking finding. */
export function nameSides({
  trick,
  other,
  audiences = [other.audience],
}: CloakingDifference): [ordinary: string, other: string] {
  if (trick === 'hijacked-error-page') return ['The start page', 'An invented address'];
  if (other.audience === 'visitor') return ['As served', 'After scripts ran'];
  const ordinary = other.audience === 'newcomer' ? AUDIENCE_NAMES.visitor : 'ordinary visitors';
  const names = LIST.format(audiences.map((audience) => AUDIENCE_NAMES[audience]));
  return [capitalised(ordinary), other.audience === 'iphone' ? names : capitalised(names)];
}
