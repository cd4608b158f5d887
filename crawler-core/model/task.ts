import type { UrlFamily } from '../urls/shapes/family.ts';
import type { Hop } from './report.ts';
import type { ToolLink } from './tool-state.ts';
import type { LowNovelty } from './trap-state.ts';
import type { ViewRequest } from './views.ts';

/** One request to make. Plain data: it is stored until it is done. */
export type Task = StoredTask | RobotsTask | CanaryTask;
export type StoredTask = VisitTask | SitemapTask | ViewTask;

type Unnumbered<Kind> = Kind extends Task ? Omit<Kind, 'id' | 'attempt'> : never;
/** A task that has yet to be queued. */
export type NewTask = Unnumbered<StoredTask>;

interface BaseTask {
  id: number;
  url: string;
  /** Lower goes first. */
  priority: number;
  /** Redirects since the last link. */
  hops: number;
  /** The number of attempts so far. */
  attempt: number;
  /** A host that gets no ordinary request until this task is complete. */
  holds?: string;
  /** The URL seemed dead, and is being requested once more. */
  again?: boolean;
  /** How often its answer turned out to have come during an outage. */
  retractions?: number;
}

export interface VisitTask extends BaseTask {
  kind: 'visit';
  urlId: number;
  /** The depth that is known so far. The report's depth comes from the final link graph. */
  depth: number;
  /** The origin of the page that links here. */
  referrer?: string;
  /** Try HEAD first. */
  head?: boolean;
  asset?: boolean;
  /** A start URL, or where one redirects on its own site. */
  start?: boolean;
  /** How often the request was repeated with new cookies. */
  repeats?: number;
  /** The novelty of the first page that linked here, if it was low. */
  lead?: LowNovelty;
  /** Set if the first link here looked like one to a tool of the site. */
  tool?: ToolLink;
  /** In a focused crawl, how many pages in a row that were off the topic lead here. */
  offTopic?: number;
  /** In a recrawl, the validators of the stored copy. Empty if the page must be read again in any case. */
  stored?: Validators;
}

export interface SitemapTask extends BaseTask {
  kind: 'sitemap';
  urlId: number;
  nesting: number;
  /** The URL is a guess, so it is no fault if the sitemap is missing. */
  guessed?: boolean;
  /** Spam pages are often listed for robots alone. */
  asRobot?: boolean;
}

/** A view or a probe, stored as `look`. One task follows all the redirects, and its `url` is the next hop. */
export interface ViewTask extends BaseTask {
  kind: 'look';
  /** A URL's id, or the section that a probe is for. */
  subject: number | string;
  want: ViewRequest;
  trail: Hop[];
  /** The cookies that earlier hops set, each with the URL that set it. */
  cookies: [cookie: string, url: string][];
  /** The hash of the body that the crawl got. An equal body is not read again. */
  sameAs?: number;
  /** In a recrawl, that body's ETag, so that it is not even sent again. */
  stored?: Validators;
  /** Set for a trap probe: the URL is invented, to learn whether this URL family has an end. */
  trial?: TrapProbe;
}

/** `title` is that of one of the family's real pages, without the words of its URL. */
export type TrapProbe = UrlFamily & { title: string };

/** Not stored: a resumed crawl reads robots.txt afresh. */
export interface RobotsTask extends BaseTask {
  kind: 'robots';
  origin: string;
}

/** Requests a page that was fine before, to learn whether a host still serves its real pages. Not stored. */
export interface CanaryTask extends BaseTask {
  kind: 'canary';
  /** The host that is in doubt. */
  host: string;
  stored: Validators;
}

/** The fields of a task that goes before all others on `host`, and has no place in the store. */
export const urgent = (url: string, host: string): BaseTask => ({
  id: 0,
  url,
  priority: 0,
  hops: 0,
  attempt: 0,
  holds: host,
});

/** The URL that was requested first, before any redirect that a view has followed. */
export const firstUrlOf = (task: Task): string => (task.kind === 'look' && task.trail[0]?.url) || task.url;

/** The same task, as if it had not been tried. */
export function fromTheStart<Kind extends Task>(task: Kind): Kind {
  return { ...task, attempt: 0, ...(task.kind === 'look' && { url: firstUrlOf(task), trail: [], cookies: [] }) };
}

export interface Validators {
  etag?: string;
  lastModified?: string;
  /** A hash of the directives in the headers, which can change while the body stays the same. */
  directives?: number;
}
