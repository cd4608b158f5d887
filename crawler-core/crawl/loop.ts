import type { Progress } from '../model/progress.ts';
import type { Ending } from '../model/report.ts';
import { isGone } from '../model/sight.ts';
import type { Task, VisitTask } from '../model/task.ts';
import type { Context } from './context.ts';
import { fetchTask } from './fetch/fetch-task.ts';
import { render } from './fetch/render.ts';
import { feedbackOf } from './fetch/retry.ts';
import type { Feedback } from './frontier/politeness.ts';
import { type Forecast, ProgressMeter } from './progress.ts';
import { recordSkippedView } from './record/view-recorder.ts';
import { admitStartUrls, recordSkippedVisit } from './record/visit-recorder.ts';
import { assembleCrawl, type RunningCrawl } from './running-crawl.ts';
import { settleFetch, settleRender } from './settle.ts';
import { reasonToSkip } from './skip.ts';

export interface Controls {
  /** Stops the crawl where it can be resumed. */
  signal?: AbortSignal;
  /** Called after each task. */
  onProgress?(progress: Progress): void;
}

/** Decides what is requested beyond the site’s links. */
export interface CrawlPlanner extends Forecast {
  /** Whether invented URLs may be requested to prove a spider trap. */
  probesTraps: boolean;
  /** Called whenever the frontier is empty and the store holds every change, until it adds no task. */
  plan(): Promise<void>;
  /** Called once, unless the crawl was stopped. */
  finish(): Promise<void>;
}

/** A task whose request is over. `record` stores the result, and `feedback` tells the frontier how the host coped. */
interface Performed {
  feedback: Feedback;
  record?(): Promise<void> | void;
}

/** Requests under way across all hosts. */
export const MAX_UNDER_WAY = 64;
const SAVE_EVERY = { changes: 5000, ms: 1000 };
const UNSENT: Feedback = { kind: 'unsent' };

/**
 * The main loop: lease a task, request it, record the result. Requests run concurrently. Results are recorded one at a
 * time, each in a "turn", and the store is written only between turns, so the stored crawl can always be resumed.
 */
export class CrawlLoop {
  readonly #crawl: RunningCrawl;
  readonly #controls: Controls;
  readonly #planner: CrawlPlanner;
  readonly #halt = new AbortController();
  readonly #signal: AbortSignal;
  readonly #progress: ProgressMeter;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #savedAt: number;
  #stoppedBy: Ending | undefined;

  constructor(context: Context, createPlanner: (crawl: RunningCrawl) => CrawlPlanner, controls: Controls) {
    this.#crawl = assembleCrawl(context, (ending) => {
      this.#stoppedBy ??= ending;
      this.#halt.abort();
    });
    this.#controls = controls;
    this.#planner = createPlanner(this.#crawl);
    this.#signal = AbortSignal.any([this.#halt.signal, ...(controls.signal ? [controls.signal] : [])]);
    this.#savedAt = context.ports.clock.now();
    this.#progress = new ProgressMeter(context, this.#planner);
  }

  async run(): Promise<Ending> {
    const { state, buffer, frontier, queue, sight } = this.#crawl;
    state.ending = { kind: 'interrupted' };
    await admitStartUrls(this.#crawl);
    await this.#save();
    sight.checkBeforeResuming();
    await queue.refill();

    do {
      await this.#drain();
      if (this.#signal.aborted) break;
      sight.checkUnconfirmed();
      await buffer.settle();
      if (frontier.size === 0) await this.#planner.plan();
      await queue.refill();
    } while (frontier.size > 0);

    await (this.#signal.aborted ? sight.retractUncheckedErrors() : this.#planner.finish());
    state.ending = this.#ending();
    await this.#save();
    await buffer.settle();
    return state.ending;
  }

  /** Runs tasks until the frontier is empty or the crawl is stopped. */
  async #drain(): Promise<void> {
    const { ports, frontier, budget } = this.#crawl;
    const underWay = new Set<Promise<void>>();
    const errors: unknown[] = [];
    let onTaskDone: (() => void) | undefined;
    for (;;) {
      while (underWay.size >= (ports.capacity?.() ?? MAX_UNDER_WAY) || budget.isFullyReserved) {
        await new Promise<void>((resolve) => {
          onTaskDone = resolve;
        });
      }
      const task = await frontier.lease(this.#signal);
      if (!task) break;
      const work = this.#runTask(task)
        .catch((error) => {
          if (error !== this.#signal.reason) errors.push(error);
          this.#halt.abort();
        })
        .finally(() => {
          budget.release(task);
          underWay.delete(work);
          onTaskDone?.();
        });
      underWay.add(work);
    }
    await Promise.all(underWay);
    if (errors.length > 0) throw errors[0];
  }

  async #runTask(task: Task): Promise<void> {
    const { ports, frontier, buffer, queue } = this.#crawl;
    let isReleased = false;
    const releaseConnection = (feedback: Feedback): void => {
      if (!isReleased) frontier.release(task, feedback);
      isReleased = true;
    };
    const { record, feedback } = await this.#request(task, (ms) => releaseConnection({ kind: 'served', ms }));
    await this.#inTurn(async () => {
      await record?.();
      if (buffer.pending >= SAVE_EVERY.changes || ports.clock.now() - this.#savedAt >= SAVE_EVERY.ms)
        await this.#save();
      await queue.refill();
      releaseConnection(feedback);
      frontier.complete(task);
      this.#controls.onProgress?.(this.#progress.after(task.url));
    });
  }

  /** Fetches or renders the task's URL, unless the task is to be skipped. */
  async #request(task: Task, onServed: (ms: number) => void): Promise<Performed> {
    const crawl = this.#crawl;
    const { ports, budget, traps, tools } = crawl;
    if (task.kind === 'visit' || task.kind === 'look') {
      const reason = reasonToSkip(task, crawl, this.#planner.probesTraps);
      if (reason && task.kind === 'visit')
        return { feedback: UNSENT, record: () => recordSkippedVisit(task, reason, crawl) };
      if (reason && task.kind === 'look')
        return { feedback: UNSENT, record: () => recordSkippedView(task, reason, crawl) };
    }
    if (!budget.reserve(task)) return { feedback: UNSENT };
    const mayBeSkipped = task.kind === 'visit' && (traps.mayRefuse(task) || (task.tool && tools.isTool(task.tool)));
    if (mayBeSkipped && (await this.#skipIfInTrapOrTool(task))) return { feedback: UNSENT };
    if (task.kind === 'look' && task.want.rendered) {
      const startedAt = ports.clock.now();
      const rendered = await render(task, crawl, this.#signal);
      // A render's time is mostly the browser's, and says nothing about the host.
      return { feedback: { kind: 'served', ms: 0 }, record: () => settleRender(task, rendered, startedAt, crawl) };
    }
    const extras = tools.needsText(task) ? { ...crawl.extras, withContent: true } : traps.extrasFor(task);
    const result = await fetchTask(task, crawl, { signal: this.#signal, extras, onServed });
    const now = ports.clock.now();
    const record = async (): Promise<void> => {
      await settleFetch(task, result, now, crawl);
      if (task.kind === 'visit' && result.status && isGone(result.status))
        await this.#progress.noteGone(task, result.status);
    };
    return { feedback: feedbackOf(result, now), record };
  }

  /** The skip is recorded in the turn that decides it, before another page can link to the URL. */
  #skipIfInTrapOrTool(task: VisitTask): Promise<boolean> {
    return this.#inTurn(async () => {
      const { traps, tools } = this.#crawl;
      const isInTrap = traps.mayRefuse(task) && (await traps.refusesTask(task));
      const isSkipped = isInTrap || (await tools.refusesTask(task));
      if (isSkipped) recordSkippedVisit(task, isInTrap ? 'spider-trap' : 'site-tool', this.#crawl);
      return isSkipped;
    });
  }

  /** Runs `step` after all earlier steps. If one fails, no later step runs, so nothing half done is saved. */
  #inTurn<Value>(step: () => Promise<Value>): Promise<Value> {
    const turn = this.#lastTurn.then(step);
    this.#lastTurn = turn;
    return turn;
  }

  #save(): Promise<void> {
    const { state, buffer, ports } = this.#crawl;
    const now = ports.clock.now();
    state.elapsedMs += now - this.#savedAt;
    this.#savedAt = now;
    return buffer.flush();
  }

  #ending(): Ending {
    if (this.#signal.aborted) return this.#stoppedBy ?? { kind: 'interrupted' };
    return { kind: this.#crawl.state.counts.queued === 0 ? 'finished' : 'page-limit' };
  }
}
