import type { Obstacle } from '../../model/report.ts';
import { forgetRobotRefusals } from '../../model/robot-wall.ts';
import type { ResponseSummary } from '../../model/tables.ts';
import { fromTheStart, type StoredTask, urgent } from '../../model/task.ts';
import { hostOf } from '../../urls/web-url.ts';
import { isCrawledHost } from '../context.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';
import { asksForLongWait, RETRY_DELAYS_MS } from '../fetch/retry.ts';
import {
  type Canary,
  type CanaryAnswer,
  isUnchanged,
  nowAsksForLogin,
  obstacleShownBy,
  pickCanaries,
} from './canaries.ts';
import { NETWORK, type WatchedHost } from './host.ts';
import { retract, type SightContext } from './retract.ts';
import { noteSignOut } from './sign-out.ts';
import { areAlike, isError } from './summary.ts';

interface Outage {
  cause: Obstacle;
  /** The response that showed the outage. Its canary is requested again until it recovers. */
  failed: CanaryAnswer;
  tries: number;
  /** The URLs whose requests may have signed the crawler out. */
  after?: string[];
  /** Tasks whose responses came during the outage. They were not recorded, and run again when it ends. */
  parked: StoredTask[];
}

/**
 * One check of one host. It requests one URL at a time, in these stages:
 * 1. Canaries, until they show that the host is up or down.
 * 2. If it is up, the sample: a URL that gave the doubted response. A new response there shows a brief outage.
 * 3. If it is down, the failed canary, after growing delays, until it recovers or the tries run out.
 */
export class CanaryCheck {
  readonly #context: SightContext;
  readonly #host: WatchedHost;
  /** The response that started the check. There is none when a crawl is resumed. */
  readonly #doubted: Canary | undefined;
  readonly #sample: Canary | undefined;
  /** Public pages outlive a login, so where the login may have expired, one unchanged canary proves nothing. */
  readonly #doubtsLogin: boolean;
  readonly #waiting: Canary[];
  readonly #answers: CanaryAnswer[] = [];
  outage: Outage | undefined;
  isOver = false;

  constructor(context: SightContext, host: WatchedHost, doubted?: Canary, sample?: Canary) {
    const { obstacle, page } = doubted?.summary ?? {};
    this.#context = context;
    this.#host = host;
    this.#doubted = doubted;
    this.#sample = sample;
    this.#doubtsLogin = !!context.ports.credentials && (!doubted || obstacle === 'login' || !!page?.isLogin);
    this.#waiting = pickCanaries(host.canaries, doubted, this.#doubtsLogin);
  }

  /** Returns false if the host has no canary to request. */
  start(): boolean {
    const [first] = this.#waiting;
    if (first) this.#request(first);
    return first !== undefined;
  }

  async onAnswer(summary: ResponseSummary, result: FetchResult): Promise<void> {
    if (this.outage)
      return this.#isStillDown(summary, this.outage) ? this.#retry(this.outage, result) : this.#end(result);
    const canary = this.#waiting.shift();
    if (!canary) return;
    if (canary === this.#sample) {
      if (canary.summary && summary.status !== 304 && !areAlike(canary.summary, summary))
        await retract(this.#host.recent.takeLike(canary.summary), this.#context);
      return this.#end(result);
    }
    const answer = { canary, summary };
    this.#answers.push(answer);
    const cause = this.#judge(answer, result);
    if (cause && cause !== 'undecided')
      return this.#beginOutage({ cause, failed: answer, tries: 0, parked: [] }, result);
    const next = cause === 'undecided' ? this.#waiting[0] : this.#sample;
    if (!next) return this.#end(result);
    this.#waiting[0] = next;
    this.#request(next);
  }

  #request({ url, summary }: Canary, delayMs = 0): void {
    const stored = { etag: summary?.etag };
    this.#context.frontier.add({ ...urgent(url, hostOf(url)), kind: 'canary', host: this.#host.name, stored }, delayMs);
  }

  /** Returns what blocks the site, 'undecided' if more canaries are needed, or undefined if the site is up. */
  #judge(answer: CanaryAnswer, result: FetchResult): Obstacle | 'undecided' | undefined {
    if (this.#host.name === NETWORK) return answer.summary.status === null ? 'offline' : undefined;
    if (asksForLongWait(result)) return 'wall';
    if (this.#context.ports.credentials && nowAsksForLogin(answer)) return 'login';
    if (isUnchanged(answer) && !this.#doubtsLogin) return undefined;
    return this.#waiting.length > 0 ? 'undecided' : obstacleShownBy(this.#answers, this.#doubted?.summary);
  }

  #isStillDown(summary: ResponseSummary, { failed }: Outage): boolean {
    return this.#host.name === NETWORK
      ? summary.status === null
      : isError(summary) || areAlike(summary, failed.summary);
  }

  async #beginOutage(outage: Outage, result: FetchResult): Promise<void> {
    const { state, ports } = this.#context;
    const standIn = outage.failed.summary;
    this.outage = outage;
    if (outage.cause === 'login' && ports.credentials)
      outage.after = noteSignOut(this.#host, outage.failed, result, this.#context);
    // The block or error page may have been recorded as a real page, or as a refusal of robots. Undo both.
    this.#host.dropCanariesLike(standIn, state);
    forgetRobotRefusals(state, this.#host.name);
    await retract(this.#host.recent.takeLike(standIn), this.#context);
    await this.#retry(outage, result);
  }

  async #retry(outage: Outage, result: FetchResult): Promise<void> {
    const { cause, failed, after } = outage;
    const { name, recent } = this.#host;
    // An expired login does not recover, so it is retried only once.
    const delays = cause === 'login' ? RETRY_DELAYS_MS.slice(0, 1) : RETRY_DELAYS_MS;
    const delayMs = asksForLongWait(result) ? undefined : delays[outage.tries++];
    if (delayMs !== undefined) return this.#request(failed.canary, delayMs);
    await retract(recent.takeLike(failed.summary), this.#context, { isFinal: true });
    if (name === NETWORK || isCrawledHost(name, this.#context))
      return this.#context.stop({ kind: 'refused', host: hostOf(failed.canary.url), cause, after });
    this.#context.givenUpHosts.add(name);
    this.#end(result);
  }

  #end({ startedAt }: FetchResult): void {
    const { outage } = this;
    this.isOver = true;
    this.#host.recent.confirm(startedAt, outage ? undefined : this.#doubted?.summary);
    for (const task of outage?.parked ?? []) this.#context.frontier.add(fromTheStart(task));
    // Changed canaries are updated only if an unchanged one proves that the site is serving real pages.
    if (!outage && this.#host.name !== NETWORK && this.#answers.some(isUnchanged))
      this.#host.updateCanaries(this.#answers);
  }
}
