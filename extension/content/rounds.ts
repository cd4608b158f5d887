import { runInSlices } from '../slices.ts';

/** A round starts at the next frame, lest a feed scroll past unread. After a costly one, the page gets a rest. */
const MAX_REST_MS = 50;

/** Reading styles before the browser has worked them out would make it do that for all new content in one go. */
function nextFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    // What is out of sight gets no frames.
    setTimeout(resolve, document.hidden ? 0 : 500);
  });
}

/** Gives a function that runs one round after another while there is work, unless that is already happening. */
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
