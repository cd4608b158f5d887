import { KINDS } from '../../audits/kinds.ts';
import { collect, type ReportSource } from '../read.ts';
import { xmlText } from './text.ts';

/** From sitemaps.org. */
const MOST_URLS = 50_000;

/** A browser leaves these characters as they are, but a sitemap must follow RFC 3986. */
const locOf = (url: string): string => xmlText(url.replace(/[{}|\\^`]/g, encodeURIComponent));

/** The site's own pages that answer 200 and may be indexed. Of too many, those of the highest rank. */
export async function* sitemap(report: ReportSource): AsyncGenerator<string> {
  const findings = [...(await collect(report.findings())), ...(await collect(report.ignored()))];
  const unfit = new Set(findings.flatMap((finding) => KINDS[finding.kind].unlistedUrls?.(finding) ?? []));
  let ranks = new Map<string, number>();
  const highest = (): [string, number][] => [...ranks].sort(([, a], [, b]) => b - a).slice(0, MOST_URLS);
  for await (const pages of report.pages()) {
    for (const { url, finalUrl, status, rank, noindex, canonical, inTrap } of pages) {
      const isFit =
        !noindex && !canonical && !inTrap && !unfit.has(url) && !unfit.has(finalUrl) && !finalUrl.includes('#');
      if (status === 200 && rank !== undefined && isFit) ranks.set(finalUrl, rank);
    }
    if (ranks.size > 2 * MOST_URLS) ranks = new Map(highest());
  }
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  if (ranks.size >= MOST_URLS)
    yield `<!-- A sitemap may list ${MOST_URLS} pages. These are the ones of the highest rank. -->\n`;
  yield '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n';
  yield highest()
    .map(([url]) => `  <url><loc>${locOf(url)}</loc></url>\n`)
    .sort()
    .join('');
  yield '</urlset>\n';
}
