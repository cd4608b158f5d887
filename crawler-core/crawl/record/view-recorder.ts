/** Follows a view's redirects, and stores the result. Calls must not overlap. */
import { allText, type Facts } from '../../model/facts.ts';
import { isSuccess } from '../../model/head.ts';
import { isRobot } from '../../model/identity.ts';
import type { Hop } from '../../model/report.ts';
import { isFirstNotice, noteRobotAnswer } from '../../model/robot-wall.ts';
import { obstacleIn } from '../../model/sight.ts';
import type { SkipReason } from '../../model/skip-reasons.ts';
import { firstUrlOf, type ViewTask } from '../../model/task.ts';
import { keyOf, type ViewResult } from '../../model/views.ts';
import { formatOf } from '../../page/media-type.ts';
import { blamesVisit } from '../../text/phrases/missing.ts';
import { readsAsSpam } from '../../text/phrases/spam.ts';
import { mentionsCheck, saysBlocked, saysUnavailable } from '../../text/phrases/walls.ts';
import { isAtMost } from '../../text/words.ts';
import { acts } from '../../urls/actions/index.ts';
import { isSameSite } from '../../urls/site.ts';
import { compareText } from '../../util/compare-text.ts';
import { isCacheHit } from '../fetch/caching.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';
import type { RedirectTarget } from '../fetch/redirects.ts';
import { mayLeaveFor } from '../frontier/refusals.ts';
import type { RunningCrawl } from '../running-crawl.ts';

const MAX_HOPS = 10;
/** A page that is written to rank has a longer title. */
const MAX_REFUSAL_TITLE_WORDS = 4;
const REFUSAL_WORDINGS = [saysBlocked, saysUnavailable, mentionsCheck, blamesVisit];

/** A hop that may not be requested ends the view. Where the view led is still worth knowing. */
export function recordSkippedView(task: ViewTask, reason: SkipReason, crawl: RunningCrawl): Promise<void> {
  const hops = [...task.trail, { url: task.url, status: null }];
  return storeView(task, { hops, untested: task.trail.length === 0 ? reason : undefined }, crawl);
}

/** Returns whether the view is complete. If it is not, its next hop has been queued. */
export async function recordViewHop(task: ViewTask, result: FetchResult, crawl: RunningCrawl): Promise<boolean> {
  const { reply, redirect, status, challenged, facts, same } = result;
  if (reply.kind === 'guarded') return recordSkippedView(task, 'private-address', crawl).then(() => true);
  const hops: Hop[] = [...task.trail, { url: task.url, status, via: redirect?.via }];
  // Markdown has no links that the parser knows, so any short text would pass for a notice.
  const mayBeNotice = !redirect && isSuccess(status ?? 0) && formatOf(result.mediaType) === 'html';
  const gotNotice = mayBeNotice && (await isTurnedAway(task, facts, crawl));
  const isOnSite = isSameSite(task.url, firstUrlOf(task));
  const refused = isOnSite && (obstacleIn({ status, challenged }) !== undefined || gotNotice);
  const robot = isRobot(task.want.audience);
  if (robot && task.trail.length === 0) noteRobotAnswer(crawl.state, task.url, task.want.audience, refused);

  if (refused) {
    await storeView(task, { hops, untested: robot ? 'robot-refused' : 'view-failed' }, crawl);
  } else if (reply.kind === 'answer' && redirect) {
    const cookies = [...task.cookies, ...reply.setCookies.map((cookie): [string, string] => [cookie, task.url])];
    const next = { ...task, url: redirect.url, trail: hops, cookies, attempt: 0, stored: undefined };
    if (mayFollow(next, redirect, crawl)) {
      crawl.queue.schedule(next);
      return false;
    }
    await recordSkippedView(next, 'external', crawl);
  } else {
    const cached = (reply.kind === 'answer' && isCacheHit(reply.headers)) || undefined;
    const { content, found, page } = facts ?? {};
    const scripts = page?.digest?.scripts;
    await storeView(task, { hops, content, found, scripts, same: same || undefined, cached }, crawl);
  }
  return true;
}

/** Whether an audience got a notice or a wall where the crawl got the page. Spam is no refusal, however short. */
export async function isTurnedAway(
  { subject, want: viewRequest }: ViewTask,
  facts: Facts | undefined,
  crawl: RunningCrawl,
): Promise<boolean> {
  const { page, content } = facts ?? {};
  if (!content || !page?.bare || typeof subject !== 'number') return false;
  // For people, a shell may be a script that sends them elsewhere.
  const robot = isRobot(viewRequest.audience);
  if (page.bare === 'shell' && !robot) return false;
  const visit = await crawl.buffer.read('visits', subject);
  if (visit?.outcome !== 'answered' || visit.page?.bare || visit.redirect) return false;
  if (!visit.page && !(robot && page.bare === 'gate')) return false;
  const text = [content.title, ...allText(content)].join('\n');
  if (readsAsSpam(text)) return false;
  if (page.bare === 'gate') return true;
  if (content.outside.length > 0 || content.cover) return false;
  const mayBeOwnPage =
    robot && !isAtMost([content.title], MAX_REFUSAL_TITLE_WORDS) && !REFUSAL_WORDINGS.some((says) => says(text));
  return !(mayBeOwnPage && isFirstNotice(crawl.state, visit.url, viewRequest.audience));
}

export async function storeView(task: ViewTask, result: Omit<ViewResult, 'at'>, crawl: RunningCrawl): Promise<void> {
  const view = { ...task.want, ...result, at: crawl.ports.clock.now() };
  await crawl.buffer.updateViews(task.subject, (views) =>
    [...views, view].sort((a, b) => compareText(keyOf(a), keyOf(b))),
  );
  crawl.queue.finish(task);
}

function mayFollow({ url, trail }: ViewTask, redirect: RedirectTarget, crawl: RunningCrawl): boolean {
  const { options, scope } = crawl;
  if (redirect.malformed || !mayLeaveFor(url, crawl)) return false;
  if (trail.length > MAX_HOPS || acts(new URL(url))) return false;
  return options.external === 'check' || scope.contains(url);
}
