import { BATCH } from '../../model/tables.ts';
import { type NewTask, type Task, urgent } from '../../model/task.ts';
import { hostOf, originOf } from '../../urls/web-url.ts';
import type { Context } from '../context.ts';

/** Further tasks wait in the store, in the order that they were found. */
const MAX_IN_FRONTIER = 50_000;

/** The queue of stored tasks. It loads the oldest into the frontier, after a request for their origin's robots.txt. */
export class TaskQueue {
  readonly #context: Context;
  readonly #origins = new Set<string>();
  /** Every task up to this id has been given to the frontier. */
  #loadedUpTo = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  add(fields: NewTask): void {
    const { state, buffer, frontier, ports } = this.#context;
    if (ports.mayQueue?.(fields) === false) return;
    const task = Object.assign(fields, { id: state.nextTaskId++, attempt: 0 });
    buffer.put('tasks', task);
    state.counts.queued++;
    if (this.#loadedUpTo === task.id - 1 && frontier.size < MAX_IN_FRONTIER) this.#load(task);
  }

  finish(task: Task): void {
    this.#context.buffer.deleteTask(task.id);
    this.#context.state.counts.queued--;
  }

  /** Loads stored tasks once the frontier runs low. */
  async refill(): Promise<void> {
    const { state, buffer, frontier, ports } = this.#context;
    if (this.#loadedUpTo === state.nextTaskId - 1 || frontier.size > MAX_IN_FRONTIER / 2) return;
    await buffer.settle();
    while (frontier.size < MAX_IN_FRONTIER && this.#loadedUpTo < state.nextTaskId - 1) {
      const tasks = await ports.store.list('tasks', BATCH, this.#loadedUpTo);
      for (const task of tasks) this.#load(task);
      if (tasks.length === 0) this.#loadedUpTo = state.nextTaskId - 1;
    }
  }

  #load(task: Task): void {
    this.#loadedUpTo = task.id;
    this.schedule(task);
  }

  /** Gives the frontier a task, or a stored task's next hop. */
  schedule(task: Task): void {
    const { frontier, options, scope, ports } = this.#context;
    const origin = originOf(task.url);
    if (task.kind !== 'sitemap' && !this.#origins.has(origin)) {
      this.#origins.add(origin);
      const host = hostOf(task.url);
      void ports.transport.resolve(new URL(origin).hostname);
      // Even when its rules are ignored, an audited host's robots.txt names its sitemaps.
      if (!options.ignoreRobots || (options.mode === 'crawl' && scope.audits(host))) {
        frontier.add({ ...urgent(`${origin}/robots.txt`, host), kind: 'robots', origin });
      }
    }
    frontier.add(task);
  }
}
