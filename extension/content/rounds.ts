import { runInSlices } from '../slices.ts';

/** After a round, the page rests as long as the round took, up to this. A longer rest would let a feed scroll by. */
const MAX_REST_MS = 50;

/** Reading styles before the browser has worked them out would make it do that for all new content in one go. */
function nextFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    // A hidden tab or frame gets no animation frames.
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
