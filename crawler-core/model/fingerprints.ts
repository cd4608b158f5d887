/** What is kept of a protected site: plain data that survives JSON, and holds no text but titles. */

/** Changes whenever a hash would come out differently. */
export const FINGERPRINT_VERSION = 1;

export interface Fingerprints {
  version: typeof FINGERPRINT_VERSION;
  /** The URLs that the site was crawled from. Their sites, with every subdomain, count as its own. */
  urls: string[];
  /** ISO 8601. */
  takenAt: string;
  /** The site's name as its page titles give it, or empty. */
  name: string;
  /** The menus, banners and footer that its pages share. */
  frame: Outfit;
  pages: PagePrint[];
}

/** A bottom-k sketch of a text: the lowest hashes of its shingles, and the number of shingles. */
export interface Sample {
  hashes: number[];
  size: number;
}

/** A sketch of all the visible text of a page or a site's frame, short pieces included. */
export interface Outfit extends Sample {
  /** One hash for each piece that holds the site's name. A site on the same theme has its own name there. */
  branded: number[];
}

export interface PagePrint {
  url: string;
  title: string;
  /** The page's own prose, if there is enough to recognise it by. */
  text?: Sample;
  /** For start pages and those with a password field. */
  outfit?: Outfit;
  tags: [tag: string, count: number][];
  /** A hash of the fields of each form that asks for a password. */
  forms: number[];
}
