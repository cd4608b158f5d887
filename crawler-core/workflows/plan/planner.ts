import { auditsFor } from '../../audits/all.ts';
import type { Planner } from '../../audits/audit.ts';
import { kindsOf } from '../../audits/kinds.ts';
import type { Context } from '../../crawl/context.ts';
import type { Admission } from '../../crawl/frontier/admission.ts';
import type { TaskQueue } from '../../crawl/frontier/task-queue.ts';
import type { CrawlPlanner } from '../../crawl/loop.ts';
import type { Kind } from '../../model/report.ts';
import { robotAccess } from '../../model/robot-wall.ts';
import type { Visit } from '../../model/tables.ts';
import { scanPageRecords } from '../../profile/page-record.ts';
import { loadProfile } from '../../profile/site.ts';
import { hostOf } from '../../urls/web-url.ts';
import { isSurelyBroken } from '../crawl/early-findings.ts';
import { askPastCookieGates } from './cookie-gates.ts';
import { confirmDeadLinks } from './dead-links.ts';
import { admitShortcuts } from './depth.ts';
import { admitUnlinkedFiles } from './folder.ts';
import { RenderPlanner } from './renders.ts';
import { RoundPlan } from './requests.ts';
import { settleRouteParameters } from './route-parameters.ts';
import { markStandIns } from './stand-ins.ts';
import { locateSubdomains } from './subdomains.ts';
import { markToolSamples } from './tool-samples.ts';

/** Adds the further requests that the audits need, whenever the crawl has nothing left to do. */
export class AuditPlanner implements CrawlPlanner {
  readonly probesTraps: boolean;
  readonly #context: Context;
  readonly #queue: TaskQueue;
  readonly #admission: Admission;
  readonly #kinds: Kind[];
  readonly #planners: Planner[];
  readonly #triesDeadLinksAgain: boolean;
  /** How many URLs had been checked when their answers were last gone through. */
  #reviewed = -1;
  #lastRound: RoundPlan | undefined;

  constructor(context: Context, queue: TaskQueue, admission: Admission) {
    this.#context = context;
    this.#queue = queue;
    this.#admission = admission;
    this.#kinds = kindsOf(context.options);
    const audits = auditsFor(this.#kinds);
    this.#planners = audits.flatMap((audit) => audit.planner?.() ?? []);
    this.#triesDeadLinksAgain = audits.some(({ needs }) => needs === 'second-try');
    this.probesTraps = audits.some(({ needs }) => needs === 'trap-probes');
  }

  /** Each step waits until the earlier ones have nothing to add, as it builds on their results. */
  async plan(): Promise<void> {
    const { state, options, ports } = this.#context;
    const firstTaskId = state.nextTaskId;
    const isIdle = (): boolean => state.nextTaskId === firstTaskId;
    if (state.rendersAreStale) await ports.store.clear('looks');
    state.rendersAreStale = false;
    await askPastCookieGates(this.#context, this.#queue);
    await admitShortcuts(this.#context, this.#admission);
    if (isIdle() && options.mode === 'crawl') await this.#reviewAnswers(isIdle);
    if (!isIdle() || (options.checks === 'links' && !state.browser)) return;
    if (this.#lastRound) await this.#resume(this.#lastRound);
    if (!isIdle()) return;
    const { wantsAnotherRound } = await this.#planRound();
    if (isIdle() && wantsAnotherRound) await this.#planRound();
  }

  /** Nearly all of them are views, one for each page. */
  requestsToCome(pages: number): number {
    return this.#kinds.includes('cloaking') && !this.#lastRound ? pages : 0;
  }

  isSurelyBroken(visit: Visit): boolean {
    return isSurelyBroken(visit, this.#context);
  }

  finish(): Promise<void> {
    return locateSubdomains(this.#context);
  }

  async #reviewAnswers(isIdle: () => boolean): Promise<void> {
    const { counts } = this.#context.state;
    if (counts.checked === this.#reviewed) return;
    await admitUnlinkedFiles(this.#context, this.#admission);
    if (!isIdle()) return;
    await markToolSamples(this.#context);
    await markStandIns(this.#context);
    if (this.#triesDeadLinksAgain) await confirmDeadLinks(this.#context, this.#queue);
    this.#reviewed = counts.checked;
  }

  async #planRound(): Promise<RoundPlan> {
    const { ports, options, state, scope } = this.#context;
    const site = await loadProfile(ports.store, { options, state, scope, kinds: this.#kinds });
    const plan = new RoundPlan(this.#queue, site);
    this.#lastRound = plan;
    const audiences = this.#planners.flatMap(({ renderAudiences = [] }) => renderAudiences);
    const renders = state.browser ? new RenderPlanner(site, plan, audiences) : undefined;
    await settleRouteParameters(this.#context, this.#admission, plan);
    for (const planner of this.#planners) await planner.begin?.(site, plan);
    for await (const record of scanPageRecords(ports.store)) {
      const advice = this.#planners.flatMap((planner) => planner.page?.(record, site, plan) ?? []);
      renders?.consider(record, [...advice, ...this.#planners.flatMap((each) => each.advise?.(record, site) ?? [])]);
    }
    for (const planner of this.#planners) planner.end?.(plan);
    renders?.pickSamples();
    for (const origin of plan.origins) await this.#readSitemapsAsRobot(origin);
    return plan;
  }

  async #resume(plan: RoundPlan): Promise<void> {
    plan.resume();
    for (const origin of plan.origins) await this.#readSitemapsAsRobot(origin);
  }

  async #readSitemapsAsRobot(origin: string): Promise<void> {
    const urls = [`${origin}/robots.txt`, `${origin}/sitemap.xml`];
    if (robotAccess(this.#context.state, `${origin}/`, 'googlebot') !== 'open') return;
    await this.#context.buffer.recall(urls);
    for (const url of urls)
      this.#admission.sitemap({ url }, { holds: hostOf(url), hops: 0, nesting: 0, asRobot: true });
  }
}
