import type { Dispatcher } from 'undici';
import { type Answer, type Head, type HttpRequest, joinBytes, toHead } from '../../crawler-core/model/index.ts';
import { unpack } from './decompress.ts';
import { codedError } from './failures.ts';

/** An unwanted body this small is cheaper to read than a new connection is to open. */
const DRAIN = { bytes: 64 * 1024, ms: 250 };

/** This is Chrome's limit. */
export const MAX_HEADER_BYTES = 256 * 1024;

export type ReceiveLimits = Pick<HttpRequest, 'timeoutMs' | 'bodyLimit'>;

export function* linesOf(headers: Record<string, string | string[] | undefined>): Generator<[string, string]> {
  for (const name in headers) {
    const values = headers[name] ?? [];
    if (typeof values === 'string') yield [name, values];
    else for (const value of values) yield [name, value];
  }
}

/**
 * Sends one request and decompresses its response. Rejects if no headers came, or if `signal` aborts. It uses undici's
 * callbacks, which cost a third of what its streams do.
 */
export function receive(
  dispatcher: Dispatcher,
  options: Dispatcher.DispatchOptions,
  limits: ReceiveLimits,
  signal: AbortSignal,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const chunks: Uint8Array[] = [];
    let size = 0;
    let limit = 0;
    let isOver = false;
    let head: Head | undefined;
    let controller: Dispatcher.DispatchController | undefined;

    const finish = (cut?: Answer['cut'], error?: unknown): void => {
      if (isOver) return;
      isOver = true;
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      if (cut) controller?.abort(codedError('ABORTED'));
      if (head && !signal.aborted) {
        const body = joinBytes(chunks, limit);
        resolve(
          unpack(Object.assign(head, { kind: 'answer' as const, body, cut: limit > 0 ? cut : undefined }), limit),
        );
      } else reject(error);
    };
    const stop = (): void => finish('broken', signal.reason);
    let timer = setTimeout(() => finish('timeout', codedError('ETIMEDOUT')), limits.timeoutMs);
    signal.addEventListener('abort', stop);

    dispatcher.dispatch(options, {
      onRequestStart(given) {
        controller = given;
        // The request timed out or was aborted while it was connecting.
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
