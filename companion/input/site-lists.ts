/** The lists of a site's URLs that are no tables: a sitemap, and a report of an earlier crawl. */
import { KINDS } from '../../crawler-core/audits/index.ts';
import { LIMITS, linksOf, type Page } from '../../crawler-core/model/index.ts';
import { plainParser } from '../../crawler-core/page/index.ts';
import { MAX_REPORT_BYTES, parseReport } from '../../crawler-core/report/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import { type OpenFile, readText, startOf } from '../../crawler-core/workflows/index.ts';
import { MIB } from './text.ts';
import type { Entry } from './url-list.ts';

/** A page's own parts are replaced with it, and nobody redirects them. */
const PAGE_PART = /^(image|font)\/|^text\/css$|javascript|manifest|font/;

async function wholeText(file: OpenFile, maxLength: number): Promise<string> {
  let text = '';
  for await (const part of readText(file)) {
    text += part;
    if (text.length > maxLength)
      throw new UserError(`${file.name} is larger than ${maxLength / MIB} MiB, the limit for such a file.`);
  }
  return text;
}

async function entriesOfSitemap(file: OpenFile): Promise<Entry[]> {
  const bytes = new TextEncoder().encode(await wholeText(file, LIMITS.sitemapBytes));
  const source = { format: 'sitemap' as const, url: 'about:blank', contentType: 'text/xml; charset=utf-8', bytes };
  const facts = await plainParser.parse(source);
  if (facts.unreadable) throw new UserError(`${file.name} is not a sitemap or a feed, or lists too many URLs.`);
  const links = linksOf(facts.links);
  const inner = links.find(({ role }) => role === 'sitemap');
  if (inner) throw new UserError(`${file.name} lists sitemaps, such as ${inner.url}. Save one, and give that.`);
  return links.map(({ url, line }) => ({ number: line, text: url }));
}

async function entriesOfReport(file: OpenFile): Promise<Entry[]> {
  const { pages, findings, ignored } = parseReport(await wholeText(file, MAX_REPORT_BYTES), file.name);
  const missing = new Set([...findings, ...ignored].flatMap(({ kind, url }) => (KINDS[kind].isMissingPage ? url : [])));
  const wasLive = ({ url, status, inScope, inTrap, contentType }: Page): boolean =>
    inScope && status === 200 && !inTrap && !missing.has(url) && !PAGE_PART.test(contentType ?? '');
  // A page that was reached only by a redirect has no row of its own.
  const urls = pages.filter(wasLive).flatMap(({ url, finalUrl, rank }) => (rank === undefined ? url : [url, finalUrl]));
  return [...new Set(urls)].map((text) => ({ number: 1, text }));
}

/** Returns undefined, and reads nothing, if the file is neither. */
export function readSiteList(file: OpenFile): Promise<Entry[]> | undefined {
  const start = startOf(file).trimStart();
  if (/^<(?!https?:)/.test(start)) return entriesOfSitemap(file);
  return start.startsWith('{') ? entriesOfReport(file) : undefined;
}
