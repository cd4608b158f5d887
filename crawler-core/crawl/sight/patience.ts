import type { Exchange } from '../exchange.ts';
import { asksForLongWait } from '../retry.ts';

/** How long another site may time out or answer 429 before its links are left. */
const PATIENCE_MS = 120_000;

/** Knows the other sites that only stall, and would hold up the crawl without end. */
export class Patience {
  readonly #stalledSince = new Map<string, number>();

  /** Takes every try, and says whether the host is to be left. */
  runsOut(host: string, exchange: Exchange): boolean {
    const { status, startedAt, reply } = exchange;
    const since = this.#stalledSince.get(host);
    if (status !== 429 && !(reply.kind === 'failure' && reply.cause === 'timeout')) this.#stalledSince.delete(host);
    else if (since === undefined) this.#stalledSince.set(host, startedAt);
    else return startedAt - since > PATIENCE_MS || asksForLongWait(exchange);
    return false;
  }
}
