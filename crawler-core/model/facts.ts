import type { Resolved } from '../urls/resolve.ts';
import type { Link, PackedLinks } from './packed-links.ts';

export type Format = 'html' | 'markdown' | 'css' | 'text' | 'script' | 'sitemap';

/** What the parser is to extract besides links. Each takes extra time. */
export interface Extras {
  /** An HTML page's `content` and `digest`. */
  withContent?: boolean;
  /** Texts to look for in the source. */
  find?: string[];
  /** A domain whose subdomains are looked for in the source. */
  domain?: string;
}

export interface Source extends Extras {
  format: Format;
  url: string;
  /** The whole header, with its charset. */
  contentType: string | undefined;
  /** For a rendered page, whose bytes are UTF-8 whatever it was served in: the encoding of its links' queries. */
  queryEncoding?: string;
  /** The status was 503, which both bot walls and outages use. */
  isUnavailable?: boolean;
  /** What the response's headers say. */
  directives?: Directives;
  bytes: Uint8Array;
}

/** A version of a page for one language or region, as hreflang names it. */
export type Edition = [code: string, url: string];

/** What a page's markup or its headers tell search engines and browsers. */
export interface Directives extends Pick<PageFacts, 'noindex' | 'upgradesRequests'> {
  canonicals: string[];
  editions: Edition[];
}

export interface Refresh extends Resolved {
  delaySeconds: number;
}

/** What is kept of an HTML page, beside its links. */
export interface PageFacts {
  title: string;
  /** Anchor names, one per line. */
  anchors: string;
  /** Those of the anchors that scripts added. Set once the page has been rendered. */
  scriptedAnchors?: string;
  hasScripts: boolean;
  hasPasswordField: boolean;
  /** The page asks search engines to leave it out, in its head or by a header. */
  noindex?: true;
  /** The canonical URL, if it is not the page's own. */
  canonical?: string;
  /** Every canonical URL, if the page and its headers give more than one. */
  canonicals?: string[];
  /** From the page and its headers. Absent if they were not read: without the page's content, or by 0.1.0. */
  editions?: Edition[];
  /** Scripts added those editions. */
  hasScriptedEditions?: true;
  /** Its Content-Security-Policy has browsers load `http` assets over `https`. */
  upgradesRequests?: true;
  /** Its robots `<meta>` asks that its links are not followed. */
  nofollow?: true;
  digest?: Digest;
  /**
   * Set if the page has almost no content. A `shell` is for scripts to fill. A `gate` runs a script that tests the
   * browser. A `notice` is a few sentences with no link into the site.
   */
  bare?: 'shell' | 'gate' | 'notice';
  /** The `gist` of a short page that has a script and no links. It is a bot wall if other URLs serve it too. */
  mayBeWall?: number;
  /** The page's main purpose is a login form. */
  isLogin?: true;
  /** The page has the markup of a service that parks domains. */
  isParked?: true;
  /** The page is a Markdown file of a folder. */
  isMarkdown?: true;
}

/** Enough of a page to decide whether its content is worth loading. */
export interface Digest {
  /** A hash of the body's bytes. */
  hash: number;
  /** Characters of text outside menus and links. */
  length: number;
  /** One key for each script that it runs. */
  scripts: string[];
}

/** `chrome` is a menu, sidebar or footer. A `link` block is mostly link text. `within` marks what is not running prose. */
export type Block = [text: string, role: 'text' | 'heading' | 'link' | 'chrome', within?: 'pre' | 'table' | 'list'];

export interface Form {
  /** As written. */
  action: string;
  method: 'get' | 'post';
  fields: [name: string, type: string][];
}

/** What a page says, for comparing it with another. */
export interface Content {
  title: string;
  description: string;
  canonical: string | null;
  /** As `<html lang>` claims it, which is often wrong. */
  language: string;
  blocks: Block[];
  /** The length in characters and the hash of the middle of a long text, which is not kept. */
  omitted?: [length: number, hash: number];
  forms: Form[];
  styling: Styling;
  tags: [tag: string, count: number][];
  /** One key for each way in which it styles a frame that could fill the window. */
  frames?: string[];
  /** The address of a frame whose markup alone shows that it fills the window. */
  cover?: string;
  /** The message of a script that shows an alert at once, and then leaves the page. */
  alert?: string;
  /** Links to other hosts, and buttons whose `onclick` opens one. */
  outside: [url: string, text: string][];
  hasScripts: boolean;
  hasPasswordField: boolean;
}

/** All that one pass over a body yields. The body itself is not kept. */
export interface Facts<Links = PackedLinks> {
  links: Links;
  /** Which of the `find` texts the body holds, and which subdomains it names. */
  found?: string[];
  hosts?: string[];
  page?: PageFacts;
  content?: Content;
  /** The classes and ids that a style sheet can hide. */
  hiders?: string[];
  refresh?: Refresh;
  /** The editions that a sitemap gives its entries. */
  editions?: [url: string, editions: Edition[]][];
  /** The page asks the visitor to prove that they are human, or says that they are blocked. */
  challenge?: boolean;
  /** A hash of the page's title and first words, which is the same wherever and whenever that page is served. */
  gist?: number;
  /** The body is not what it was taken for, or only its start could be read. */
  unreadable?: boolean;
}

/** Facts before their links are packed. */
export type RawFacts = Facts<Link[]>;

export const allText = ({ blocks }: Content): string[] => blocks.map(([text]) => text);

export interface Styling {
  /** Each class, with how often it is used. A sheet says which of them can hide. */
  classes: [name: string, uses: number][];
  /** One key for each thing in the page itself that can hide. */
  marks: string[];
}
