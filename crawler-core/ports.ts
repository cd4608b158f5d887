/** All that the core asks of a platform. */
import type { Credentials, SignIn } from './crawl/credentials.ts';
import type { Fetched, Order } from './crawl/fetcher.ts';
import type { RobotsFile } from './crawl/robots.ts';
import type { Task } from './crawl/task.ts';
import type { Facts, Source } from './page/facts.ts';
import type { PageReading } from './page/rendered.ts';
import type { FailureCause, Hop } from './report/types.ts';
import type { Key, Table, Tables } from './tables.ts';
import type { AddressSpace } from './urls/address-space.ts';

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
}

/** Sends one request and reads its body. `onReply` hears of the reply as soon as the host is done with it. */
export type Fetcher = (
  order: Order,
  signal: AbortSignal,
  onReply: (reply: Fetched['reply'], ms: number) => void,
) => Promise<Fetched>;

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
  /** For the whole exchange. */
  timeoutMs: number;
  /** The innermost kind of address that the host's name may resolve to. */
  reach: AddressSpace;
  /** The most that may be open to the host, idle ones included. */
  connections?: number;
  /** Go by way of the second address that the user gave. */
  viaProxy?: boolean;
  /** Send the cookies that the user's own browser has, in place of any in `headers`. */
  withLogin?: boolean;
  /** How many bytes of the decompressed body to read. */
  bodyLimit(head: Head): number;
}

export interface Head {
  status: number;
  /** By lower-case name, without Set-Cookie. */
  headers: Record<string, string>;
  setCookies: string[];
}

export interface Answer extends Head {
  kind: 'answer';
  body: Uint8Array;
  /** Why a body that was asked for is not whole. `encoding`: it is packed in a way that the platform cannot unpack. */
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
}

export interface RenderRequest {
  /** May hold a hash route. */
  url: string;
  userAgent: string;
  referrer?: string;
  /** A small touch screen. */
  phone: boolean;
  /** From when its turn comes. What the page shows by then is the result. */
  timeoutMs: number;
  /** The site's hosts, as `host:port` or `host`, each with its subdomains. The page may navigate only to these. */
  hosts: string[];
  /** Nothing may be loaded from any other host either. */
  confined: boolean;
  reachOf(hostname: string): AddressSpace;
  /** Further URLs that must not be requested, where the platform can ask about each. */
  forbids(url: string): boolean;
  /** The most requests at once to one host, and the least time between them, where the platform can keep to that. */
  allowanceOf(host: string): { connections: number; pauseMs: number };
  /** Every robots.txt that `forbids` and `allowanceOf` go by, for a renderer that is elsewhere. It only grows. */
  robotsFiles?: readonly RobotsFile[];
  screenshot: boolean;
  signIn?: SignIn;
}

export interface Rendered {
  kind: 'rendered';
  /**
   * The addresses that the tab went through, from the request's own, changes by `history` included. One on another
   * site is the last, and was not requested: its status is null.
   */
  hops: Hop[];
  /** Absent when the page left the site. */
  page?: PageReading;
  /** The script that made the page navigate, where the platform can tell. */
  script?: string;
  /** Scripts and data that the page asked for and did not get, beacons aside. */
  missing: string[];
  /** A small JPEG, as a `data:` URL. */
  screenshot?: string;
}

/** `unavailable`: no page at all can be rendered. A browser that is there but does not start gives a `reason`, with its cure. */
export type Rendering = Rendered | { kind: 'failed' } | { kind: 'unavailable'; reason?: string };

export interface Parser {
  /** The facts are plain data, so that they can cross threads. */
  parse(source: Source): Promise<Facts>;
}

/** Decides which task is next, and when its host may be asked. */
export interface Frontier {
  add(task: Task, delayMs?: number): void;
  /** Waits for a task. Gives none once every task is complete, or when `signal` aborts. */
  lease(signal: AbortSignal): Promise<Task | undefined>;
  /** Frees the task's connection. Call it once for each lease. */
  release(task: Task, feedback: Feedback): void;
  /** Add what follows from a task before completing it. */
  complete(task: Task): void;
  /** Tasks added and not yet completed. */
  readonly size: number;
}

/** How the host took a request. */
export type Feedback = { kind: 'unsent' } | { kind: 'served'; ms: number } | { kind: 'throttled'; waitMs?: number };

/** Rows to write by key; `undefined` deletes. */
export type Changes = { [T in Table]?: Map<Key<T>, Tables[T] | undefined> };

/** One crawl's tables. */
export interface Store {
  /** All or nothing. */
  write(changes: Changes): Promise<void>;
  /** The rows that exist, in no set order. */
  get<T extends Table>(table: T, keys: Key<T>[]): Promise<Tables[T][]>;
  /** Up to `limit` rows in key order, from just past `after`. */
  list<T extends Table>(table: T, limit: number, after?: Key<T>): Promise<Tables[T][]>;
  clear(table: Table): Promise<void>;
}

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Returns a function that cancels. */
  after(ms: number, run: () => void): () => void;
}
