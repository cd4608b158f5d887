import type { Context } from '../../crawl/context.ts';
import type { TaskQueue } from '../../crawl/frontier/task-queue.ts';
import { scan, type Visit } from '../../model/tables.ts';
import { loadTargets, MAX_REPEATS, mayBeCookieGate, redirectOf } from '../../profile/targets.ts';

/**
 * Some sites send a new visitor away for a cookie and then back, which looks like a loop when each URL is asked for
 * once. So a redirect is asked for again if it is in a loop that sets cookies, or if the crawl has more cookies for it.
 */
export async function askPastCookieGates({ visitor, ports, buffer }: Context, queue: TaskQueue): Promise<void> {
  const again = new Map<number, Visit>();
  for await (const visits of scan(ports.store, 'visits')) {
    for (const target of (await loadTargets(ports.store, visits.filter(redirectOf))).values()) {
      const [first] = target.chain;
      const redirect = first && redirectOf(first);
      if (redirect?.via === 'http' && visitor.cookies.get(target.url).length > redirect.cookies && first)
        again.set(first.id, first);
      if (mayBeCookieGate(target)) for (const hop of target.chain) again.set(hop.id, hop);
    }
  }
  for (const visit of again.values()) {
    const repeats = redirectOf(visit)?.repeats ?? 0;
    if (visit.outcome !== 'answered' || repeats >= MAX_REPEATS) continue;
    const { id, url, depth } = visit;
    buffer.delete('visits', id);
    queue.add({ kind: 'visit', url, urlId: id, depth, priority: depth, hops: 0, repeats: repeats + 1 });
  }
}
