import { isRobot } from '../model/identity.ts';
import type { Progress } from '../model/progress.ts';
import type { Ending } from '../model/report.ts';
import { robotAccess } from '../model/robot-wall.ts';
import { obstacleIn } from '../model/sight.ts';
import type { SkipReason } from '../model/skip-reasons.ts';
import { FIRST_URL_ID } from '../model/tables.ts';
import type { RobotsTask, Task, ViewTask, VisitTask } from '../model/task.ts';
import { acts } from '../urls/actions/index.ts';
import { hostOf } from '../urls/web-url.ts';
import type { Context } from './context.ts';
import { type FetchResult, fetchTask } from './fetch/fetch-task.ts';
import { type Render, render } from './fetch/render.ts';
import { asksForLongWait, feedbackOf, retryOf } from './fetch/retry.ts';
import { Admission } from './frontier/admission.ts';
import { PageBudget } from './frontier/budget.ts';
import type { Feedback } from './frontier/politeness.ts';
import { TaskQueue } from './frontier/task-queue.ts';
import { RenderRecorder } from './record/render-recorder.ts';
import { recordRobots } from './record/robots-recorder.ts';
import { SitemapRecorder } from './record/sitemap-recorder.ts';
import { ViewRecorder } from './record/view-recorder.ts';
import { VisitRecorder } from './record/visit-recorder.ts';
import { Patience } from './sight/patience.ts';
import type { WatchedTask } from './sight/recent.ts';
import { dropsCookie } from './sight/sign-out.ts';
import { outlineOf, outlineOfRender } from './sight/summary.ts';
import { SightWatch } from './sight/watch.ts';
import { TrapWatch } from './traps/watch.ts';

export interface Controls {
  /** Stops the crawl where it can be resumed. */
  signal?: AbortSignal;
  /** Called after each task. */
  onProgress?(progress: Progress): void;
}

/** Decides what is requested beyond the site’s links. */
export interface CrawlPlanner {
  /** Whether invented URLs may be asked for to prove a spider trap. */
  probesTraps: boolean;
  /** Called whenever the frontier is empty and the store holds every change, until it adds no task. */
  plan(): Promise<void>;
  /** Called once, unless the crawl was stopped. */
  finish(): Promise<void>;
}

export type CreatePlanner = (queue: TaskQueue, admission: Admission) => CrawlPlanner;

/** Requests under way across all hosts. */
export const MAX_UNDER_WAY = 64;
const SAVE_EVERY = { changes: 5000, ms: 1000 };

/**
 * Moves work along: lease, request, record. Requests overlap; records take turns, and a batch is saved only between
 * two turns, so the store always holds a crawl that can be resumed.
 */
export class CrawlLoop {
  readonly #context: Context;
  readonly #controls: Controls;
  readonly #queue: TaskQueue;
  readonly #recorder: VisitRecorder;
  readonly #sitemaps: SitemapRecorder;
  readonly #views: ViewRecorder;
  readonly #renders: RenderRecorder;
  readonly #planner: CrawlPlanner;
  readonly #sight: SightWatch;
  readonly #patience = new Patience();
  readonly #traps: TrapWatch;
  readonly #budget: PageBudget;
  readonly #halt = new AbortController();
  readonly #signal: AbortSignal;
  readonly #underWay = new Set<Promise<void>>();
  #lastTurn: Promise<unknown> = Promise.resolve();
  #onTaskDone: (() => void) | undefined;
  #savedAt: number;
  #stoppedBy: Ending | undefined;

  constructor(context: Context, createPlanner: CreatePlanner, controls: Controls) {
    this.#context = context;
    this.#controls = controls;
    this.#queue = new TaskQueue(context);
    this.#traps = new TrapWatch(context, this.#queue);
    const admission = new Admission(context, this.#queue, this.#traps);
    this.#sitemaps = new SitemapRecorder(context, this.#queue, admission);
    this.#recorder = new VisitRecorder(context, this.#queue, admission, this.#traps, this.#sitemaps);
    this.#views = new ViewRecorder(context, this.#queue);
    this.#renders = new RenderRecorder(context, admission, this.#views);
    this.#planner = createPlanner(this.#queue, admission);
    this.#sight = new SightWatch(context, this.#queue, (ending) => this.#stop(ending));
    this.#budget = new PageBudget(context);
    this.#signal = AbortSignal.any([this.#halt.signal, ...(controls.signal ? [controls.signal] : [])]);
    this.#savedAt = context.ports.clock.now();
  }

  async run(): Promise<Ending> {
    const { state, buffer, frontier } = this.#context;
    state.ending = { kind: 'interrupted' };
    if (state.nextUrlId === FIRST_URL_ID) this.#recorder.starts();
    await this.#save();
    this.#sight.checkStored();
    await this.#queue.refill();

    do {
      await this.#drain();
      if (this.#signal.aborted) break;
      this.#sight.checkLast();
      await buffer.settle();
      if (frontier.size === 0) await this.#planner.plan();
      await this.#queue.refill();
    } while (frontier.size > 0);

    await (this.#signal.aborted ? this.#sight.abandon() : this.#planner.finish());
    state.ending = this.#ending();
    await this.#save();
    await buffer.settle();
    return state.ending;
  }

  async #drain(): Promise<void> {
    const errors: unknown[] = [];
    const most = (): number => this.#context.ports.capacity?.() ?? MAX_UNDER_WAY;
    for (;;) {
      while (this.#underWay.size >= most() || !this.#budget.isDecided) {
        await new Promise<void>((resolve) => {
          this.#onTaskDone = resolve;
        });
      }
      const task = await this.#context.frontier.lease(this.#signal);
      if (!task) break;
      const work = this.#perform(task)
        .catch((error) => {
          if (error !== this.#signal.reason) errors.push(error);
          this.#halt.abort();
        })
        .finally(() => {
          this.#budget.release(task);
          this.#underWay.delete(work);
          this.#onTaskDone?.();
        });
      this.#underWay.add(work);
    }
    await Promise.all(this.#underWay);
    if (errors.length > 0) throw errors[0];
  }

  async #perform(task: Task): Promise<void> {
    const { ports, frontier, buffer } = this.#context;
    let isReleased = false;
    const release = (feedback: Feedback): void => {
      if (!isReleased) frontier.release(task, feedback);
      isReleased = true;
    };
    const record = await this.#carryOut(task, release);
    await this.#inTurn(async () => {
      const feedback = await record();
      if (buffer.pending >= SAVE_EVERY.changes || ports.clock.now() - this.#savedAt >= SAVE_EVERY.ms)
        await this.#save();
      await this.#queue.refill();
      release(feedback);
      frontier.complete(task);
      this.#report(task);
    });
  }

  /** Makes the task's request, if it may be made. Gives the step that records it, which says how the host took it. */
  async #carryOut(task: Task, release: (feedback: Feedback) => void): Promise<() => Promise<Feedback>> {
    const reason = task.kind === 'visit' || task.kind === 'look' ? this.#skipReason(task) : undefined;
    if (reason || !this.#budget.admit(task)) {
      return async () => {
        if (reason && task.kind === 'visit') this.#recorder.skipped(task, reason);
        if (reason && task.kind === 'look') await this.#views.skipped(task, reason);
        return { kind: 'unsent' };
      };
    }
    if (task.kind === 'visit' && this.#traps.mayRefuse(task) && (await this.#leaveInTrap(task))) {
      return async () => ({ kind: 'unsent' });
    }
    if (task.kind === 'look' && task.want.rendered) {
      const startedAt = this.#context.ports.clock.now();
      const rendered = await render(task, this.#context, this.#signal);
      // A render's time is mostly the browser's, and says nothing about the host.
      return () => this.#settleRender(task, rendered, startedAt).then(() => ({ kind: 'served', ms: 0 }));
    }
    const { extras, ports } = this.#context;
    const answer = await fetchTask(task, this.#context, {
      signal: this.#signal,
      extras: extras.withContent || !this.#traps.wantsText(task) ? extras : { ...extras, withContent: true },
      onServed: (ms) => release({ kind: 'served', ms }),
    });
    const now = ports.clock.now();
    return () => this.#settle(task, answer, now).then(() => feedbackOf(answer, now));
  }

  /** Says whether the task was left. That is recorded in the same turn, before another page can link to its URL. */
  async #leaveInTrap(task: VisitTask): Promise<boolean> {
    let isLeft = false;
    await this.#inTurn(async () => {
      isLeft = await this.#traps.refusesTask(task);
      if (isLeft) this.#recorder.skipped(task, 'spider-trap');
    });
    return isLeft;
  }

  #skipReason(task: VisitTask | ViewTask): SkipReason | undefined {
    const { options, robots, state } = this.#context;
    const { url } = task;
    if (this.#sight.hasGivenUpOn(hostOf(url))) return 'host-given-up';
    if (state.signOut?.culprits.includes(url)) return 'ended-login';
    if (task.kind === 'look' && typeof task.subject === 'string' && acts(new URL(url))) return 'action';
    if (task.kind === 'look' && task.trial && !this.#planner.probesTraps) return 'not-gathered';
    if (task.kind === 'visit' && this.#budget.isSpentOn(task)) return 'host-limit';
    const robot = task.kind === 'look' && isRobot(task.want.audience) ? task.want.audience : undefined;
    if (robot && robotAccess(state, url, robot) === 'closed') return 'robot-refused';
    return options.ignoreRobots ? undefined : robots.refusal(url);
  }

  async #settle(task: Task, answer: FetchResult, now: number): Promise<void> {
    if (task.kind === 'canary') return this.#sight.answered(task, answer);
    if (task.kind === 'robots') return this.#settleRobots(task, answer, now);
    if (this.#sight.parks(task)) return;
    const { frontier, options, scope } = this.#context;
    const { reply, startedAt, ms } = answer;
    const host = hostOf(task.url);
    const isOwn = options.mode === 'crawl' && scope.audits(host);
    if (!isOwn && task.kind === 'visit' && this.#patience.runsOut(host, answer)) this.#sight.giveUpOn(host);

    const retry = retryOf(task, answer, now);
    if (retry) frontier.add(retry.task, retry.delayMs);
    const isRecorded = !retry && (await this.#record(task, answer));
    // A look's hop and a refused HEAD say nothing yet, and a request that was never sent says nothing at all.
    const isTelling = isRecorded || (retry !== undefined && !(task.kind === 'visit' && task.head));
    if (!isTelling || reply.kind === 'guarded') return;
    const result = {
      task,
      outline: outlineOf(task, answer),
      startedAt,
      endedAt: startedAt + ms,
      dropsCookie: reply.kind === 'answer' && dropsCookie(reply.setCookies),
      isRecorded,
      isPage: task.kind === 'visit' && this.#recorder.isPage(task, answer),
    };
    this.#sight.observe(result, asksForLongWait(answer));
  }

  /** Says whether the task is done. */
  async #record(task: WatchedTask, answer: FetchResult): Promise<boolean> {
    switch (task.kind) {
      case 'look':
        if (task.trial) await this.#traps.tried(task, answer);
        return this.#views.fetched(task, answer);
      case 'sitemap':
        await this.#sitemaps.record(task, answer);
        return true;
      case 'visit':
        if (this.#recorder.isPage(task, answer) && !this.#budget.hasRoom()) return false;
        await this.#recorder.visit(task, answer);
        return true;
    }
  }

  #settleRobots(task: RobotsTask, answer: FetchResult, now: number): void {
    const host = hostOf(task.url);
    // Another site's robots.txt is not worth waiting for twice.
    const retry = this.#context.scope.audits(host) ? retryOf(task, answer, now) : undefined;
    const cause = answer.status === null || answer.status >= 429 ? obstacleIn(answer) : undefined;
    if (retry) this.#context.frontier.add(retry.task, retry.delayMs);
    // On resuming, a host that is still down must be neither written off nor taken to have no rules.
    else if (cause && this.#sight.hasServed(host)) this.#stop({ kind: 'refused', host, cause });
    else recordRobots(task, answer, this.#context);
  }

  async #settleRender(task: ViewTask, rendered: Render, startedAt: number): Promise<void> {
    if (this.#sight.parks(task)) return;
    await this.#renders.rendered(task, rendered);
    if (rendered.rendering.kind === 'unavailable') return;
    const endedAt = this.#context.ports.clock.now();
    this.#sight.observe({ task, outline: outlineOfRender(task, rendered), startedAt, endedAt, isRecorded: true });
  }

  #inTurn(step: () => Promise<void>): Promise<void> {
    // After a turn fails, none follows, and nothing half done is saved.
    const turn = this.#lastTurn.then(step);
    this.#lastTurn = turn;
    return turn;
  }

  #save(): Promise<void> {
    const { state, buffer, ports } = this.#context;
    const now = ports.clock.now();
    state.elapsedMs += now - this.#savedAt;
    this.#savedAt = now;
    return buffer.flush();
  }

  #report(task: Task): void {
    const { pages, checked, queued, failed } = this.#context.state.counts;
    this.#controls.onProgress?.({ phase: 'crawling', pages, checked, queued, failed, current: task.url });
  }

  #stop(ending: Ending): void {
    this.#stoppedBy ??= ending;
    this.#halt.abort();
  }

  #ending(): Ending {
    if (this.#stoppedBy) return this.#stoppedBy;
    if (this.#context.state.counts.queued === 0 && !this.#signal.aborted) return { kind: 'finished' };
    return { kind: this.#signal.aborted ? 'interrupted' : 'page-limit' };
  }
}
