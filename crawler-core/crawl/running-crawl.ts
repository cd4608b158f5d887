import type { Ending } from '../model/report.ts';
import type { Context } from './context.ts';
import { StalledHosts } from './fetch/stalled-hosts.ts';
import { Admission } from './frontier/admission.ts';
import { PageBudget } from './frontier/budget.ts';
import { TaskQueue } from './frontier/task-queue.ts';
import { SightWatch } from './sight/watch.ts';
import { ToolWatch } from './tools/watch.ts';
import { TrapWatch } from './traps/watch.ts';

export type RunningCrawl = ReturnType<typeof assembleCrawl>;

/** Builds the crawl's components on a context. `stop` ends the crawl early, in a state that can be resumed. */
export function assembleCrawl(context: Context, stop: (ending: Ending) => void) {
  const queue = new TaskQueue(context);
  const traps = new TrapWatch(context, queue);
  const tools = new ToolWatch(context);
  return {
    ...context,
    stop,
    queue,
    traps,
    tools,
    admission: new Admission(context, queue, traps, tools),
    sight: new SightWatch({ ...context, queue, stop }),
    budget: new PageBudget(context),
    stalledHosts: new StalledHosts(),
    originsWithSitemapsQueued: new Set<string>(),
  };
}
