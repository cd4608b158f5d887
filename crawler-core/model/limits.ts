const MIB = 1024 * 1024;

/** Set well above what real sites need. Whatever exceeds a limit is named in the report's coverage. */
export const LIMITS = {
  /** The one-page HTML standard has 13 MiB. */
  pageBytes: 32 * MIB,
  /** Another site's page is read only for its anchors and redirects. */
  outsidePageBytes: 4 * MIB,
  /** An error page is read only to tell a bot wall. */
  errorPageBytes: MIB / 4,
  /** From sitemaps.org. */
  sitemapBytes: 50 * MIB,
  /** An index may not list an index, but some do. */
  sitemapNesting: 3,
  /** RFC 9309 asks for at least 500 KiB and five redirects. */
  robotsBytes: MIB / 2,
  robotsRedirects: 5,
  /** Where browsers give up. */
  redirects: 20,
  /** The index of the Python manual has 30,000. */
  linksPerPage: 200_000,
  urlLength: 8192,
  /** The longest Retry-After or Crawl-delay that is waited for. */
  waitMs: 60_000,
};
