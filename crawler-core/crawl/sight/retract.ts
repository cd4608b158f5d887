import { fromTheStart, type ViewTask } from '../../model/task.ts';
import { keyOf, type StoredView, VISITOR_RENDER } from '../../model/views.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Context } from '../context.ts';
import type { TaskQueue } from '../frontier/task-queue.ts';
import type { Result } from './recent.ts';

/** Says whether there was such a visit. */
async function forgetVisit(urlId: number, isPage: boolean, { buffer, state }: Context): Promise<boolean> {
  const visit = await buffer.read('visits', urlId);
  if (visit?.outcome !== 'answered' && visit?.outcome !== 'failed') return false;
  buffer.delete('visits', urlId);
  buffer.deleteParsed(urlId);
  state.counts.checked--;
  if (visit.outcome === 'failed' || visit.status >= 400) state.counts.failed--;
  if (isPage) state.counts.pages--;
  const host = hostOf(visit.url);
  if (isPage && state.pagesByHost[host]) state.pagesByHost[host]--;
  return true;
}

async function forgetView({ subject, want: viewRequest }: ViewTask, { buffer }: Context): Promise<void> {
  const others = (views: StoredView[] = []): StoredView[] => views.filter((view) => keyOf(view) !== keyOf(viewRequest));
  if (typeof subject === 'number')
    buffer.put('looks', { id: subject, looks: others((await buffer.read('looks', subject))?.looks) });
  else buffer.put('probes', { id: subject, looks: others((await buffer.read('probes', subject))?.looks) });
}

/** Deletes what was recorded of an answer that was not the site's own, and queues its request again. */
export async function retract({ task, isPage = false }: Result, context: Context, queue: TaskQueue): Promise<void> {
  const again = { ...fromTheStart(task), retractions: (task.retractions ?? 0) + 1 };
  if (again.kind === 'sitemap') return queue.add(again);
  if (again.kind === 'visit') {
    // The stored copy is gone, so "not modified" would be no answer.
    if (await forgetVisit(again.urlId, isPage, context)) queue.add({ ...again, stored: undefined });
    return;
  }
  const { subject, want: viewRequest, url, retractions } = again;
  const visit = typeof subject === 'number' ? await context.buffer.read('visits', subject) : undefined;
  // A visitor's render has been merged into its page, so the page is read anew and will be rendered in its turn.
  if (keyOf(viewRequest) === keyOf(VISITOR_RENDER) && visit?.outcome === 'answered') {
    const { id: urlId, depth } = visit;
    await forgetVisit(urlId, true, context);
    return queue.add({ kind: 'visit', url, urlId, depth, priority: depth, hops: 0, retractions });
  }
  await forgetView(again, context);
  queue.add(again);
}
