/** Decides whether a later crawl proves that a finding is fixed. That its report lacks the finding is not enough. */

import { KINDS } from '../audits/kinds.ts';
import { isSuccess } from '../model/head.ts';
import type { Finding, Kind, Mention, Page, Skipped } from '../model/report.ts';
import { isLoginUrl } from '../model/sight.ts';
import { seriesOf, VISITOR_RENDER } from '../model/views.ts';
import { acts } from '../urls/actions/index.ts';
import { hostOf, isWebUrl, splitFragment } from '../urls/web-url.ts';
import { wordSet } from '../util/word-set.ts';
import type { ComparableReport } from './read.ts';
import { sightOf, unseenOf } from './sight.ts';

/** Coverage reasons that mean a link may still be there, but was not requested. */
const LINK_NOT_REQUESTED =
  wordSet(`robots robots-unavailable crawl-delay external excluded per-template off-topic host-limit
  private-address host-given-up max-depth max-pages unfinished spider-trap site-tool other-partition recently-fine`);
/** Coverage reasons that mean not all of a page's links were read. */
const LINKS_NOT_READ = wordSet('cut-short broke-off unknown-encoding robots-unavailable');
const RENDERED = seriesOf(VISITOR_RENDER);

export const isScripted = ({ line, element }: Mention): boolean =>
  line === 0 && element !== 'sitemap' && element !== 'header';

/** Whether a gap in the coverage of a page can hide this kind there. A missing render shows in the page's `views`. */
function bearsOn(kind: Kind, reason: string): boolean {
  if (reason === 'unjudged-language') return kind === 'generated-text';
  if (reason === 'render-off' || reason === 'no-browser') return !KINDS[kind].viewNeeded;
  return reason !== 'no-proxy';
}

export class Retest {
  readonly #after: ComparableReport;
  /** The later report's pages, by requested URL and by final URL. */
  readonly #pages: Map<string, Page>;
  /** URLs that returned something other than their real page, or whose findings were left out. */
  readonly #notSeen: Set<string>;
  /** The later crawl had the same start URLs, and saw every page that it meant to. */
  readonly #isWhole: boolean;
  readonly #readsLinks: boolean;

  constructor(before: ComparableReport, after: ComparableReport, pages: Page[]) {
    const { summary, coverage, findings, ignored, inventory } = after;
    const starts = new Set(summary.startUrls);
    this.#after = after;
    this.#pages = new Map(pages.map((page) => [page.finalUrl, page]));
    for (const page of pages) this.#pages.set(page.url, page);
    this.#notSeen = new Set([
      ...[...findings, ...ignored].flatMap(({ kind, url }) =>
        KINDS[kind].isInconclusive || KINDS[kind].isMissingPage ? url : [],
      ),
      ...pages.flatMap(({ url, behindSoft404 }) => (behindSoft404 ? url : [])),
      ...unseenOf(coverage.skipped).flatMap(({ samples }) => samples),
      ...(coverage.skipped.find(({ reason }) => reason === 'script-shell')?.samples ?? []),
    ]);
    // `check` follows no links. A report does not name the command that made it, so this is inferred from its counts.
    this.#readsLinks =
      summary.urls > starts.size || inventory.outside.length > 0 || summary.pages === before.summary.pages;
    this.#isWhole = this.#readsLinks && coverage.complete && before.summary.startUrls.every((url) => starts.has(url));
  }

  provesFixed(finding: Finding): boolean {
    const { kind, url, related } = finding;
    if (!this.#after.summary.kinds.includes(kind) || sightOf(this.#after).extent === 'none') return false;
    const { proof, isOfPage, isMendedByUnlisting, relatesCopies, needsRelated, viewNeeded, mayHideBehind404 } =
      KINDS[kind];
    if (proof === 'whole-crawl') return this.#wentEverywhere();
    const page = this.#pages.get(url) ?? this.#pages.get(splitFragment(url)[0]);
    if (!page) {
      // The later crawl did not reach the URL. That can fix a finding about a link, but not one about the page itself.
      const isOfLink = !isOfPage || isMendedByUnlisting === true;
      return isOfLink && this.#sawLinkingPages(finding) && !this.#mayBeLeft(finding);
    }
    if (proof === 'links') return this.#sawLinkingPages(finding);
    if (!this.#isFine(page) && !(isOfPage && this.#isGone(page))) return false;
    // A view of the page failed, or its anchors were not checked.
    const isPartlyTested = this.#after.coverage.skipped.some(
      ({ reason, samples }) => bearsOn(kind, reason) && samples.includes(url),
    );
    if (isPartlyTested && (isOfPage || proof === 'target-and-links')) return false;
    // A report does not list a page's anchors, so only the links can show that none is missing.
    if (proof === 'target-and-links') return this.#sawLinkingPages(finding);
    if (relatesCopies || needsRelated)
      return related.every((each) => {
        const copy = this.#pages.get(each);
        return copy ? this.#isFine(copy) || this.#isGone(copy) : this.#wentEverywhere();
      });
    if ([viewNeeded?.(finding) ?? []].flat().every((view) => page.views?.includes(view))) return true;
    return this.#isGone(page) && (!mayHideBehind404 || page.views !== undefined);
  }

  #isGone({ status, unseen }: Page): boolean {
    return !unseen && (status === 404 || status === 410);
  }

  #isFine({ url, finalUrl, status, unseen }: Page): boolean {
    const leadsToLogin = isWebUrl(finalUrl) && finalUrl !== url && isLoginUrl(finalUrl) && !isLoginUrl(url);
    return (
      isSuccess(status ?? 0) && !unseen && !leadsToLogin && !this.#notSeen.has(url) && !this.#notSeen.has(finalUrl)
    );
  }

  #skips(...reasons: string[]): boolean {
    return this.#after.coverage.skipped.some(({ reason }) => reasons.includes(reason));
  }

  #wentEverywhere(): boolean {
    return this.#isWhole && !this.#skips('robots', 'excluded');
  }

  #sawLinkingPages({ evidence: { links, linkCount } }: Finding): boolean {
    if (links.length === 0 || (linkCount > links.length && !this.#wentEverywhere())) return false;
    return links.every((mention) => this.#sawLinkingPage(mention));
  }

  #sawLinkingPage(mention: Mention): boolean {
    // A sitemap has no row in `pages`, so it counts as read if the crawl was complete and no sitemap failed.
    if (mention.element === 'sitemap') return this.#isWhole && !this.#skips('sitemap-unreadable');
    const page = this.#pages.get(mention.page);
    if (!page || this.#isGone(page)) return page !== undefined;
    if (!this.#readsLinks || !page.inScope || !this.#isFine(page)) return false;
    // After a permanent redirect the new page holds the links. Any other redirect may hide them.
    const hops = page.finalUrl === mention.page ? [] : (page.hops ?? []).slice(0, -1);
    if (hops.some(({ status }) => status !== 301 && status !== 308)) return false;
    const { skipped } = this.#after.coverage;
    if (skipped.some((each) => LINKS_NOT_READ.has(each.reason) && this.#mayList(each, mention.page))) return false;
    return !isScripted(mention) || page.views?.includes(RENDERED) === true;
  }

  /** Whether the link may still exist, and the later crawl merely skipped it. */
  #mayBeLeft({ url, evidence }: Finding): boolean {
    const [address] = splitFragment(url);
    const seemsToAct = isWebUrl(url) && evidence.links.some(({ text }) => acts(new URL(url), text));
    return this.#after.coverage.skipped.some(
      (each) =>
        each.samples.includes(url) ||
        each.samples.includes(address) ||
        ((LINK_NOT_REQUESTED.has(each.reason) || (each.reason === 'action' && seemsToAct)) &&
          this.#mayList(each, address)),
    );
  }

  /**
   * Whether a coverage entry may include the URL, though it lists only its first URLs. The inventory can rule out an
   * outside host.
   */
  #mayList({ reason, count, samples }: Skipped, url: string): boolean {
    if (count <= samples.length || url <= (samples.at(-1) ?? '')) return samples.includes(url);
    if (reason !== 'external') return true;
    const { outside } = this.#after.inventory;
    return outside.some(({ host }) => host === hostOf(url)) || outside.reduce((sum, { urls }) => sum + urls, 0) < count;
  }
}
