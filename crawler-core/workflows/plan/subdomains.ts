import type { Context } from '../../crawl/context.ts';
import { scan } from '../../model/tables.ts';
import { subdomainsOf } from '../judge/inventory.ts';

/** A spider trap can invent any number of subdomains. */
const MAX_LOOKUPS = 1000;

/** Looks up the addresses of the subdomains that the crawl has come across. It connects to none. */
export async function locateSubdomains({ ports, options, state, scope, extras: { domain } }: Context): Promise<void> {
  if (!domain) return;
  const names = new Set<string>();
  for await (const visits of scan(ports.store, 'visits')) {
    for (const host of visits.flatMap((visit) => subdomainsOf(visit, domain))) {
      if (options.external !== 'block' || scope.audits(host)) names.add(host.replace(/:\d+$/, ''));
    }
  }
  const locate = async (name: string): Promise<[string, string[]]> => [
    name,
    (await ports.transport.resolve(name)).toSorted(),
  ];
  state.addresses = await Promise.all([...names].sort().slice(0, MAX_LOOKUPS).map(locate));
}
