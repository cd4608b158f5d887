/** Undoes the recording of responses that turned out not to be the site's own, and queues their requests again. */
import type { Ending } from '../../model/report.ts';
import { fromTheStart } from '../../model/task.ts';
import { keyOf, VISITOR_RENDER } from '../../model/views.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Context } from '../context.ts';
import type { TaskQueue } from '../frontier/task-queue.ts';
import type { ObservedResponse } from './recent.ts';

export interface SightContext extends Context {
  queue: TaskQueue;
  stop(ending: Ending): void;
}

/** A host that keeps failing and recovering must not keep the crawl going for ever. */
const MAX_RETRACTIONS = 3;

/** Returns whether there was such a visit. */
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

async function retractOne({ task, isPage = false }: ObservedResponse, context: SightContext): Promise<void> {
  const { buffer, queue } = context;
  const again = { ...fromTheStart(task), retractions: (task.retractions ?? 0) + 1 };
  if (again.kind === 'sitemap') return queue.add(again);
  if (again.kind === 'visit') {
    // The stored copy was just deleted, so the new request must not be conditional.
    if (await forgetVisit(again.urlId, isPage, context)) queue.add({ ...again, stored: undefined });
    return;
  }
  const { subject, want: viewRequest, url, retractions } = again;
  const visit = typeof subject === 'number' ? await buffer.read('visits', subject) : undefined;
  // A visitor's render was merged into its page's visit, so the page is fetched again and rendered later.
  if (keyOf(viewRequest) === keyOf(VISITOR_RENDER) && visit?.outcome === 'answered') {
    const { id: urlId, depth } = visit;
    await forgetVisit(urlId, /* isPage */ true, context);
    return queue.add({ kind: 'visit', url, urlId, depth, priority: depth, hops: 0, retractions });
  }
  await buffer.updateViews(subject, (views) => views.filter((view) => keyOf(view) !== keyOf(viewRequest)));
  queue.add(again);
}

/** `isFinal` says that this run will not request the host again, so the limit on retractions does not apply. */
export async function retract(
  observations: ObservedResponse[],
  context: SightContext,
  { isFinal = false } = {},
): Promise<void> {
  for (const observation of observations) {
    const { isRecorded, task } = observation;
    if (isRecorded && (isFinal || (task.retractions ?? 0) < MAX_RETRACTIONS)) await retractOne(observation, context);
  }
}
