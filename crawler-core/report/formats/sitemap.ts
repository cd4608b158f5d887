import { KINDS } from '../../audits/kinds.ts';
import { collect, type ReportSource } from '../read.ts';
import type { ExportFormat } from './format.ts';
import { xmlText } from './text.ts';

/** The limit that sitemaps.org sets. */
const MAX_URLS = 50_000;
const MAX_URLS_IN_MEMORY = 100_000;

/** Escapes the characters that browsers leave in a URL but that RFC 3986, and so a sitemap, forbids. */
const locOf = (url: string): string => xmlText(url.replace(/[{}|\\^`]/g, encodeURIComponent));

/** The site's own pages that answer 200 and may be indexed. If there are too many, the highest ranked are kept. */
async function* write(report: ReportSource): AsyncGenerator<string> {
  const findings = [...(await collect(report.findings())), ...(await collect(report.ignored()))];
  const unfit = new Set(findings.flatMap((finding) => KINDS[finding.kind].unlistedUrls?.(finding) ?? []));
  let ranks = new Map<string, number>();
  const highest = (): [string, number][] => [...ranks].sort(([, a], [, b]) => b - a).slice(0, MAX_URLS);
  for await (const pages of report.pages()) {
    for (const { url, finalUrl, status, rank, noindex, canonical, inTrap, behindSoft404 } of pages) {
      const isFit =
        !noindex &&
        !canonical &&
        !inTrap &&
        !behindSoft404 &&
        !unfit.has(url) &&
        !unfit.has(finalUrl) &&
        !finalUrl.includes('#');
      if (status === 200 && rank !== undefined && isFit) ranks.set(finalUrl, rank);
    }
    if (ranks.size > MAX_URLS_IN_MEMORY) ranks = new Map(highest());
  }
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  if (ranks.size >= MAX_URLS)
    yield `<!-- A sitemap may list ${MAX_URLS} pages. These are the ones of the highest rank. -->\n`;
  yield '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n';
  yield highest()
    .map(([url]) => `  <url><loc>${locOf(url)}</loc></url>\n`)
    .sort()
    .join('');
  yield '</urlset>\n';
}

export const sitemap: ExportFormat = {
  help: 'a sitemap.xml of the pages that may be indexed',
  download: { label: 'Sitemap', fileSuffix: '-sitemap.xml', mediaType: 'application/xml' },
  needsCompleteCrawl: true,
  write,
};
