import { VISITOR_HEADERS } from '../../model/identity.ts';
import type { HttpRequest, Reply, Transport } from '../../model/ports.ts';

/** Asks before the crawl whether a host answers. Only for hosts that the user named, as it may reach private ones. */
export function sendPreflight(
  transport: Transport,
  request: Pick<HttpRequest, 'url' | 'method' | 'timeoutMs' | 'viaProxy'>,
): Promise<Reply> {
  return transport.send(
    { ...request, headers: VISITOR_HEADERS, reach: 'private', bodyLimit: () => 0 },
    new AbortController().signal,
  );
}
