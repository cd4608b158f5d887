import type { Context } from '../../crawl/context.ts';
import type { TaskQueue } from '../../crawl/frontier/task-queue.ts';
import { isInFolder } from '../../model/options.ts';
import { isGone, isOwnFailure, obstacleAt } from '../../model/sight.ts';
import { scan, type Visit } from '../../model/tables.ts';
import { hostOf, originOf } from '../../urls/web-url.ts';

function seemsDead(visit: Visit): boolean {
  if (visit.outcome === 'failed') return !isOwnFailure(visit.cause);
  return (
    visit.outcome === 'answered' &&
    visit.unjudged !== 'all' &&
    visit.status >= 400 &&
    (isGone(visit.status) || obstacleAt(visit) === 'outage')
  );
}

/** A deploy or a restart makes live pages fail for a moment, so the site's own dead links are asked for once more. */
export async function confirmDeadLinks({ ports, buffer, scope, state }: Context, queue: TaskQueue): Promise<void> {
  if (state.counts.failed === 0 || state.counts.pages === 0) return;
  for await (const visits of scan(ports.store, 'visits')) {
    for (const visit of visits.filter(seemsDead)) {
      const { id, url } = visit;
      if (visit.isConfirmed || isInFolder(url) || !scope.audits(hostOf(url))) continue;
      const depth = visit.outcome === 'answered' ? visit.depth : 1;
      buffer.delete('visits', id);
      state.counts.checked--;
      state.counts.failed--;
      queue.add({
        kind: 'visit',
        url,
        urlId: id,
        depth,
        priority: depth,
        hops: 0,
        referrer: originOf(url),
        again: true,
      });
    }
  }
}
