import type { Plan } from '../../audits/audit.ts';
import type { TaskQueue } from '../../crawl/frontier/task-queue.ts';
import { comesFromSearch, isGooglebot, isRobot } from '../../model/identity.ts';
import { robotAccess, robotKeyOf } from '../../model/robot-wall.ts';
import type { CrawlState } from '../../model/tables.ts';
import type { ViewTask } from '../../model/task.ts';
import { findView, keyOf, type StoredView, type ViewRequest } from '../../model/views.ts';
import type { SiteProfile } from '../../profile/site.ts';
import type { Subject } from '../../profile/subject.ts';
import { originOf, splitFragment } from '../../urls/web-url.ts';

/** Adds a cache-busting parameter, which no cache has seen and the site will ignore. */
function pastCaches(url: string): string {
  const [address] = splitFragment(url);
  return `${address}${address.includes('?') ? '&' : '?'}_=${Math.random().toString(36).slice(2)}`;
}

/** `subject` is the id of a page, or the name of a probe. */
type Request = Pick<ViewTask, 'subject' | 'url' | 'want' | 'sameAs' | 'stored'>;

/** Turns the requests of one round of planning into tasks, each once. */
export class RoundPlan implements Plan {
  /** The origins whose sitemaps are to be read as a robot. */
  readonly origins = new Set<string>();
  wantsAnotherRound = false;
  readonly #queue: TaskQueue;
  readonly #state: CrawlState;
  readonly #probesOf: SiteProfile['probesOf'];
  readonly #planned = new Set<string>();
  /** Robot and host pairs whose first request is under way. More follow only if that one is served. */
  readonly #firstRequests = new Set<string>();
  #waiting: Request[] = [];

  constructor(queue: TaskQueue, { state, probesOf }: SiteProfile) {
    this.#queue = queue;
    this.#state = state;
    this.#probesOf = probesOf;
  }

  view({ id, url, had, hash, etag, language }: Subject, request: ViewRequest): void {
    if (had.some((view) => keyOf(view) === keyOf(request))) return;
    // Many hacks wait for the site's own readers. Renders ask in English, as an app would translate itself.
    const want =
      language && comesFromSearch(request.audience) && !request.rendered ? { ...request, language } : request;
    // Only the ETag is sent. By date, an older file that is served to robots would pass as not modified.
    const stored = this.#state.isRecrawl && hash && etag ? { etag } : undefined;
    this.#add({ subject: id, url: want.pastCache ? pastCaches(url) : url, want, sameAs: hash, stored });
  }

  probe(section: string, url: string, want: ViewRequest): StoredView | undefined {
    const probe = findView(this.#probesOf(section), want);
    if (!probe) this.#add({ subject: section, url, want });
    return probe;
  }

  sitemapsAsRobot(url: string): void {
    this.origins.add(originOf(url));
  }

  planAgain(): void {
    this.wantsAnotherRound = true;
  }

  /** Queues the requests that waited for a robot's first answer, which spares a round over all pages. */
  resume(): void {
    const waiting = this.#waiting;
    this.#waiting = [];
    this.#planned.clear();
    this.#firstRequests.clear();
    for (const request of waiting) this.#queueOrHold(request);
  }

  #add(request: Request): void {
    const key = `${request.subject} ${keyOf(request.want)}`;
    if (this.#planned.has(key) || (request.want.rendered && !this.#state.browser)) return;
    this.#planned.add(key);
    this.#queueOrHold(request);
  }

  #queueOrHold(request: Request): void {
    const { subject, url, want, sameAs, stored } = request;
    const turn = isRobot(want.audience) ? this.#turnOfRobot(request) : 'now';
    if (turn === 'later') this.#waiting.push(request);
    if (turn !== 'now') return;
    const priority = Number(want.rendered === true);
    this.#queue.add({ kind: 'look', subject, url, want, sameAs, stored, trail: [], cookies: [], hops: 0, priority });
  }

  #turnOfRobot({ subject, url, want: { audience } }: Request): 'now' | 'later' | 'never' {
    const access = robotAccess(this.#state, url, audience);
    // A firewall that turns Googlebot away is not tried with the others.
    const googlebot = isGooglebot(audience) ? 'open' : robotAccess(this.#state, url, 'googlebot');
    if (access === 'closed' || googlebot === 'closed') return 'never';
    if (googlebot === 'untried') return 'later';
    if (access === 'open') return 'now';
    // The answer to an invented URL would not show whether the robot is served.
    if (typeof subject === 'string' || this.#firstRequests.has(robotKeyOf(url, audience))) return 'later';
    this.#firstRequests.add(robotKeyOf(url, audience));
    return 'now';
  }
}
