/**
 * Notices when a site stops answering as itself: a lapsed login, a ban, a wall, maintenance or a dead network.
 * - When several URLs give one answer, and when nothing else is left to do, canaries are asked for again.
 * - If they are as they were, the results stand. If not, the doubtful results are retracted and the host is held.
 * - If a canary recovers within some seconds, the crawl goes on. If not, it stops where it can be resumed.
 * Calls must not overlap.
 */

import type { Ending, Obstacle } from '../../model/report.ts';
import type { Outline } from '../../model/tables.ts';
import { type CanaryTask, firstUrlOf, fromTheStart, urgent } from '../../model/task.ts';
import { isOnInternet } from '../../urls/site.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Context } from '../context.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';
import { asksForLongWait, RETRY_DELAYS_MS } from '../fetch/retry.ts';
import type { TaskQueue } from '../frontier/task-queue.ts';
import {
  type Canary,
  type CanaryAnswer,
  haveMerged,
  isUnchanged,
  nowAsksForLogin,
  obstacleShownBy,
  pickCanaries,
  pickRecentCanaries,
  withoutUnproved,
} from './canaries.ts';
import { RecentResults, type Result, type WatchedTask } from './recent.ts';
import { retract } from './retract.ts';
import { dropsCookie, findSignOut } from './sign-out.ts';
import { areAlike, isError, isPlainPage, outlineOf } from './summary.ts';

/** Stands for our own network among the hosts. Its results are the hosts that gave no answer. */
const NETWORK = '';
const CANARIES = { remembered: 30, stored: 2, asked: 2, askedForLogin: 4 };
/** A host that keeps failing and recovering must not keep the crawl going for ever. */
const MOST_RETRACTIONS = 3;

interface Check {
  doubted?: Canary;
  waiting: Canary[];
  answers: CanaryAnswer[];
  /** To ask for once the canaries are fine. If it answers otherwise then, the site was down for a moment. */
  sample?: Canary;
  isSampling?: boolean;
  /** Set once the canaries have failed. */
  outage?: Outage;
}

interface Outage {
  cause: Obstacle;
  failed: CanaryAnswer;
  tries: number;
  after?: string[];
  /** Tasks whose answers came meanwhile, and were not recorded. */
  parked: WatchedTask[];
}

interface Host {
  name: string;
  canaries: Canary[];
  recent: RecentResults;
  /** The latest result, unless it proves by itself that the site is there. */
  unconfirmed?: Result;
  check?: Check;
}

export class SightWatch {
  readonly #context: Context;
  readonly #queue: TaskQueue;
  readonly #hosts = new Map<string, Host>();
  readonly #givenUp = new Set<string>();
  readonly #stop: (ending: Ending) => void;

  constructor(context: Context, queue: TaskQueue, stop: (ending: Ending) => void) {
    this.#context = context;
    this.#queue = queue;
    this.#stop = stop;
    const { canaries, signOut } = context.state;
    for (const [name, url, outline] of canaries)
      if (!signOut?.suspects.includes(url) || url === canaries[0]?.[1])
        this.#host(name).canaries.push({ url, outline });
  }

  /** Before a stored crawl goes on, so that a site which is still down costs it nothing. */
  checkStored(): void {
    for (const host of this.#hosts.values()) if (this.#context.scope.isRoot(host.name)) this.#begin(host);
  }

  /** For when the frontier is empty, as no later answer can vouch for the last ones. */
  checkLast(): void {
    for (const host of this.#hosts.values()) if (host.unconfirmed) this.#begin(host, host.unconfirmed);
  }

  /** For when the crawl stops early. Errors that were not looked into are asked about again on resuming. */
  async abandon(): Promise<void> {
    for (const { recent } of this.#hosts.values()) await this.#retract(recent.takeLastErrors(), true);
  }

  hasServed(name: string): boolean {
    return this.#isOwn(name) && (this.#hosts.get(name)?.canaries.length ?? 0) > 0;
  }

  giveUpOn(name: string): void {
    this.#givenUp.add(name);
  }

  hasGivenUpOn(name: string): boolean {
    return this.#givenUp.has(name);
  }

  /** Says whether the task's host is known to be down. The answer is then not to be recorded, and the task waits. */
  parks(task: WatchedTask): boolean {
    const hosts = [hostOf(firstUrlOf(task)), NETWORK].map((name) => this.#hosts.get(name));
    const outage = hosts.find((host) => host?.check?.outage)?.check?.outage;
    outage?.parked.push(task);
    return outage !== undefined;
  }

  /** Takes every try, after it was recorded. `isUrgent` spares waiting for more of its like. */
  observe(result: Result, isUrgent = false): void {
    const { task, outline, startedAt, endedAt } = result;
    const name = hostOf(firstUrlOf(task));
    const isOwn = this.#isOwn(name);
    const isCanary = task.kind === 'visit' && isPlainPage(outline) && (outline.page || outline.status === 304);
    if (isCanary && result.isRecorded) this.#remember(name, { url: task.url, outline, startedAt, endedAt });
    const host = this.#hosts.get(name);
    // Another site's walls and logins are reported as what they are. Only its outages would pass for dead links.
    const matters = isOwn ? outline.page || outline.message || !isPlainPage(outline) : outline.obstacle === 'outage';
    if (host && matters) this.#weigh(host, result, isUrgent);
    else if (host && (isCanary || (task.kind === 'look' && isOwn))) host.unconfirmed = undefined;
    if (task.kind === 'visit' && !(host && matters && isError(outline))) this.#observeNetwork(result);
  }

  async answered(task: CanaryTask, fetchResult: FetchResult): Promise<void> {
    const host = this.#host(task.host);
    const { check } = host;
    const canary = check?.outage?.failed.canary ?? check?.waiting.shift();
    if (!check || !canary) return;
    const answer = { canary, outline: outlineOf(task, fetchResult) };
    if (check.outage) {
      const isStillDown = this.#isDown(host, answer, check.outage.failed.outline);
      return isStillDown ? this.#wait(host, check.outage, fetchResult) : this.#end(host, fetchResult);
    }
    if (check.isSampling) {
      if (canary.outline && answer.outline.status !== 304 && !areAlike(canary.outline, answer.outline))
        await this.#retract(host.recent.takeLike(canary.outline), false);
      return this.#end(host, fetchResult);
    }
    check.answers.push(answer);
    const cause = this.#judge(host, check, answer, fetchResult);
    if (cause === 'undecided') this.#ask(host, check.waiting[0]);
    else if (cause) await this.#fail(host, check, { cause, failed: answer, tries: 0, parked: [] }, fetchResult);
    else if (check.sample) {
      check.isSampling = true;
      check.waiting = [check.sample];
      this.#ask(host, check.sample);
    } else this.#end(host, fetchResult);
  }

  #isOwn(name: string): boolean {
    return this.#context.options.mode === 'crawl' && this.#context.scope.audits(name);
  }

  #host(name: string): Host {
    const host = this.#hosts.get(name) ?? { name, canaries: [], recent: new RecentResults() };
    this.#hosts.set(name, host);
    return host;
  }

  /** The first few are stored, and stay. Of the others the latest are kept. */
  #remember(name: string, canary: Canary): void {
    const { canaries } = this.#host(name);
    const isOwn = this.#isOwn(name);
    if (canaries.length < CANARIES.stored) {
      if (pickCanaries(canaries, canaries.length, canary).length < canaries.length) return;
      if (canaries.some(({ url }) => url === canary.url)) return;
      if (isOwn) this.#context.state.canaries.push([name, canary.url, canary.outline]);
    } else if (!isOwn) return;
    if (canaries.push(canary) > CANARIES.remembered) canaries.splice(CANARIES.stored, 1);
  }

  #weigh(host: Host, result: Result, isUrgent: boolean): void {
    const { task, outline } = result;
    const isDrawn = task.kind === 'look' && task.want.rendered && isPlainPage(outline);
    if (task.kind !== 'sitemap') host.unconfirmed = isDrawn ? undefined : result;
    if (host.recent.add(result)) this.#begin(host, result, host.recent.sampleLike(outline));
    else if (isUrgent) this.#begin(host, result);
  }

  /** A host can be blamed for its silence only while other hosts on the internet answer. */
  #observeNetwork(result: Result): void {
    const { task, outline, startedAt } = result;
    if (!isOnInternet(hostOf(task.url))) return;
    const network = this.#host(NETWORK);
    if (outline.status === null) {
      this.#weigh(network, result, false);
    } else if (!network.check) {
      network.canaries = [{ url: task.url }];
      network.recent.confirm(startedAt);
      network.unconfirmed = network.recent.all.at(-1);
    }
  }

  #begin(host: Host, result?: Result, sample?: Canary): void {
    host.unconfirmed = undefined;
    if (host.check || this.#givenUp.has(host.name)) return;
    const doubted = result && { url: firstUrlOf(result.task), outline: result.outline };
    // A late page may be the one that signed us out, so a login is tested on early ones.
    const waiting = this.#mayHaveLapsed(doubted)
      ? pickCanaries(withoutUnproved(host.canaries), CANARIES.askedForLogin, doubted)
      : pickRecentCanaries(host.canaries, CANARIES.asked, doubted);
    if (waiting.length === 0) return;
    host.check = { doubted, sample, waiting, answers: [] };
    this.#ask(host, waiting[0]);
  }

  /** Public pages outlive a login, so one canary that is fine proves nothing then. */
  #mayHaveLapsed(doubted: Canary | undefined): boolean {
    const { obstacle, page } = doubted?.outline ?? {};
    return this.#context.ports.credentials !== undefined && (!doubted || obstacle === 'login' || !!page?.isLogin);
  }

  #ask({ name }: Host, canary: Canary | undefined, delayMs = 0): void {
    if (!canary) return;
    const { url, outline } = canary;
    const stored = { etag: outline?.etag };
    this.#context.frontier.add({ ...urgent(url, hostOf(url)), kind: 'canary', host: name, stored }, delayMs);
  }

  #judge(host: Host, check: Check, answer: CanaryAnswer, fetchResult: FetchResult): Obstacle | 'undecided' | undefined {
    if (host.name === NETWORK) return answer.outline.status === null ? 'offline' : undefined;
    if (asksForLongWait(fetchResult)) return 'wall';
    if (this.#context.ports.credentials && nowAsksForLogin(answer)) return 'login';
    if (isUnchanged(answer) && !this.#mayHaveLapsed(check.doubted)) return undefined;
    if (check.waiting.length > 0) return 'undecided';
    const isItself = check.answers.some(isUnchanged) && !haveMerged(check.answers);
    return isItself ? undefined : obstacleShownBy(check.answers, check.doubted?.outline);
  }

  #isDown({ name }: Host, { outline }: CanaryAnswer, standIn: Outline): boolean {
    return name === NETWORK ? outline.status === null : isError(outline) || areAlike(outline, standIn);
  }

  async #fail(host: Host, check: Check, outage: Outage, fetchResult: FetchResult): Promise<void> {
    const { state } = this.#context;
    const standIn = outage.failed.outline;
    check.outage = outage;
    if (outage.cause === 'login' && this.#context.ports.credentials) this.#noteSignOut(host, outage, fetchResult);
    // The stand-in may have been taken for a page, and its refusals for the site's rule on robots.
    const isReal = (outline: Outline | undefined): boolean => !outline || !areAlike(outline, standIn);
    host.canaries = host.canaries.filter(({ outline }) => isReal(outline));
    state.canaries = state.canaries.filter(([name, , outline]) => name !== host.name || isReal(outline));
    for (const key of Object.keys(state.robotWalls)) {
      const wall = state.robotWalls[key];
      if (wall?.served && key.endsWith(` ${host.name}`)) wall.refused = 0;
    }
    await this.#retract(host.recent.takeLike(standIn), false);
    await this.#wait(host, outage, fetchResult);
  }

  #noteSignOut(host: Host, outage: Outage, { reply }: FetchResult): void {
    const { state, options } = this.#context;
    const { canary, outline } = outage.failed;
    const wasStored = state.canaries.some(([, url]) => url === canary.url);
    // On resuming, this page tells whether the new login works.
    if (!wasStored) state.canaries.push([host.name, canary.url, canary.outline]);
    if (host.recent.all.length === 0) return;
    const login = { outline, dropsCookie: reply.kind === 'answer' && dropsCookie(reply.setCookies) };
    const { concurrency } = options;
    const { suspects, culprits } = findSignOut(host.recent.all, login, {
      concurrency,
      earlierSuspects: state.signOut?.suspects ?? [],
    });
    state.signOut = { suspects, culprits: [...(state.signOut?.culprits ?? []), ...culprits] };
    outage.after = culprits.length > 0 ? culprits : suspects;
  }

  async #wait(host: Host, outage: Outage, fetchResult: FetchResult): Promise<void> {
    const { cause, failed, after } = outage;
    // A login does not come back by itself.
    const delays = cause === 'login' ? RETRY_DELAYS_MS.slice(0, 1) : RETRY_DELAYS_MS;
    const delayMs = asksForLongWait(fetchResult) ? undefined : delays[outage.tries++];
    if (delayMs !== undefined) return this.#ask(host, failed.canary, delayMs);
    await this.#retract(host.recent.takeLike(failed.outline), true);
    if (host.name === NETWORK || this.#isOwn(host.name))
      return this.#stop({ kind: 'refused', host: hostOf(failed.canary.url), cause, after });
    this.giveUpOn(host.name);
    this.#end(host, fetchResult);
  }

  #end(host: Host, { startedAt }: FetchResult): void {
    const { outage, doubted, answers = [] } = host.check ?? {};
    host.check = undefined;
    host.recent.confirm(startedAt, outage ? undefined : doubted?.outline);
    for (const task of outage?.parked ?? []) this.#context.frontier.add(fromTheStart(task));
    // A canary's new answer is known to be its own only if another canary was as before.
    if (outage || host.name === NETWORK || !answers.some(isUnchanged)) return;
    for (const { canary, outline } of answers) {
      if (!isPlainPage(outline)) host.canaries = host.canaries.filter((other) => other !== canary);
      else if (outline.page) canary.outline = outline;
    }
  }

  async #retract(results: Result[], isStopping: boolean): Promise<void> {
    for (const result of results) {
      if (result.isRecorded && (isStopping || (result.task.retractions ?? 0) < MOST_RETRACTIONS))
        await retract(result, this.#context, this.#queue);
    }
  }
}
