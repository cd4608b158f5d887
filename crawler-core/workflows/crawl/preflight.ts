import { VISITOR_HEADERS } from '../../model/identity.ts';
import type { HttpRequest, Reply, Transport } from '../../model/ports.ts';

/**
 * Tests whether a host responds, before the crawl. It may reach private addresses, so use it only on the user's hosts.
 */
export function sendPreflight(
  transport: Transport,
  request: Pick<HttpRequest, 'url' | 'method' | 'timeoutMs' | 'viaProxy'>,
): Promise<Reply> {
  return transport.send(
    { ...request, headers: VISITOR_HEADERS, reach: 'private', bodyLimit: () => 0 },
    new AbortController().signal,
  );
}
