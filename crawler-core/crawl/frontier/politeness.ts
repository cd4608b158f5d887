import type { HostLimits } from '../../model/ports.ts';

const FIRST_BACK_OFF_MS = 100;
const MAX_BACK_OFF_MS = 1000;
/** A host counts as slowing when a response takes `SLOW_FACTOR` times its best time, and more than `SLOW_MS`. */
const SLOW_FACTOR = 4;
const SLOW_MS = 1000;

/** Limits the connections and request rate for one host. It backs off when the host struggles, and recovers slowly. */
export class Politeness {
  readonly #limits: () => HostLimits;
  #active = 0;
  #allowedConnections = Number.POSITIVE_INFINITY;
  #lastTraffic = Number.NEGATIVE_INFINITY;
  #lastLease = Number.NEGATIVE_INFINITY;
  #quietUntil = 0;
  #backOffMs = 0;
  #typicalMs: number | undefined;
  #bestMs = Number.POSITIVE_INFINITY;

  /** `limits` is called each time, since robots.txt and redirects change a host's limits. */
  constructor(limits: () => HostLimits) {
    this.#limits = limits;
  }

  /** When the next request may start. Infinity while all the allowed connections are in use. */
  get readyAt(): number {
    const { connections, pauseMs } = this.#limits();
    if (this.#active >= Math.min(connections, Math.floor(this.#allowedConnections))) return Number.POSITIVE_INFINITY;
    return Math.max(this.#quietUntil, Math.max(this.#lastTraffic, this.#lastLease) + pauseMs);
  }

  start(now: number): void {
    this.#active++;
    this.#lastLease = now;
  }

  finish(now: number, feedback: Feedback): void {
    this.#active--;
    if (feedback.kind === 'unsent') {
      if (this.#active === 0) this.#lastLease = this.#lastTraffic;
      return;
    }
    // The pause is also counted from each response, so that the server never sees a shorter one.
    this.#lastTraffic = now;
    const allowedConnections = Math.min(this.#allowedConnections, this.#limits().connections);
    if (feedback.kind === 'throttled') {
      this.#allowedConnections = Math.max(1, allowedConnections / 2);
      this.#backOffMs = Math.min(MAX_BACK_OFF_MS, this.#backOffMs * 2 || FIRST_BACK_OFF_MS);
      this.#quietUntil = Math.max(this.#quietUntil, now + Math.max(feedback.waitMs ?? 0, this.#backOffMs));
    } else {
      this.#backOffMs = 0;
      this.#allowedConnections = this.#isSlowing(feedback.ms)
        ? Math.max(1, allowedConnections - 0.5)
        : allowedConnections + 1 / allowedConnections;
    }
  }

  #isSlowing(ms: number): boolean {
    this.#typicalMs = 0.8 * (this.#typicalMs ?? ms) + 0.2 * ms;
    // The best time creeps up, so that a host whose pages are simply slow gets its connections back.
    this.#bestMs = Math.min(this.#bestMs * 1.02 + 1, this.#typicalMs);
    return Math.min(ms, this.#typicalMs) > Math.max(SLOW_MS, SLOW_FACTOR * this.#bestMs);
  }
}

/** How the host coped with a request. */
export type Feedback = { kind: 'unsent' } | { kind: 'served'; ms: number } | { kind: 'throttled'; waitMs?: number };
