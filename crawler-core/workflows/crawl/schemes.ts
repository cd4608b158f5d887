import type { Transport } from '../../model/ports.ts';
import { isOwnFailure } from '../../model/sight.ts';
import { batches } from '../../model/tables.ts';
import { hasScheme, originOf, parseTypedUrl } from '../../urls/web-url.ts';
import { sendPreflight } from './preflight.ts';

const TIMEOUT_MS = 5000;

async function lacksHttps(origin: string, transport: Transport): Promise<boolean> {
  const reply = await sendPreflight(transport, { url: `${origin}/robots.txt`, method: 'HEAD', timeoutMs: TIMEOUT_MS });
  return reply.kind === 'failure' && reply.cause !== 'dns' && !isOwnFailure(reply.cause);
}

/** Like an address bar, gives a URL typed without a scheme https, or http if its host has no https. */
export async function withSchemes(typed: string[], transport: Transport): Promise<string[]> {
  const addresses = typed.map((text) => {
    const url = parseTypedUrl(text);
    return { url, guessed: !hasScheme(text) && url.startsWith('https:') };
  });
  const plain = new Set<string>();
  const origins = new Set(addresses.filter(({ guessed }) => guessed).map(({ url }) => originOf(url)));
  for (const batch of batches([...origins])) {
    await Promise.all(batch.map(async (origin) => (await lacksHttps(origin, transport)) && plain.add(origin)));
  }
  return addresses.map(({ url, guessed }) =>
    guessed && plain.has(originOf(url)) ? url.replace('https', 'http') : url,
  );
}
