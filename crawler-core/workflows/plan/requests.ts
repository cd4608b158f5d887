import type { Plan } from '../../audits/audit.ts';
import type { TaskQueue } from '../../crawl/frontier/task-queue.ts';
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

/** Turns the requests of one round of planning into tasks, each once. */
export class RoundPlan implements Plan {
  /** The origins whose sitemaps are to be read as a robot. */
  readonly origins = new Set<string>();
  wantsAnotherRound = false;
  readonly #queue: TaskQueue;
  readonly #site: SiteProfile;
  readonly #planned = new Set<string>();

  constructor(queue: TaskQueue, site: SiteProfile) {
    this.#queue = queue;
    this.#site = site;
  }

  view({ id, url, had, hash, etag }: Subject, viewRequest: ViewRequest): boolean {
    if (had.some((view) => keyOf(view) === keyOf(viewRequest))) return false;
    // Only the ETag is sent. By date, an older file that is served to robots would pass as not modified.
    const stored = this.#site.state.isRecrawl && hash && etag ? { etag } : undefined;
    return this.#add(id, viewRequest.pastCache ? pastCaches(url) : url, viewRequest, { sameAs: hash, stored });
  }

  probe(section: string, url: string, viewRequest: ViewRequest): StoredView | undefined {
    const probe = findView(this.#site.probesOf(section), viewRequest);
    if (!probe) this.#add(section, url, viewRequest);
    return probe;
  }

  sitemapsAsRobot(url: string): void {
    this.origins.add(originOf(url));
  }

  planAgain(): void {
    this.wantsAnotherRound = true;
  }

  #add(
    subject: number | string,
    url: string,
    viewRequest: ViewRequest,
    known?: Pick<ViewTask, 'sameAs' | 'stored'>,
  ): boolean {
    const key = `${subject} ${keyOf(viewRequest)}`;
    if (this.#planned.has(key) || (viewRequest.rendered && !this.#site.state.browser)) return false;
    this.#planned.add(key);
    this.#queue.add({
      kind: 'look',
      subject,
      url,
      want: viewRequest,
      ...known,
      trail: [],
      cookies: [],
      hops: 0,
      priority: Number(viewRequest.rendered === true),
    });
    return true;
  }
}
