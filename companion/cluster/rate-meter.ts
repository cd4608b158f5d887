const WINDOW_MS = 5000;

/** Counts events. `read` returns how many came per second over the last few seconds. */
export class RateMeter {
  total = 0;
  readonly #readings = [{ at: performance.now(), total: 0 }];

  read(): number {
    const now = { at: performance.now(), total: this.total };
    while ((this.#readings[1]?.at ?? now.at) < now.at - WINDOW_MS) this.#readings.shift();
    const [oldest = now] = this.#readings;
    this.#readings.push(now);
    const perSecond = (1000 * (now.total - oldest.total)) / Math.max(1, now.at - oldest.at);
    return Math.round(10 * perSecond) / 10;
  }
}
