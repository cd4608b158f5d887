import type { Task, VisitTask } from '../../model/task.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Context } from '../context.ts';

/**
 * Enforces the page limit. A request that may return a page reserves a place, so no more are fetched than can be kept.
 * A task that gets no place stays in the store, for a resumed crawl with a higher limit.
 */
export class PageBudget {
  readonly #context: Context;
  readonly #limit: number;
  readonly #reserved = new Set<Task>();

  constructor(context: Context) {
    this.#context = context;
    this.#limit = context.options.maxPages ?? Number.POSITIVE_INFINITY;
  }

  /** True while the requests under way could use up the limit. */
  get isFullyReserved(): boolean {
    return this.#reserved.size > 0 && this.#context.state.counts.pages + this.#reserved.size >= this.#limit;
  }

  /** Returns whether the task may run. Past the limit, assets and external links are still checked. */
  reserve(task: Task): boolean {
    const { scope, state } = this.#context;
    if (task.kind === 'sitemap') return state.counts.listed < this.#limit;
    if (task.kind !== 'visit' || task.asset || task.head || task.again || !scope.follows(task.url)) return true;
    if (!this.hasRoom()) return false;
    this.#reserved.add(task);
    return true;
  }

  isHostLimitReached({ url, asset, head, again }: VisitTask): boolean {
    const { options, state, scope } = this.#context;
    if (options.maxPagesPerHost === null || asset || head || again || !scope.follows(url)) return false;
    const host = hostOf(url);
    const underWay = [...this.#reserved].filter((other) => hostOf(other.url) === host).length;
    return (state.pagesByHost[host] ?? 0) + underWay >= options.maxPagesPerHost;
  }

  release(task: Task): void {
    this.#reserved.delete(task);
  }

  hasRoom(): boolean {
    return this.#context.state.counts.pages < this.#limit;
  }
}
