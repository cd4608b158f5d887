/** The first thing that `check` says of a URL: what it answers, and where it ends. */
import { STATUS_CODES } from 'node:http';
import colors from 'picocolors';
import { KINDS } from '../../crawler-core/audits/index.ts';
import { type Finding, type Hop, isSuccess, type Page } from '../../crawler-core/model/index.ts';
import { collect, type ReportSource } from '../../crawler-core/report/index.ts';
import { splitFragment } from '../../crawler-core/urls/index.ts';
import { printable } from '../../crawler-core/util/index.ts';
import { defangOffSite, mayLeadAstray } from './defang-off-site.ts';
import { shorten } from './text.ts';
import { MAX_URLS } from './verdicts.ts';

const WAYS = { http: '', refresh: ', by a Refresh header', meta: ', by a meta refresh', script: ', by a script' };

function answerOf({ status, via }: Hop): string {
  return `answers ${`${status} ${STATUS_CODES[status ?? 0] ?? ''}`.trim()}${via ? WAYS[via] : ''}`;
}

function describe({ url, status, hops = [{ url, status }], contentType, title }: Page): string[] {
  const lines = hops.map((hop, index) => {
    // A chain's last URL has no status either if it was not asked for. Then the page has that of the last redirect.
    const silence = status === null ? 'gives no answer' : 'was not requested';
    const isAgain = hops.findIndex((each) => each.url === hop.url) < index;
    const said = hop.status !== null ? answerOf(hop) : isAgain ? 'again' : silence;
    return `${index > 0 ? '  → ' : ''}${hop.url} ${said}`;
  });
  const content = [contentType, title && `“${shorten(title)}”`].filter(Boolean).join(', ');
  return content && isSuccess(status ?? 0) ? [...lines, `  ${content}`] : lines;
}

export async function answerLines(report: ReportSource, findings: Finding[]): Promise<string[]> {
  const { startUrls } = report.summary;
  if (startUrls.length > MAX_URLS) return [];
  const pages = await collect(report.pages());
  const asked = startUrls.flatMap(
    (url) => pages.find((page) => page.url === url) ?? pages.find((page) => page.url === splitFragment(url)[0]) ?? [],
  );
  return [...new Set(asked)].flatMap((page) => {
    const hostile = findings.filter(
      (finding) => mayLeadAstray(finding) && [page.url, page.finalUrl].includes(finding.url),
    );
    const home = hostile.some(({ kind }) => KINDS[kind].hasHostileUrl) ? '' : page.url;
    const [first = '', ...rest] = describe(page).map((line) =>
      hostile.length > 0 ? defangOffSite(line, home) : printable(line),
    );
    return [colors.bold(first), ...rest, ''];
  });
}
