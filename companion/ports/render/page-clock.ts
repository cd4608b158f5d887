/**
 * Lets the renderer fast-forward a page's timers. It runs before the page's scripts, as source text, so it can use
 * nothing from outside itself. Timers also keep running in real time. Each call of `window[Symbol.for(key)]` advances
 * the clock to the next timers and runs them. It returns true once no timer is due soon and the DOM is idle.
 */
export function installPageClock(key: string): void {
  /** How far the clock may be moved in all. Redirects wait a few seconds; sessions take minutes to expire. */
  const MAX_SKIP_MS = 6000;
  /** A countdown ticks each second, for up to ten. Faster timers animate, and would cost many more calls. */
  const COUNTDOWN = { minDelayMs: 900, maxSkipMs: 11_000 };
  /** Timers this close to each other run in one call. Between calls, their requests are waited for. */
  const TIMER_BATCH_MS = 100;
  const MAX_TIMERS_PER_BATCH = 100;
  const MIN_DELAY_MS = 4;
  const DOM_IDLE_MS = 40;
  /** Some pages never stop changing. */
  const MAX_IDLE_CHECKS = 10;

  const {
    setTimeout: after,
    clearTimeout: cancel,
    requestAnimationFrame: onFrame,
    MutationObserver: Observer,
  } = window;
  const realNow = performance.now.bind(performance);
  const timers = new Map<number, { due: number; maxSkip: number; every?: number; run(): void }>();
  let skipped = 0;
  const now = (): number => realNow() + skipped;

  // The wrappers are proxies, so that a page which prints them still sees native code.
  const wrap = <Owner, Name extends keyof Owner>(
    owner: Owner,
    name: Name,
    handler: ProxyHandler<() => number>,
  ): void => {
    owner[name] = new Proxy(owner[name] as () => number, handler) as Owner[Name];
  };
  for (const name of ['setTimeout', 'setInterval'] as const) {
    wrap(window, name, {
      apply(schedule, _this, [handler, ms, ...args]) {
        const delay = Math.max(Number(ms) || 0, 0);
        const every = name === 'setInterval' ? Math.max(delay, MIN_DELAY_MS) : undefined;
        const run = (): void => {
          if (every) timer.due = now() + every;
          else timers.delete(id);
          if (typeof handler === 'function') handler.apply(window, args);
          // biome-ignore lint/security/noGlobalEval: this is what a timer does with a string.
          else window.eval(String(handler));
        };
        const maxSkip = delay < COUNTDOWN.minDelayMs ? MAX_SKIP_MS : COUNTDOWN.maxSkipMs;
        const timer = { due: now() + delay, maxSkip, every, run };
        const id: number = Reflect.apply(schedule, window, [run, ms]);
        timers.set(id, timer);
        return id;
      },
    });
  }
  for (const name of ['clearTimeout', 'clearInterval'] as const) {
    wrap(window, name, {
      apply(_clear, _this, [id]) {
        timers.delete(Number(id));
        cancel(id);
      },
    });
  }
  wrap(performance, 'now', { apply: now });
  wrap(Date, 'now', { apply: (real) => real() + Math.round(skipped) });
  wrap(window, 'Date', {
    construct: (real, args, target) => Reflect.construct(real, args.length > 0 ? args : [Date.now()], target),
  });

  const nextTimer = (): number | undefined => {
    let next: number | undefined;
    let earliest = Number.POSITIVE_INFINITY;
    for (const [id, { due, maxSkip }] of timers) {
      if (due >= earliest || skipped >= maxSkip || due >= realNow() + maxSkip) continue;
      next = id;
      earliest = due;
    }
    return next;
  };

  const runTimers = async (): Promise<void> => {
    let until: number | undefined;
    for (let id = nextTimer(), count = 0; id !== undefined && count < MAX_TIMERS_PER_BATCH; id = nextTimer(), count++) {
      const timer = timers.get(id);
      until ??= (timer?.due ?? 0) + TIMER_BATCH_MS;
      if (!timer || timer.due > until) return;
      // The clock always advances, so that a chain of timers with no delay also ends.
      skipped += Math.max(timer.due - now(), MIN_DELAY_MS);
      if (!timer.every) cancel(id);
      // Each timer runs as its own task, so that its promises settle before the next one.
      await scheduler.postTask(timer.run).catch(() => {});
    }
  };

  const waitForIdleDom = async (): Promise<void> => {
    let changed = true;
    const observer = new Observer(() => {
      changed = true;
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
    for (let round = 0; changed && round < MAX_IDLE_CHECKS; round++) {
      changed = false;
      await new Promise((resolve) => {
        onFrame(() => after(resolve, DOM_IDLE_MS));
        // No frames come while a page holds back its first paint.
        after(resolve, 1000);
      });
    }
    observer.disconnect();
  };

  /** Some scripts wait for a sign of a person. A click is left out, as it could do something on the site. */
  let hasStirred = /compatible;/.test(navigator.userAgent);
  const stir = (): void => {
    hasStirred = true;
    for (const type of [navigator.maxTouchPoints > 0 ? 'touchstart' : 'mousemove', 'scroll'])
      document.body?.dispatchEvent(new Event(type, { bubbles: true }));
  };

  const { scheduler } = window as unknown as { scheduler: { postTask(task: () => void): Promise<void> } };
  Object.defineProperty(window, Symbol.for(key), {
    async value(): Promise<boolean> {
      if (!hasStirred) stir();
      if (nextTimer() === undefined) await waitForIdleDom();
      const isSettled = nextTimer() === undefined;
      await runTimers();
      return isSettled;
    },
  });
}
