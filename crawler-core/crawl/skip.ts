import { AI_CRAWLER_TOKEN, isRobot } from '../model/identity.ts';
import { robotAccess } from '../model/robot-wall.ts';
import type { SkipReason } from '../model/skip-reasons.ts';
import type { ViewTask, VisitTask } from '../model/task.ts';
import { acts } from '../urls/actions/index.ts';
import { hostOf } from '../urls/web-url.ts';
import type { RunningCrawl } from './running-crawl.ts';

/** Why a task that is due must not be requested, by what the crawl has learned since it was queued. */
export function reasonToSkip(
  task: VisitTask | ViewTask,
  crawl: RunningCrawl,
  probesTraps: boolean,
): SkipReason | undefined {
  const { options, robots, state, budget, givenUpHosts } = crawl;
  const { url } = task;
  if (givenUpHosts.has(hostOf(url))) return 'host-given-up';
  if (state.signOut?.culprits.includes(url)) return 'ended-login';
  if (task.kind === 'visit' && budget.isHostLimitReached(task)) return 'host-limit';
  if (task.kind === 'look') {
    const { audience } = task.want;
    if (typeof task.subject === 'string' && acts(new URL(url))) return 'action';
    if (task.trial && !probesTraps) return 'not-gathered';
    // Leave to ignore robots.txt is for Linksift's own name, and not for another's. A check then never reads it.
    const isUnread = options.ignoreRobots && options.mode !== 'crawl';
    if (audience === 'gptbot' && (isUnread || robots.refusal(url, AI_CRAWLER_TOKEN))) return 'robots';
    if (isRobot(audience) && robotAccess(state, url, audience) === 'closed') return 'robot-refused';
  }
  return options.ignoreRobots ? undefined : robots.refusal(url);
}
