import { systemClock } from './system-clock.ts';

/** Runs `work` with a signal that aborts after `ms` or when `signal` does. Rejects if `signal` aborts. */
export async function withDeadline<Result>(
  ms: number,
  signal: AbortSignal,
  work: (deadline: AbortSignal) => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted();
  // Not `AbortSignal.any`: in Node 20 each one stays referenced for as long as `signal` lives.
  const deadline = new AbortController();
  const abort = (): void => deadline.abort();
  const cancel = systemClock.after(ms, abort);
  signal.addEventListener('abort', abort);
  try {
    const result = await work(deadline.signal);
    signal.throwIfAborted();
    return result;
  } finally {
    cancel();
    signal.removeEventListener('abort', abort);
  }
}

/** Gives up on `promise` when `signal` aborts. */
export function orAbort<Result>(promise: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    promise.then(resolve, reject);
    if (signal.aborted) reject(signal.reason);
    else signal.addEventListener('abort', () => reject(signal.reason), { once: true });
  });
}
