import { isInFolder, rootsOf } from '../../model/options.ts';
import type { Transport } from '../../model/ports.ts';
import { batches, type Settings } from '../../model/tables.ts';
import { type AddressSpace, outermost, spaceOf } from '../../urls/scope/address-space.ts';

const hostnamesOf = (urls: string[]): string[] => [...new Set(urls.map((url) => new URL(url).hostname))];

/** Resolved once, when the crawl is created, so that a name cannot later be pointed at a private address. */
export async function findPrivateStarts(startUrls: string[], transport: Transport): Promise<Settings['privateStarts']> {
  const locate = async (hostname: string): Promise<[string, AddressSpace]> => {
    const spelled = spaceOf(hostname);
    return [hostname, spelled === 'public' ? outermost((await transport.resolve(hostname)).map(spaceOf)) : spelled];
  };
  const located: Settings['privateStarts'] = [];
  for (const hostnames of batches(hostnamesOf(startUrls))) located.push(...(await Promise.all(hostnames.map(locate))));
  return located.filter(([, space]) => space !== 'public');
}

/**
 * Returns each host's reach: the most private address space that it may resolve to. A host that the user named may stay
 * in the space where it was found. Other private hosts are allowed only when no start URL is public, and other link-
 * local ones never. A built folder counts as public, as its links were written for the web.
 */
export function reachFor({ options, privateStarts }: Settings): (hostname: string) => AddressSpace {
  const named = new Map(privateStarts);
  const roots = rootsOf(options);
  const otherwise = named.size === hostnamesOf(roots).length && !roots.some(isInFolder) ? 'private' : 'public';
  return (hostname) => named.get(hostname) ?? otherwise;
}
