import type { Clock } from './ports.ts';

export const systemClock: Clock = {
  // Monotonic and finer than a millisecond, so that no pause comes out short.
  now: () => performance.timeOrigin + performance.now(),
  after(ms, run) {
    // biome-ignore lint/style/noRestrictedGlobals: this is the port that the rest of the core uses
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};
