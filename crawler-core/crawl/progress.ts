import type { Progress } from '../model/progress.ts';
import type { Visit } from '../model/tables.ts';
import type { VisitTask } from '../model/task.ts';
import type { Context } from './context.ts';

/** The pace is measured over about this long, and nothing is said of a shorter crawl. */
const WINDOW_MS = 10_000;
const BROKEN_LINKS_SHOWN = 5;

/** Works out how long the remaining requests will take, at the recent pace. */
export class TimeLeft {
  #startedAt: number;
  #requests = 0;
  #msEach: number | undefined;

  constructor(now: number) {
    this.#startedAt = now;
  }

  /** Counts one request as done, and returns the seconds that `remaining` more will take. */
  after(now: number, remaining: number): number | undefined {
    this.#requests++;
    if (now - this.#startedAt >= WINDOW_MS) {
      const msEach = (now - this.#startedAt) / this.#requests;
      this.#msEach = (msEach + (this.#msEach ?? msEach)) / 2;
      this.#startedAt = now;
      this.#requests = 0;
    }
    return this.#msEach === undefined ? undefined : Math.round((this.#msEach * remaining) / 1000);
  }
}

/** What the audits can tell of a crawl before it ends. */
export interface Forecast {
  /** About how many requests they will add, once this many pages are read. */
  requestsToCome(pages: number): number;
  /** Whether a URL that is gone can be shown as a finding already. */
  isSurelyBroken(visit: Visit): boolean;
}

export class ProgressMeter {
  readonly #context: Context;
  readonly #forecast: Forecast;
  readonly #timeLeft: TimeLeft;
  #broken: Progress['broken'];

  constructor(context: Context, forecast: Forecast) {
    this.#context = context;
    this.#forecast = forecast;
    this.#timeLeft = new TimeLeft(context.ports.clock.now());
  }

  /** Counts the request for `current` as done. */
  after(current: string): Progress {
    const { state, options, ports } = this.#context;
    const { pages, checked, queued, failed } = state.counts;
    const pageShare = pages / Math.max(1, checked);
    const allPages = Math.min(pages + queued * pageShare, options.maxPages ?? Number.POSITIVE_INFINITY);
    const visits = allPages === options.maxPages && pages < allPages ? (allPages - pages) / pageShare : queued;
    const secondsLeft = this.#timeLeft.after(ports.clock.now(), visits + this.#forecast.requestsToCome(allPages));
    return { phase: 'crawling', pages, checked, queued, failed, current, secondsLeft, broken: this.#broken };
  }

  /** Takes a recorded visit whose URL answered that it is gone. */
  async noteGone({ urlId, url, hops }: VisitTask, status: number): Promise<void> {
    // A redirect's finding is about the URL that was linked.
    const visit = hops === 0 && (await this.#context.buffer.read('visits', urlId));
    if (!visit || !this.#forecast.isSurelyBroken(visit)) return;
    const { count = 0, latest = [] } = this.#broken ?? {};
    this.#broken = { count: count + 1, latest: [...latest, { url, status }].slice(-BROKEN_LINKS_SHOWN) };
  }
}
