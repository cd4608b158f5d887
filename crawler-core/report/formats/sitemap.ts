import { KINDS } from '../../audits/kinds.ts';
import type { Page } from '../../model/report.ts';
import { counted } from '../../util/counted.ts';
import { describeExcerpt } from '../excerpt.ts';
import { collect, type ReportSource } from '../read.ts';
import { describeExtent } from './coverage.ts';
import type { ExportFormat } from './format.ts';
import { xmlText } from './text.ts';

/** The limit that sitemaps.org sets. */
const MAX_URLS = 50_000;
const MAX_URLS_IN_MEMORY = 100_000;

/** Escapes the characters that browsers leave in a URL but that RFC 3986, and so a sitemap, forbids. */
const locOf = (url: string): string => xmlText(url.replace(/[{}|\\^`]/g, encodeURIComponent));

/** Two hyphens would end a comment. */
const comment = (text: string): string => `<!-- ${xmlText(text).replace(/-(?=-)/g, '- ')} -->\n`;

const originOf = (url: string): string => url.slice(0, url.indexOf('/', 'https://'.length));

const mayBeIndexed = (page: Page): boolean =>
  page.status === 200 &&
  page.rank !== undefined &&
  !(page.noindex || page.canonical || page.inTrap || page.behindSoft404 || page.unseen || page.finalUrl.includes('#'));

/** A sitemap may list one scheme and host: where the first start URL ends, or else the one with the most pages. */
async function originToList({ pages, summary }: ReportSource): Promise<string> {
  const counts = new Map<string, number>();
  let [start = ''] = summary.startUrls;
  for await (const batch of pages()) {
    for (const page of batch) {
      const origin = originOf(page.finalUrl);
      if (page.url === summary.startUrls[0]) start = page.finalUrl;
      if (mayBeIndexed(page)) counts.set(origin, (counts.get(origin) ?? 0) + 1);
    }
  }
  return counts.has(originOf(start)) ? originOf(start) : ([...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? '');
}

/** The site's own pages that answer 200 and may be indexed. If there are too many, the highest ranked are kept. */
async function* write(report: ReportSource): AsyncGenerator<string> {
  const origin = await originToList(report);
  const findings = [...(await collect(report.findings())), ...(await collect(report.ignored()))];
  const unfit = new Set(findings.flatMap((finding) => KINDS[finding.kind].unlistedUrls?.(finding, origin) ?? []));
  const elsewhere = new Set<string>();
  let ranks = new Map<string, number>();
  const highest = (): [string, number][] => [...ranks].sort(([, a], [, b]) => b - a).slice(0, MAX_URLS);
  for await (const pages of report.pages()) {
    for (const { url, finalUrl, rank = 0 } of pages.filter(mayBeIndexed)) {
      if (originOf(finalUrl) !== origin) elsewhere.add(originOf(finalUrl));
      else if (!unfit.has(url) && !unfit.has(finalUrl)) ranks.set(finalUrl, rank);
    }
    if (ranks.size > MAX_URLS_IN_MEMORY) ranks = new Map(highest());
  }
  const notes = [
    report.excerpt && describeExcerpt(report.excerpt),
    describeExtent(report),
    elsewhere.size > 0 &&
      `A sitemap lists one host, so the pages of ${counted(elsewhere.size, 'other host')} are left out.`,
    ranks.size >= MAX_URLS && `A sitemap may list ${MAX_URLS} pages. These are the ones of the highest rank.`,
  ];
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  for (const note of notes) if (note) yield comment(note);
  yield '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n';
  yield highest()
    .map(([url]) => `  <url><loc>${locOf(url)}</loc></url>\n`)
    .sort()
    .join('');
  yield '</urlset>\n';
}

export const sitemap: ExportFormat = {
  help: 'a sitemap.xml of the pages that may be indexed',
  download: { label: 'Sitemap', fileSuffix: '-sitemap.xml', mediaType: 'application/xml', lists: 'pages' },
  needsCompleteCrawl: true,
  write,
};
