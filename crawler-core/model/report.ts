import type { Phrase } from '../util/phrases.ts';

/** The report, as it is exported. Fields may be added; none changes its meaning without a new `formatVersion`. */
export interface Report extends Overview {
  formatVersion: 1;
  /** Every URL that was requested because it was a start URL, linked or listed, in order of URL. */
  pages: Page[];
  /** The most severe first, then by kind and URL. */
  findings: Finding[];
  /** The findings that a rule set aside. They count nowhere else. */
  ignored: Finding[];
}

/** The parts of a report whose size does not grow with the site. */
export interface Overview {
  summary: Summary;
  coverage: Coverage;
  inventory: Inventory;
  /** Where the crawl was held against a baseline. */
  changes?: Changes;
  /** Where the report holds only what a filter or a search left on the screen. */
  excerpt?: Excerpt;
}

export interface Excerpt {
  of: 'findings' | 'pages';
  /** How many rows it holds, and how many the whole report has. */
  count: number;
  total: number;
  /** The filter and the search, as the screen named them. */
  filters: string[];
  /** The URLs that the whole report shows as text and not as links. */
  unsafeUrls: string[];
}

export interface Inventory {
  /** `addresses` is empty where they could not be looked up. */
  subdomains: { hostname: string; ports: number[]; addresses: string[]; urls: number; foundOn: string }[];
  templates: { template: string; count: number; parameters: string[]; sample: string }[];
  /** A search form is a door to pages that no link reaches. */
  forms: {
    action: string;
    method: 'get' | 'post';
    fields: string[];
    isSearch: boolean;
    hasPassword: boolean;
    pages: number;
    sample: string;
  }[];
  /** The hosts beyond the scope that the site links to, with the scripts and frames that it loads from each. */
  outside: { host: string; urls: number; scripts: string[]; frames: string[] }[];
}

export interface Changes {
  /** When the earlier crawl began. */
  since: string;
  /** The ids of the findings that the earlier crawl lacked, and of dead links that a further page now holds. */
  new: string[];
  unchanged: number;
  /** The earlier findings that were tested again and are gone, and those that were not tested again. */
  fixed: PastFinding[];
  notRetested: PastFinding[];
  newScriptHosts: string[];
}

export interface PastFinding {
  id: string;
  kind: Kind;
  severity: Severity;
  url: string;
  message: string;
  group?: string;
  phrase?: Phrase;
}

export interface Summary {
  startUrls: string[];
  /** ISO 8601. */
  startedAt: string;
  /** Time spent crawling, pauses left out. */
  seconds: number;
  ending: Ending;
  /** Rows in `pages`. */
  urls: number;
  /** HTML pages inside the scope whose real content was seen. */
  pages: number;
  findings: Record<Severity, number>;
  /** The same, with each group of findings counted once. */
  rows?: Record<Severity, number>;
  /** The ignore rules that matched no finding of a finished crawl. */
  unusedRules?: IgnoreRule[];
  /** The kinds of finding that were looked for. */
  kinds: Kind[];
}

export type Ending =
  | { kind: 'finished' }
  | { kind: 'interrupted' }
  | { kind: 'page-limit' }
  /** An audited host stopped serving its real pages. If our login ended, `after` names the requests just before. */
  | { kind: 'refused'; host: string; cause?: Obstacle; after?: string[] }
  /** No page at all was seen. `phrase` is the key and values of `reason`. */
  | { kind: 'unreadable'; reason: string; phrase?: Phrase; cause?: Obstacle };

/** What kept a crawl from seeing a site's real pages. */
export type Obstacle =
  /** A login page, or status 401. */
  | 'login'
  /** A bot wall, a rate limit or a ban. */
  | 'wall'
  /** Errors, silence or a maintenance page. */
  | 'outage'
  /** Our own network is down. */
  | 'offline'
  /** Empty shells, whose scripts were not run. */
  | 'scripts';

export interface Page {
  url: string;
  /** The status of the last hop, or null when there was no answer. */
  status: number | null;
  finalUrl: string;
  /** The fewest links from a start URL. A page that only a sitemap leads to counts from 1. */
  depth: number;
  /** The media type, without parameters. */
  contentType: string | null;
  title: string | null;
  inScope: boolean;
  /** The views taken of the page, besides the crawl's own. A rendered one is named as in `phone-rendered`. */
  views?: string[];
  /** The response time of all hops, in milliseconds. */
  ms?: number;
  /** The redirect chain, if there is one. */
  hops?: Hop[];
  /** How many other pages link to this URL. */
  linksIn: number;
  /** The indexes in `pages` of the URLs that the page links to. */
  links?: number[];
  /** The PageRank of the page where it ends, if that is one of the site's own. */
  rank?: number;
  /** A sitemap lists it, and no page links to it. */
  orphan?: true;
  /** A bot wall, a login page, an error or an empty shell was served in the page's place. */
  unseen?: true;
  /** The page is part of a spider trap. */
  inTrap?: true;
  /** Only a soft 404 leads to it, so it may have faults that are not among the findings. */
  behindSoft404?: true;
  /** The page has `noindex`, or robots.txt closes it to search engines. */
  noindex?: true;
  /** The canonical URL, if it is not the page's own. */
  canonical?: string;
  /** Whether search engines may index it, or why not. Absent for other sites, files and pages that were not seen. */
  indexability?: Indexability;
  /** In a focused crawl, how close the page is to the topic, from 0 to 1. */
  relevance?: number;
  /** The texts to find that its source holds, each with the views that have it. `visitor` is the crawl's own. */
  found?: { text: string; views: string[] }[];
}

export type Indexability =
  | 'indexable'
  | 'error'
  | 'soft-404'
  | 'redirect'
  | 'robots'
  | 'noindex'
  | 'canonical'
  /** Search engines drop the `#` and all that follows it. */
  | 'hash-route';

export type Severity = 'error' | 'warning' | 'notice';

export interface Hop {
  url: string;
  status: number | null;
  /** How this hop passed the visitor on; absent on the last. */
  via?: 'http' | 'refresh' | 'meta' | 'script';
}

/** One place where a link is written. */
export interface Mention {
  page: string;
  /** The link's text, or an image's `alt`. */
  text: string;
  /** The line number, counted from 1. */
  line: number;
  /** A tag name, `css`, `text`, `header` or `sitemap`. */
  element: string;
  /** On a minified page, where a line says little: the heading above the link, or a tag such as `<footer>`. */
  section?: string;
  /** The file to edit, for a crawl of local files or one with `--sources`. Its `line` is 0 if a script added the link. */
  source?: { file: string; line: number };
}

/** Why there was no answer. */
export type FailureCause = HostFailure | OwnFailure;

/** A visitor would meet these too. */
export type HostFailure = 'dns' | 'refused' | 'reset' | 'timeout' | 'certificate' | 'tls' | 'protocol' | 'network';

/** These say nothing about the link, which may well work for a visitor. */
export type OwnFailure =
  /** The server leaves out an intermediate certificate, which browsers fetch for themselves. */
  | 'incomplete-chain'
  /** The proxy that we must use failed or refused. */
  | 'proxy'
  /** The browser forbids extensions to request the address. */
  | 'browser'
  /** This machine has no network. */
  | 'offline';

/** Who asks for a page. */
export type Audience =
  | 'visitor'
  | 'newcomer'
  | 'search'
  | 'social'
  | 'phone'
  | 'iphone'
  | 'proxy'
  /** The user's own tab, in a check of the page that it shows. */
  | 'tab'
  | 'googlebot'
  | 'googlebotMobile'
  | 'bingbot'
  | 'baiduspider'
  | 'yandexbot'
  | 'gptbot';

/** One side of a comparison. */
export interface View {
  audience: Audience;
  /** Seen in a browser, after its scripts ran. */
  rendered: boolean;
  /** ISO 8601. */
  at: string;
  /** The request's User-Agent and Referer, and its Accept-Language if it asked for the page's language. */
  headers: Record<string, string>;
  /** From the URL that was asked for to where it ended. */
  hops: Hop[];
  title: string;
  canonical: string | null;
  /** For cloaking, passages that the other side lacks. Otherwise the start of the main text. */
  text: string[];
  /** For cloaking, the passage of the page after which the first of those stands. */
  follows?: string;
  /** For cloaking, links to other sites that the other side lacks. */
  links: string[];
  /** The script that sent the visitor on. */
  script?: string;
  /** A JPEG, as a `data:` URL. */
  screenshot?: string;
}

export type SoftErrorSign =
  | 'like-probe'
  | 'redirects-like-probe'
  | 'redirects-home'
  | 'wording'
  | 'parked'
  | 'default-page'
  | 'html-for-asset'
  | 'broken-promise';

export type CloakingTrick =
  | 'redirect'
  | 'missing-for-people'
  | 'missing-for-robots'
  | 'hijacked-error-page'
  | 'swapped-text'
  | 'injected-text'
  | 'injected-links'
  | 'swapped-title'
  | 'swapped-canonical'
  | 'covered';

/** One thing that a page does for some audiences. `ordinary` is what a new visitor is served, and `other` differs. */
export interface CloakingDifference {
  trick: CloakingTrick;
  ordinary: View;
  other: View;
  /** Every audience that is treated as `other` was, that one first. */
  audiences?: Audience[];
}

/** Each audit adds its own kinds, in its folder’s `kinds.ts`. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from elsewhere.
export interface EvidenceByKind {}

export type Kind = keyof EvidenceByKind;

export type Finding<K extends Kind = Kind> = {
  [Each in K]: {
    /** The same in every crawl that finds the same thing. */
    id: string;
    kind: Each;
    severity: Severity;
    url: string;
    /** The later hops of a redirect; for other kinds, the pages that link to `url`. */
    related: string[];
    /** In English. */
    message: string;
    /** The key and values of `message`, from which a screen words it in another language. */
    phrase?: Phrase;
    /** Names the cause. Findings that one edit would mend have the same, and are shown as one row. */
    group?: string;
    /** The key and values of `group`. */
    groupPhrase?: Phrase;
    /** For a dead link, the live URL that was most likely meant. */
    suggestion?: string;
    /** Why the user ignored the finding, if they did. */
    reason?: string;
    /** `links` are the first 10,000 places that link there, and `linkCount` counts them all. */
    evidence: EvidenceByKind[Each] & { links: Mention[]; linkCount: number };
  };
}[K];

/** Sets aside the findings that match every field that the rule has. */
export interface IgnoreRule {
  reason: string;
  id?: string;
  kind?: Kind;
  /** A pattern, as for `--exclude`. */
  url?: string;
  /** A finding's `group`, in full. */
  group?: string;
}

export interface Coverage {
  /** False when a page that the crawl meant to read was not seen. */
  complete: boolean;
  skipped: Skipped[];
}

export interface Skipped {
  /** A stable key, such as `robots`. */
  reason: string;
  /** Why it was not checked, in English. */
  message: string;
  count: number;
  /** The first few URLs, sorted. */
  samples: string[];
}
