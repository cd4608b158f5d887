import type { Dispatcher } from 'undici';
import type { Answer, Head, HttpRequest } from '../../crawler-core/model/index.ts';
import { joinBytes, toHead } from '../../crawler-core/model/index.ts';
import { unpack } from './decompress.ts';
import { codedError } from './failures.ts';

/** An unwanted body this small is cheaper to read than a new connection is to open. */
const DRAIN = { bytes: 64 * 1024, ms: 250 };

/** Chrome's limit. */
export const MAX_HEADER_BYTES = 256 * 1024;

export type ReceiveLimits = Pick<HttpRequest, 'timeoutMs' | 'bodyLimit'>;

export function* linesOf(headers: Record<string, string | string[] | undefined>): Generator<[string, string]> {
  for (const name in headers) {
    const values = headers[name] ?? [];
    if (typeof values === 'string') yield [name, values];
    else for (const value of values) yield [name, value];
  }
}

/** By undici's callbacks, which cost a third of what its streams do. */
function receiveRaw(
  dispatcher: Dispatcher,
  options: Dispatcher.DispatchOptions,
  limits: ReceiveLimits,
  signal: AbortSignal,
): Promise<{ answer: Answer; limit: number }> {
  return new Promise((resolve, reject) => {
    const chunks: Uint8Array[] = [];
    let [size, limit, isOver] = [0, 0, false];
    let head: Head | undefined;
    let controller: Dispatcher.DispatchController | undefined;

    const finish = (cut?: Answer['cut'], error?: unknown): void => {
      if (isOver) return;
      isOver = true;
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      if (cut) controller?.abort(codedError('ABORTED'));
      if (!head || signal.aborted) reject(error);
      else
        resolve({
          answer: { kind: 'answer', ...head, body: joinBytes(chunks, limit), cut: limit > 0 ? cut : undefined },
          limit,
        });
    };
    const stop = (): void => finish('broken', signal.reason);
    let timer = setTimeout(() => finish('timeout', codedError('ETIMEDOUT')), limits.timeoutMs);
    signal.addEventListener('abort', stop);

    dispatcher.dispatch(options, {
      onRequestStart(given) {
        controller = given;
        // It was given up on while it was connecting.
        if (isOver) given.abort(codedError('ABORTED'));
      },
      onResponseStart(_, status, headers) {
        if (status < 200) return;
        head = toHead(status, linesOf(headers));
        limit = limits.bodyLimit(head);
        if (limit > 0 || options.method === 'HEAD') return;
        clearTimeout(timer);
        timer = setTimeout(finish, DRAIN.ms, 'size');
      },
      onResponseData(_, chunk) {
        if (limit > 0) chunks.push(chunk);
        size += chunk.length;
        if (size > (limit || DRAIN.bytes)) finish('size');
      },
      onResponseEnd: () => finish(),
      onResponseError: (_, error) => finish('broken', error),
    });
  });
}

/** Sends one request, and unpacks its answer. Rejects if no head came, or if `signal` aborts. */
export async function receive(
  dispatcher: Dispatcher,
  options: Dispatcher.DispatchOptions,
  limits: ReceiveLimits,
  signal: AbortSignal,
): Promise<Answer> {
  const { answer, limit } = await receiveRaw(dispatcher, options, limits, signal);
  return unpack(answer, limit);
}
