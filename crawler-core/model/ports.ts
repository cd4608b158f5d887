/** All that the core asks of a platform. */

import type { AddressSpace } from '../urls/scope/address-space.ts';
import type { Credentials, SignIn } from './credentials.ts';
import type { Extras, Facts, Source } from './facts.ts';
import type { RenderedPage } from './rendered.ts';
import type { FailureCause, Hop } from './report.ts';
import type { Store } from './tables.ts';
import type { NewTask, Task } from './task.ts';

export interface Ports {
  transport: Transport;
  /** Absent where no page may be rendered. */
  renderer?: Renderer;
  parser: Parser;
  store: Store;
  clock: Clock;
  /** Makes requests and reads their answers elsewhere, in place of `transport` and `parser`. */
  fetcher?: Fetcher;
  /** The most requests under way across all hosts. It may change, as workers come and go. */
  capacity?(): number;
  /** Given anew for each run, and never stored. */
  credentials?: Credentials;
  /** The local files that `transport` serves at `FOLDER_URL`, if there are any. */
  folder?: Folder;
  /** Whether an outside link, as `linkKeyOf` writes it, was fine so recently that it is not requested. */
  wasFine?(link: string): boolean;
  /** Limits a recheck to its own requests. A task that is refused leaves no trace. */
  mayQueue?(task: NewTask): boolean;
}

export interface Folder {
  /** The URLs of the files that are read whether or not a link leads to them. */
  pages: string[];
  /** Which of `pages` a URL is a name of, as `/a` and `/a.html?b` are of `/a.html`. */
  pageAt(url: string): string | undefined;
  /** Whether the links of the file at this URL are read. */
  isRead(url: string): boolean;
  /** No program can answer this URL, so a request has no side effect and needs no leave from robots.txt. */
  isPlainFile(url: string): boolean;
  /** Only the real host can tell what is at this URL. */
  isBeyond(url: string): boolean;
}

/** Sends one request and parses its body. `onReply` is called as soon as the reply has arrived, before parsing. */
export type Fetcher = (
  fetchRequest: FetchRequest,
  signal: AbortSignal,
  onReply: (reply: FetchResponse['reply'], ms: number) => void,
) => Promise<FetchResponse>;

/** Sends one request. It follows no redirect, keeps no cookie and uses no cache. */
export interface Transport {
  /** Rejects only when `signal` aborts. */
  send(request: HttpRequest, signal: AbortSignal): Promise<Reply>;
  /** The addresses of a name; none when it has none or the platform cannot tell. Warms the DNS cache. */
  resolve(hostname: string): Promise<string[]>;
}

export interface HttpRequest {
  url: string;
  method: 'GET' | 'HEAD';
  headers: Record<string, string>;
  /** For the request and the whole response. */
  timeoutMs: number;
  /**
   * The request's reach: the most private address space that its host may resolve to, which guards against SSRF. With
   * `public`, a host that resolves to a private address is not contacted.
   */
  reach: AddressSpace;
  /** The maximum number of connections to the host, idle ones included. */
  connections?: number;
  /** Send the request through the proxy that the user gave for a second view. */
  viaProxy?: boolean;
  /** Send the cookies that the user's own browser has, in place of any in `headers`. */
  withLogin?: boolean;
  /** How many bytes of the decompressed body to read. */
  bodyLimit(head: Head): number;
}

export interface Head {
  status: number;
  /** By lower-case name, without Set-Cookie and X-Robots-Tag. */
  headers: Record<string, string>;
  setCookies: string[];
  /** The lines of X-Robots-Tag, kept apart because each may speak to another robot. */
  robotsTags?: string[];
}

export interface Answer extends Head {
  kind: 'answer';
  body: Uint8Array;
  /** Why the body is incomplete. `encoding` means that the platform cannot decompress it. */
  cut?: 'size' | 'timeout' | 'broken' | 'encoding';
}

export interface Failure {
  kind: 'failure';
  cause: FailureCause;
}

/** `guarded`: nothing was sent, as the host lies beyond the request's `reach`. */
export type Reply = Answer | Failure | { kind: 'guarded' };

/** Opens a page in a real browser, as a new visitor, and reads it once its scripts have settled. */
export interface Renderer {
  /** Rejects only when `signal` aborts. Calls beyond what the platform runs at once wait their turn. */
  render(request: RenderRequest, signal: AbortSignal): Promise<Rendering>;
  /** Says that renders will follow, so that a browser can start while the crawl goes on. */
  prepare?(): void;
}

export interface RenderRequest {
  /** May hold a hash route. */
  url: string;
  userAgent: string;
  referrer?: string;
  /** A small touch screen. */
  phone: boolean;
  /** Send no Accept-Language, as robots do not. */
  noLanguage?: boolean;
  /** Counted from when the render starts. What the page shows by then is the result. */
  timeoutMs: number;
  /** The site's hosts, as `host:port` or `host`, each with its subdomains. The page may navigate only to these. */
  hosts: string[];
  /** Nothing may be loaded from any other host either. */
  confined: boolean;
  reachOf(hostname: string): AddressSpace;
  /** Further URLs that must not be requested, where the platform can ask about each. */
  forbids(url: string): boolean;
  /** The host's limits, for platforms that can enforce them. */
  limitsOf(host: string): { connections: number; pauseMs: number };
  /** Every robots.txt that `forbids` and `limitsOf` go by, for a renderer that is elsewhere. It only grows. */
  robotsFiles?: readonly RobotsFile[];
  screenshot: boolean;
  signIn?: SignIn;
}

/** In CSS pixels. Spam is often added at a page's very end, so this is many screens. */
export const MAX_SCREENSHOT_HEIGHT = 12_000;

export interface Rendered {
  kind: 'rendered';
  /**
   * The addresses that the tab went through, from the request's own, changes by `history` included. One on another
   * site is the last, and was not requested: its status is null.
   */
  hops: Hop[];
  /** Absent when the page left the site. */
  page?: RenderedPage;
  /** The script that made the page navigate, where the platform can tell. */
  script?: string;
  /** Scripts and data that the page asked for and did not get, beacons aside. */
  missing: string[];
  /** A small JPEG of the whole page, down to `MAX_SCREENSHOT_HEIGHT`, as a `data:` URL. */
  screenshot?: string;
}

/** `unavailable`: no page at all can be rendered. A browser that is there but does not start gives a `reason`, with its cure. */
export type Rendering = Rendered | { kind: 'failed' } | { kind: 'unavailable'; reason?: string };

export interface Parser {
  /** The facts are plain data, so that they can cross threads. */
  parse(source: Source): Promise<Facts>;
}

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Returns a function that cancels. */
  after(ms: number, run: () => void): () => void;
}

export interface HostLimits {
  connections: number;
  pauseMs: number;
}

export interface FetchRequest {
  request: Omit<HttpRequest, 'bodyLimit'>;
  /** The URL as the crawl knows it, with any hash route. */
  url: string;
  purpose: Task['kind'];
  /** Whether the page's links are followed. */
  followed: boolean;
  /** A body with this hash is already known, and is not parsed again. */
  sameAs?: number;
  /** Plain text and Markdown are read as a page without markup. */
  readsText?: boolean;
  extras: Extras;
  /** The host's limits, for a fetcher that sends the request later. */
  limits: HostLimits;
}

export interface FetchResponse {
  reply: Exclude<Reply, Answer> | Omit<Answer, 'body'>;
  ms: number;
  size: number;
  mediaType: string | null;
  facts?: Facts;
  /** The body is a short error message, and no page. */
  isError?: true;
  /** The body of a robots.txt. */
  text?: string;
  /** The body matched `sameAs`, and was not parsed. */
  same?: boolean;
}

/** `text` is null if the file answered with a server error. */
export type RobotsFile = [origin: string, text: string | null];
