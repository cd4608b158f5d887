/** A slice stays well under the 50 ms of a long task, even on a machine several times slower. */
const SLICE_MS = 6;

/** Yields to the event loop. It uses no timer, since a hidden tab gets only one a second. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs work that yields wherever it may be paused, and lets the page have its turn in between. */
export async function runInSlices<Result>(
  work: Iterator<void, Result>,
  signal: AbortSignal,
): Promise<Result | undefined> {
  for (await nextTask(); !signal.aborted; await nextTask()) {
    const end = performance.now() + SLICE_MS;
    while (performance.now() < end) {
      const step = work.next();
      if (step.done) return step.value;
    }
  }
  return undefined;
}

/** Calls `run` once, `ms` after the first of any number of calls. */
export function batched(ms: number, run: () => void, signal: AbortSignal): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      if (!signal.aborted) run();
    }, ms);
  };
}
