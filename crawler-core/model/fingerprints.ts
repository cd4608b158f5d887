/** What is kept of a protected site: plain data that survives JSON, and holds no text but titles. */

/** Changes whenever a hash would come out differently. */
export const FINGERPRINT_VERSION = 1;

export interface Fingerprints {
  version: typeof FINGERPRINT_VERSION;
  /** The URLs that it was read from. Their sites, with every subdomain, are its own. */
  urls: string[];
  /** ISO 8601. */
  takenAt: string;
  /** What it calls itself in its titles; empty if they do not say. */
  name: string;
  /** The menus, banners and footer that its pages share. */
  frame: Outfit;
  pages: PagePrint[];
}

/** Of a text's shingles, those that hash lowest, and how many there were. */
export interface Sample {
  hashes: number[];
  size: number;
}

/** All that a reader sees of a page or a frame, however short its pieces. */
export interface Outfit extends Sample {
  /** One hash for each piece that holds the site's name. A site on the same theme has its own name there. */
  branded: number[];
}

export interface PagePrint {
  url: string;
  title: string;
  /** Its own prose, if it has enough to be recognised by. */
  text?: Sample;
  /** For start pages and those with a password field. */
  outfit?: Outfit;
  tags: [tag: string, count: number][];
  /** A hash of the fields of each form that asks for a password. */
  forms: number[];
}
