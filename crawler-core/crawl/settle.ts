/** Decides what becomes of a finished request: it is retried, recorded, or held back until its host recovers. */
import { obstacleIn } from '../model/sight.ts';
import type { RobotsTask, StoredTask, Task, ViewTask } from '../model/task.ts';
import { hostOf } from '../urls/web-url.ts';
import { isCrawledHost } from './context.ts';
import type { FetchResult } from './fetch/fetch-task.ts';
import type { RenderResult } from './fetch/render.ts';
import { asksForLongWait, retryOf } from './fetch/retry.ts';
import { recordRender } from './record/render-recorder.ts';
import { recordRobots } from './record/robots-recorder.ts';
import { recordSitemap } from './record/sitemap-recorder.ts';
import { recordViewHop } from './record/view-recorder.ts';
import { isFollowedPage, recordVisit } from './record/visit-recorder.ts';
import type { RunningCrawl } from './running-crawl.ts';
import { dropsCookie } from './sight/sign-out.ts';
import { summarizeFetch, summarizeRender } from './sight/summary.ts';

export async function settleFetch(task: Task, result: FetchResult, now: number, crawl: RunningCrawl): Promise<void> {
  const { frontier, sight, stalledHosts, givenUpHosts } = crawl;
  if (task.kind === 'canary') return sight.onCanaryAnswer(task, result);
  if (task.kind === 'robots') return settleRobots(task, result, now, crawl);
  if (sight.parkIfDown(task)) return;
  const { reply, startedAt, ms } = result;
  const host = hostOf(task.url);
  if (task.kind === 'visit' && !isCrawledHost(host, crawl) && stalledHosts.observe(host, result))
    givenUpHosts.add(host);

  const retry = retryOf(task, result, now);
  if (retry) frontier.add(retry.task, retry.delayMs);
  const isRecorded = !retry && (await record(task, result, crawl));
  // A view's redirect, a refused HEAD and a request that was never sent say nothing about the host's health.
  const isEvidence = isRecorded || (retry !== undefined && !(task.kind === 'visit' && task.head));
  if (!isEvidence || reply.kind === 'guarded') return;
  const observation = {
    task,
    summary: summarizeFetch(task, result),
    startedAt,
    endedAt: startedAt + ms,
    dropsCookie: dropsCookie(reply),
    isRecorded,
    isPage: task.kind === 'visit' && isFollowedPage(task, result, crawl),
  };
  sight.observe(observation, asksForLongWait(result));
}

export async function settleRender(
  task: ViewTask,
  result: RenderResult,
  startedAt: number,
  crawl: RunningCrawl,
): Promise<void> {
  if (crawl.sight.parkIfDown(task)) return;
  await recordRender(task, result, crawl);
  if (result.rendering.kind === 'unavailable') return;
  const endedAt = crawl.ports.clock.now();
  crawl.sight.observe({ task, summary: summarizeRender(task, result), startedAt, endedAt, isRecorded: true });
}

/** Returns whether the task is done. */
async function record(task: StoredTask, result: FetchResult, crawl: RunningCrawl): Promise<boolean> {
  switch (task.kind) {
    case 'look':
      if (task.trial) await crawl.traps.onProbeAnswer(task, result);
      return recordViewHop(task, result, crawl);
    case 'sitemap':
      await recordSitemap(task, result, crawl);
      return true;
    case 'visit':
      if (isFollowedPage(task, result, crawl) && !crawl.budget.hasRoom()) return false;
      await recordVisit(task, result, crawl);
      return true;
  }
}

function settleRobots(task: RobotsTask, result: FetchResult, now: number, crawl: RunningCrawl): void {
  const host = hostOf(task.url);
  // Only an audited host's robots.txt is retried.
  const retry = crawl.scope.audits(host) ? retryOf(task, result, now) : undefined;
  const cause =
    result.status === null || result.status >= 429
      ? obstacleIn({ ...result, cause: result.reply.kind === 'failure' ? result.reply.cause : undefined })
      : undefined;
  if (retry) crawl.frontier.add(retry.task, retry.delayMs);
  // If a host that served pages before is down, stop, rather than skip the host or assume that it has no rules.
  else if (cause && crawl.sight.hasServed(host)) crawl.stop({ kind: 'refused', host, cause });
  else recordRobots(task, result, crawl);
}
