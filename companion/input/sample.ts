import { setTimeout } from 'node:timers/promises';
import { extractUrls } from '../../crawler-core/urls/index.ts';
import type { Line } from './lines.ts';

const MOST_LINES = 300;
/** How long the first URL of a slow pipe waits for more lines. */
const PATIENCE_MS = 250;

const mayHoldUrl = ({ text }: Line): boolean =>
  /(?:^|[\s",;])\/\S/.test(text) || extractUrls(text, { mode: 'aggressive' }).length > 0;

/** The first lines, and all the batches again from the start. */
export async function takeSample(
  source: AsyncGenerator<Line[]>,
): Promise<{ sample: Line[]; batches: AsyncIterable<Line[]> }> {
  let taken: Line[] = [];
  let next = source.next();
  let deadline: Promise<undefined> | undefined;
  while (taken.length < MOST_LINES && !taken.at(-1)?.window) {
    const result = await (deadline ? Promise.race([next, deadline]) : next);
    if (!result || result.done) break;
    taken = taken.concat(result.value);
    next = source.next();
    if (!deadline && result.value.some(mayHoldUrl)) deadline = setTimeout(PATIENCE_MS, undefined, { ref: false });
  }
  // A failure is thrown where the batches are read, which may be much later.
  next.catch(() => {});

  async function* batches(): AsyncGenerator<Line[]> {
    yield taken;
    const { done, value } = await next;
    if (!done) yield value;
    yield* source;
  }
  return { sample: taken.slice(0, MOST_LINES), batches: batches() };
}
