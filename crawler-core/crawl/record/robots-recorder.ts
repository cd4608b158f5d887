import { isSuccess } from '../../model/head.ts';
import { LIMITS } from '../../model/limits.ts';
import type { RobotsTask } from '../../model/task.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Context } from '../context.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';
import { mayLeaveFor } from '../frontier/refusals.ts';

export function recordRobots(task: RobotsTask, { reply, redirect, text = '' }: FetchResult, context: Context): void {
  const { robots, frontier, scope, options } = context;
  if (reply.kind === 'guarded') return;
  const isRoot = scope.isRoot(hostOf(task.origin));
  const isFollowed = isRoot || scope.follows(`${task.origin}/`);
  if (redirect) {
    const mayFollow = task.hops < LIMITS.robotsRedirects && !redirect.malformed && mayLeaveFor(redirect.url, context);
    if (mayFollow) frontier.add({ ...task, url: redirect.url, hops: task.hops + 1, attempt: 0 });
  } else if (reply.kind === 'answer' && isSuccess(reply.status)) {
    // Drop a cut-off last line, since half of `Disallow: /private` may read `Disallow: /`.
    robots.learn(task.origin, reply.cut ? text.slice(0, text.lastIndexOf('\n') + 1) : text);
    // The rules that never came may forbid anything.
    const brokeOff = reply.cut === 'broken' || reply.cut === 'timeout';
    if (brokeOff && options.mode === 'crawl' && isFollowed) robots.markUnavailable(task.origin);
  } else if ((reply.kind === 'failure' || reply.status >= 500 || reply.status === 429) && options.mode === 'crawl') {
    // Asking for one link's status is not crawling, and links into a host that is down may well be broken.
    // With no answer at all, the start URL's own request will tell what is wrong with the host.
    if (isRoot && reply.kind === 'answer') robots.close(task.origin);
    else if (isFollowed) robots.markUnavailable(task.origin);
  }
}
