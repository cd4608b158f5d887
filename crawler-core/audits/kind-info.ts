import type { CrawlOptions } from '../model/options.ts';
import type { EvidenceByKind, Finding, Kind, Severity } from '../model/report.ts';
import type { Phrase, Phrased } from '../util/phrases.ts';

/** A finding, less what every finding gets alike: its id, its severity and the places that link to it. */
export type RawFinding<K extends Kind = Kind> = {
  [Each in K]: {
    kind: Each;
    url: string;
    message: string;
    phrase: Phrase;
    evidence: EvidenceByKind[Each];
    /** The pages that link to `url`, unless given. */
    related?: string[];
    suggestion?: string;
    /**
     * Names the cause in a few words that can head a row, as in “Pages drawn by the scripts of example.com”. Findings of
     * any kind that give the same words are one row. Ignore rules hold these words, so put no count in them.
     */
    group?: Phrased;
  };
}[K];

/** A kind of finding: its words, and how the rest of Linksift is to treat it. Only the first four are required. */
export interface KindInfo<K extends Kind = Kind> {
  kind: K;
  title: string;
  severity: Severity;
  /** What the site’s owner should do. */
  fix: string;

  /** `--checks links` looks for it too. */
  isLinkCheck?: true;
  /** For a kind that is looked for only with some option. */
  isLookedFor?(options: CrawlOptions): boolean;
  /** A fault of the page itself, whoever links to it. Other kinds are faults of the links to `url`. */
  isOfPage?: true;
  /** The link does not lead where it should. One more page with such a link is a new fault. */
  isDeadLink?: true;
  /** The page is missing, so a live one with a like name is suggested. */
  isMissingPage?: true;
  /** It is looked for on a page that was found to be missing, too. */
  isOfMissingPagesToo?: true;
  /** It says only that the link could not be checked. */
  isInconclusive?: true;
  /** The site may be hacked, so it is listed first. */
  isAlarming?: true;
  /** `related` holds other pages with the same text. */
  relatesCopies?: true;
  /** Where in the page itself the fault is. The links to such a page are innocent, and are not listed as its places. */
  placesIn?(finding: Finding<K>): string[];
  /** What its id is made from, where that is not its URL. */
  identityOf?(finding: RawFinding<K>): string;
  /** Whether another finding on the same URL would only say the same again. */
  explains?(other: RawFinding, finding: RawFinding<K>): boolean;
  /** Whether another finding, about its URL or a related one, already reports the same fault. */
  yieldsTo?(other: Finding, finding: Finding<K>, otherKind: KindInfo): boolean;

  /** The terminal defangs its URL, or the outside URLs in its message, so that nobody opens them by a click. */
  hasHostileUrl?: true;
  namesOutsideUrls?: true;
  /** The URLs that a report must not offer as links. */
  unsafeUrls?(finding: Finding<K>): string[];
  /** The URLs that an exported sitemap of that origin leaves out. */
  unlistedUrls?(finding: Finding<K>, origin: string): string[];

  /**
   * What a later crawl must have seen to call it fixed, if not just the page at `url`: the pages that held the links,
   * those and the page, or the whole site.
   */
  proof?: 'links' | 'target-and-links' | 'whole-crawl';
  /** A later crawl must also have seen the `related` pages, as the fault may lie in them. */
  needsRelated?: true;
  /** A later crawl gives its page every view and a render, as it shows only in those. */
  needsViews?: true;
  /** The views that showed it, named as in `Page.views`. A later crawl must have had those views too. */
  viewNeeded?(finding: Finding<K>): string | string[] | undefined;
  /** The page may answer 404 to visitors and still be at fault for others. */
  mayHideBehind404?: true;
  /** It is a fault of the page, but taking the page out of the sitemap mends it. */
  isMendedByUnlisting?: true;
}
