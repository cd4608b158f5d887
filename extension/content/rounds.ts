import { runInSlices } from '../slices.ts';

/** After a round, scanning pauses as long as the round took, up to this. A longer pause would miss a feed's items. */
const MAX_REST_MS = 50;

/** Waits for a frame, since reading styles earlier would force the browser to compute them all at once. */
function nextFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    // A hidden tab or frame gets no animation frames, so a timer is the fallback.
    setTimeout(resolve, document.hidden ? 0 : 500);
  });
}

/** Returns a function that runs rounds for as long as there is work, unless they are already running. */
export function inRounds(
  round: () => Iterator<void>,
  hasWork: () => boolean,
  signal: AbortSignal,
): () => Promise<void> {
  let isWorking = false;
  return async () => {
    if (isWorking) return;
    isWorking = true;
    try {
      while (!signal.aborted && hasWork()) {
        await nextFrame();
        const start = performance.now();
        await runInSlices(round(), signal);
        await new Promise((resolve) => setTimeout(resolve, Math.min(MAX_REST_MS, performance.now() - start)));
      }
    } finally {
      isWorking = false;
    }
  };
}
