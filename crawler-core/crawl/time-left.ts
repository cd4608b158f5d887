/** The pace is measured over about this long, and nothing is said of a shorter crawl. */
const WINDOW_MS = 10_000;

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
