import TinyQueue from 'tinyqueue';
import type { Clock, HostLimits } from '../../model/ports.ts';
import type { Task } from '../../model/task.ts';
import { hostOf } from '../../urls/web-url.ts';
import { type Feedback, Politeness } from './politeness.ts';

interface HostQueue {
  politeness: Politeness;
  /** Tasks that the host's other tasks must wait for, such as its robots.txt. */
  urgent: TinyQueue<Task>;
  ordinary: TinyQueue<Task>;
  /** How many unfinished tasks block this host's `ordinary` queue. */
  holders: number;
  /** Whether the heap has an entry for this host. */
  scheduled: boolean;
}

const byPriority = (a: Task, b: Task): number => a.priority - b.priority || a.id - b.id;
const byTime = (a: { at: number }, b: { at: number }): number => a.at - b.at;

/**
 * A Mercator frontier: each host has its own priority queue, and a heap holds the time at which each host may next get
 * a request. A host with a task and a free connection is always in the heap, at or before the time when it is ready.
 * Calls to `lease` must not overlap.
 */
export class Frontier {
  readonly #clock: Clock;
  readonly #limitsOf: (host: string) => HostLimits;
  readonly #hosts = new Map<string, HostQueue>();
  readonly #ready = new TinyQueue<{ at: number; host: HostQueue }>([], byTime);
  readonly #delayed = new TinyQueue<{ at: number; task: Task }>([], byTime);
  #size = 0;
  #wake: (() => void) | undefined;

  constructor(clock: Clock, limitsOf: (host: string) => HostLimits) {
    this.#clock = clock;
    this.#limitsOf = limitsOf;
  }

  /** Tasks added and not yet completed. */
  get size(): number {
    return this.#size;
  }

  add(task: Task, delayMs = 0): void {
    this.#size++;
    if (task.holds) this.#host(task.holds).holders++;
    if (delayMs > 0) this.#delayed.push({ at: this.#clock.now() + delayMs, task });
    else this.#enqueue(task);
    this.#wake?.();
  }

  /** Waits for a task. Returns undefined once every task is complete, or when `signal` aborts. */
  async lease(signal: AbortSignal): Promise<Task | undefined> {
    while (this.#size > 0 && !signal.aborted) {
      const task = this.#take(this.#clock.now());
      if (task) return task;
      await this.#nextChange(signal);
    }
    return undefined;
  }

  /** Frees the task’s connection. Call it once for each lease. */
  release(task: Task, feedback: Feedback): void {
    const host = this.#host(hostOf(task.url));
    host.politeness.finish(this.#clock.now(), feedback);
    this.#schedule(host);
    this.#wake?.();
  }

  /** Marks a task as done. Add its follow-up tasks first, or the frontier may appear to be empty. */
  complete(task: Task): void {
    this.#size--;
    if (task.holds) {
      const held = this.#host(task.holds);
      held.holders--;
      this.#schedule(held);
    }
    this.#wake?.();
  }

  #take(now: number): Task | undefined {
    for (let due = this.#delayed.peek(); due && due.at <= now; due = this.#delayed.peek()) {
      this.#delayed.pop();
      this.#enqueue(due.task);
    }
    for (let next = this.#ready.peek(); next && next.at <= now; next = this.#ready.peek()) {
      this.#ready.pop();
      const { host } = next;
      host.scheduled = false;
      const task = host.politeness.readyAt <= now ? this.#openQueue(host).pop() : undefined;
      if (task) host.politeness.start(now);
      this.#schedule(host);
      if (task) return task;
    }
    return undefined;
  }

  #openQueue(host: HostQueue): TinyQueue<Task> {
    return host.holders > 0 || host.urgent.length > 0 ? host.urgent : host.ordinary;
  }

  #enqueue(task: Task): void {
    const host = this.#host(hostOf(task.url));
    (task.holds ? host.urgent : host.ordinary).push(task);
    this.#schedule(host);
  }

  #schedule(host: HostQueue): void {
    if (host.scheduled || this.#openQueue(host).length === 0) return;
    const at = host.politeness.readyAt;
    if (at === Number.POSITIVE_INFINITY) return;
    host.scheduled = true;
    this.#ready.push({ at, host });
  }

  /** Resolves when a task is added or completed, or when the next one falls due. */
  #nextChange(signal: AbortSignal): Promise<void> {
    const at = Math.min(...[this.#ready, this.#delayed].map((heap) => heap.peek()?.at ?? Number.POSITIVE_INFINITY));
    return new Promise((resolve) => {
      const wake = (): void => {
        cancel?.();
        signal.removeEventListener('abort', wake);
        this.#wake = undefined;
        resolve();
      };
      const cancel = Number.isFinite(at) ? this.#clock.after(Math.max(0, at - this.#clock.now()), wake) : undefined;
      signal.addEventListener('abort', wake);
      this.#wake = wake;
    });
  }

  #host(name: string): HostQueue {
    let host = this.#hosts.get(name);
    if (!host) {
      const urgent = new TinyQueue<Task>([], byPriority);
      const ordinary = new TinyQueue<Task>([], byPriority);
      host = { politeness: new Politeness(() => this.#limitsOf(name)), urgent, ordinary, holders: 0, scheduled: false };
      this.#hosts.set(name, host);
    }
    return host;
  }
}
