import type { Page } from '../model/report.ts';
import { compareText } from '../util/compare-text.ts';

/** The row that a redirect's target would have, if something linked to it. */
const landingOf = (page: Page): Page => ({
  ...page,
  url: page.finalUrl,
  hops: undefined,
  linksIn: 0,
  indexability: undefined,
});

/**
 * One row for each page that `summary.pages` counts, in order of URL. A report's rows are the URLs as linked, so several
 * may lead to one page, and a page that only redirects lead to has none.
 */
export function pagesRead(rows: Page[]): Page[] {
  const read = new Map<string, Page>();
  for (const row of rows) {
    const { url, finalUrl, hops = [], rank, unseen, inScope } = row;
    // A page that sends its reader on by a meta tag or a script was read too.
    for (const [place, hop] of hops.entries()) {
      const isOwn = place === 0 ? inScope : inScope && rank !== undefined;
      if (!isOwn || !hop.via || hop.via === 'http') continue;
      if (place === 0) read.set(url, row);
      else if (!read.has(hop.url))
        read.set(hop.url, { ...landingOf(row), url: hop.url, hops: hops.slice(place), links: undefined });
    }
    if (rank === undefined || unseen) continue;
    if (url === finalUrl) read.set(url, row);
    else if (!read.has(finalUrl)) read.set(finalUrl, landingOf(row));
  }
  return [...read.values()].sort((a, b) => compareText(a.url, b.url));
}
