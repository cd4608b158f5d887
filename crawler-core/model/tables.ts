/** What a stored crawl holds. Every row is plain data, keyed by its `id`. */

import type { AddressSpace } from '../urls/scope/address-space.ts';
import type { Content, Facts, PageFacts } from './facts.ts';
import type { CrawlOptions } from './options.ts';
import type { PackedLinks } from './packed-links.ts';
import type { Ending, FailureCause, Finding, Hop, Obstacle, Overview, Page } from './report.ts';
import type { SkipReason } from './skip-reasons.ts';
import type { Task, Validators } from './task.ts';
import type { ToolLink, ToolState } from './tool-state.ts';
import { type LowNovelty, noTraps, type TrapState } from './trap-state.ts';
import type { ViewRow } from './views.ts';

export interface Tables {
  settings: Settings;
  state: CrawlState;
  seen: SeenUrl;
  /** What is left to do. A task is deleted in the batch that stores its result. */
  tasks: Task;
  visits: Visit;
  links: LinkList;
  /** The `details` of a link list, by the same key. They are most of its size, and are seldom read. */
  mentions: { id: number; details: string };
  sitemaps: Sitemap;
  /** By `urlId`, for the pages that answered with HTML. */
  contents: { id: number; content: Content };
  /** The views of each URL. */
  looks: ViewRow<number>;
  probes: ViewRow<string>;
  // The report, which the audits write again from the tables above.
  overview: { id: 'crawl' } & Overview;
  /** `targets` are the ids of the URLs that it links to. */
  pages: { id: string; urlId: number; page: Page; targets?: number[] };
  findings: { id: string; finding: Finding };
}

export type Table = keyof Tables;
export type Key<T extends Table> = Tables[T]['id'];

export interface Settings {
  id: 'crawl';
  options: CrawlOptions;
  /** The start URLs' host names that are not public, with what they are. */
  privateStarts: [hostname: string, space: AddressSpace][];
}

export interface CrawlState {
  id: 'crawl';
  startedAt: number;
  elapsedMs: number;
  /** Where the start URLs redirected, which widens the scope. */
  landings: string[];
  /** For each audited host, a few pages that it has served. */
  canaries: [host: string, url: string, summary?: ResponseSummary][];
  /** The requests just before our login last ended, and the requests that are known to end it. */
  signOut?: { suspects: string[]; culprits: string[] };
  /** Whether the user's credentials were sent, when the crawl last ran. */
  isSignedIn?: boolean;
  hasLoginForms?: boolean;
  /** Some page may be a wall, if other URLs give it too. */
  mayHaveWalls?: boolean;
  /** Some link was taken for a heading of a hash route, by a parameter that may select a page instead. */
  hasRouteParameters?: boolean;
  /** By robot and host: whether it was ever served, its refusals since, and where it first got a notice. */
  robotWalls: Record<string, { served: boolean; refused: number; firstNotice?: string }>;
  traps: TrapState;
  /** Crawls of 0.1.0 lack it. */
  tools?: ToolState;
  /** Whether pages could be rendered, when the crawl last ran. */
  browser: boolean;
  /** Why an installed browser did not start, and the cure. */
  browserProblem?: string;
  /** Where the pages of each host are limited, how many it has had. */
  pagesByHost: Record<string, number>;
  /** The IP addresses of the subdomains that pages named. */
  addresses: [hostname: string, addresses: string[]][];
  isRecrawl?: boolean;
  /** A script or a style sheet was sent again, so the renders that a recrawl kept may be stale. */
  rendersAreStale?: boolean;
  nextUrlId: number;
  nextTaskId: number;
  counts: { pages: number; checked: number; failed: number; queued: number; listed: number };
  ending: Ending;
}

export const freshState = (startedAt: number): CrawlState => ({
  id: 'crawl',
  startedAt,
  elapsedMs: 0,
  landings: [],
  canaries: [],
  robotWalls: {},
  traps: noTraps(),
  browser: false,
  pagesByHost: {},
  addresses: [],
  nextUrlId: FIRST_URL_ID,
  nextTaskId: 1,
  counts: { pages: 0, checked: 0, failed: 0, queued: 0, listed: 0 },
  ending: { kind: 'interrupted' },
});

export interface SeenUrl {
  /** The URL, without its fragment. For a page behind a session id, also the URL with a mark in the id's place. */
  id: string;
  urlId: number;
  /** The kinds of task that have been queued for the URL. */
  asked: ('visit' | 'sitemap' | 'robot-sitemap')[];
  /** The highest novelty among the pages that link here, if even that was low. */
  lead?: LowNovelty;
  /** Every link to it so far looks like one to a tool of the site. */
  mayBeTool?: true;
  /** The URL looks harmless, but some link showed that requesting it has a side effect. */
  acts?: true;
  /** In the crawl before this recrawl, only a robot's copy of a sitemap listed the URL. */
  isForRobots?: true;
}

/** What became of one URL, by its `urlId`. A redirect's target has a visit of its own. */
export type Visit = {
  id: number;
  url: string;
  /** The URL seemed dead, and this is the result of a second request. */
  isConfirmed?: boolean;
} & VisitOutcome;

export type VisitOutcome =
  | Answered
  | { outcome: 'failed'; cause: FailureCause }
  | { outcome: 'malformed' }
  | { outcome: 'skipped'; reason: SkipReason };

export interface Answered {
  outcome: 'answered';
  status: number;
  contentType: string | null;
  /** When the request started, in milliseconds since 1970. */
  at: number;
  /** How long the whole answer took. */
  ms: number;
  /** The bytes of the body that were read. */
  size: number;
  validators?: Validators;
  /** How often a recrawl has requested the URL again, and how often it had changed. */
  history?: [checks: number, changes: number];
  /** In a focused crawl, how close the page is to the topic, from 0 to 1. */
  relevance?: number;
  found?: string[];
  hosts?: string[];
  /** The depth that was known at the time. The report's depth comes from the final link graph. */
  depth: number;
  /** A shared cache answered. */
  cached?: true;
  /** A bot wall answered in the page's place. */
  challenged?: true;
  /** The body is a short error message, and no page. */
  isError?: true;
  /** The same page is served for other URLs too, in place of their real content. */
  standIn?: Obstacle;
  /** Why the page's links and anchors are incomplete. */
  cut?: SkipReason;
  page?: PageFacts;
  /** robots.txt closes the page to search engines. */
  disallowed?: true;
  /** The classes and ids that a style sheet can hide. */
  hiders?: string[];
  /** The page's novelty, if it was low. Such a page is part of a spider trap if its URL lies in one. */
  brought?: LowNovelty;
  /** The URL was requested as a sample of what may be one of the site's tools. */
  sampleOf?: ToolLink;
  /** The sample has no content of its own. */
  isTool?: true;
  /** What the audits leave out of a sample: its text, or also its status and its links. */
  unjudged?: 'text' | 'all';
  redirect?: Redirect;
}

export interface Redirect {
  to: number;
  url: string;
  via: NonNullable<Hop['via']>;
  delaySeconds: number;
  /** The target names a fragment of its own, which replaces the link's. */
  ownFragment: boolean;
  /** How many cookies the request carried. */
  cookies: number;
  setsCookie?: boolean;
  /** How often the request was repeated with new cookies. */
  repeats?: number;
}

/** The links of one page or style sheet, by its `urlId`. `targets` are the ids of their URLs. */
export interface LinkList extends Pick<PackedLinks, 'uses' | 'anchors'> {
  id: number;
  url: string;
  targets: number[];
  /** In the list of start URLs, the ids of a folder's pages. They count whether or not a link leads to them. */
  files?: number[];
}

/** The key of the link list that holds the start URLs. No URL has this id. */
export const STARTS = 0;
export const FIRST_URL_ID = 1;

/** Keyed by `sitemapKey`, since a sitemap may be read both as a visitor and as a robot. */
export interface Sitemap extends LinkList {
  details: string;
  /** The targets that robots.txt closes to search engines. */
  disallowed: number[];
  editions?: Facts['editions'];
  problem?: SkipReason;
  /** The size of an HTML page that was served in the sitemap's place. */
  pageSize?: number;
}

export const sitemapKey = (urlId: number, asRobot = false): number => 2 * urlId + Number(asRobot);
export const isRobotsCopy = ({ id }: Sitemap): boolean => id % 2 === 1;

/** Rows in memory at once, when a table is read or written through. */
export const BATCH = 500;

/** A whole table in key order, a batch at a time. */
export async function* scan<T extends Table>(store: Store, table: T, batch = BATCH): AsyncGenerator<Tables[T][]> {
  let rows = await store.list(table, batch);
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows;
    rows = await store.list(table, batch, last.id);
  }
}

export function* batches<Item>(items: Item[], size = BATCH): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

export const byId = <Row extends { id: unknown }>(rows: Row[]): Map<Row['id'], Row> =>
  new Map(rows.map((row) => [row.id, row]));

export interface ResponseSummary {
  /** Null when there was no answer. */
  status: number | null;
  obstacle?: Obstacle;
  /** The redirect's target without its query, which may hold the requested URL. For another host, only the host. */
  redirect?: string;
  etag?: string;
  /** The size of a short message in plain text or JSON. */
  message?: number;
  /** Set for an HTML page with a success status. */
  page?: { gist: number; size: number; links: number; isLogin?: true };
}

/** Rows to write by key; `undefined` deletes. */
export type RowChanges = { [T in Table]?: Map<Key<T>, Tables[T] | undefined> };

/** One crawl's tables. */
export interface Store {
  /** All or nothing. */
  write(changes: RowChanges): Promise<void>;
  /** The rows that exist, in no set order. */
  get<T extends Table>(table: T, keys: Key<T>[]): Promise<Tables[T][]>;
  /** Up to `limit` rows in key order, from just past `after`. */
  list<T extends Table>(table: T, limit: number, after?: Key<T>): Promise<Tables[T][]>;
  clear(table: Table): Promise<void>;
}
