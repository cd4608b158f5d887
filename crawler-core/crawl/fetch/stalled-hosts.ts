import type { FetchResult } from './fetch-task.ts';
import { asksForLongWait } from './retry.ts';

/** How long another site may time out or answer 429 before its links are skipped. */
const MAX_STALL_MS = 120_000;

/** Finds the other sites that only stall, and would hold up the crawl without end. */
export class StalledHosts {
  readonly #stalledSince = new Map<string, number>();

  /** Call it for every attempt. Returns whether to give up on the host. */
  observe(host: string, fetchResult: FetchResult): boolean {
    const { status, startedAt, reply } = fetchResult;
    const since = this.#stalledSince.get(host);
    if (status !== 429 && !(reply.kind === 'failure' && reply.cause === 'timeout')) this.#stalledSince.delete(host);
    else if (since === undefined) this.#stalledSince.set(host, startedAt);
    else return startedAt - since > MAX_STALL_MS || asksForLongWait(fetchResult);
    return false;
  }
}
