/** Lets a limited number of callers work at once, in the order in which they asked. */
export class Semaphore {
  readonly #waiting = new Set<{ limit: number; start(): void }>();
  #working = 0;

  /** Rejects if `signal` aborts before the turn comes. */
  async take<Result>(limit: number, signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    await new Promise<void>((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.delete(waiter);
        reject(signal.reason);
      };
      const start = (): void => {
        signal.removeEventListener('abort', leave);
        resolve();
      };
      const waiter = { limit, start };
      signal.addEventListener('abort', leave, { once: true });
      this.#waiting.add(waiter);
      this.#admit();
    });
    try {
      return await work();
    } finally {
      this.#working--;
      this.#admit();
    }
  }

  #admit(): void {
    for (const waiter of this.#waiting) {
      if (this.#working >= waiter.limit) return;
      this.#waiting.delete(waiter);
      this.#working++;
      waiter.start();
    }
  }
}
