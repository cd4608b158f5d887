/**
 * Notices when a site stops serving its real pages: an expired login, a ban, a bot wall, maintenance or a dead network.
 *
 * - When several URLs return the same response, or the frontier is empty, known good pages (canaries) are refetched.
 * - If the canaries are unchanged, the results stand. If not, the doubtful results are retracted and the host waits.
 * - If a canary recovers within some seconds, the crawl goes on. If not, it stops where it can be resumed.
 *
 * Calls must not overlap.
 */
import { isInFolder } from '../../model/options.ts';
import { type CanaryTask, firstUrlOf, type StoredTask } from '../../model/task.ts';
import { isOnInternet } from '../../urls/site.ts';
import { hostOf } from '../../urls/web-url.ts';
import { isCrawledHost } from '../context.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';
import type { Canary } from './canaries.ts';
import { CanaryCheck } from './check.ts';
import { NETWORK, WatchedHost } from './host.ts';
import type { ObservedResponse } from './recent.ts';
import { retract, type SightContext } from './retract.ts';
import { isError, isPlainPage, summarizeFetch } from './summary.ts';

export class SightWatch {
  readonly #context: SightContext;
  readonly #hosts = new Map<string, WatchedHost>();
  /** The checks under way, by host. */
  readonly #checks = new Map<string, CanaryCheck>();

  constructor(context: SightContext) {
    this.#context = context;
    const { canaries, signOut } = context.state;
    for (const [name, url, summary] of canaries)
      if (!signOut?.suspects.includes(url) || url === canaries[0]?.[1])
        this.#host(name).canaries.push({ url, summary });
  }

  /** Call it before a stored crawl goes on, so that a site which is still down spoils no results. */
  checkBeforeResuming(): void {
    for (const host of this.#hosts.values()) if (this.#context.scope.isRoot(host.name)) this.#startCheck(host);
  }

  /** Call it when the frontier is empty, as no later response will show whether the last ones were real. */
  checkUnconfirmed(): void {
    for (const host of this.#hosts.values()) if (host.unconfirmed) this.#startCheck(host, host.unconfirmed);
  }

  /** Call it when the crawl stops early, so that the last errors are requested again on resuming. */
  async retractUncheckedErrors(): Promise<void> {
    for (const { recent } of this.#hosts.values())
      await retract(recent.takeLastErrors(), this.#context, { isFinal: true });
  }

  hasServed(name: string): boolean {
    return isCrawledHost(name, this.#context) && (this.#hosts.get(name)?.canaries.length ?? 0) > 0;
  }

  /** Returns true if the task's host is down. Its response must then not be recorded; it is run again later. */
  parkIfDown(task: StoredTask): boolean {
    const outage = this.#checks.get(hostOf(firstUrlOf(task)))?.outage ?? this.#checks.get(NETWORK)?.outage;
    outage?.parked.push(task);
    return outage !== undefined;
  }

  /** Call it for every attempt, after recording. `isUrgent` starts a check without waiting for similar responses. */
  observe(observation: ObservedResponse, isUrgent = false): void {
    // A folder has no outages, walls or logins, and a file that is gone was deleted.
    if (isInFolder(observation.task.url)) return;
    const { task, summary, startedAt, endedAt, isRecorded } = observation;
    const name = hostOf(firstUrlOf(task));
    const isCrawled = isCrawledHost(name, this.#context);
    const isCanary = task.kind === 'visit' && isPlainPage(summary) && (summary.page || summary.status === 304);
    if (isCanary && isRecorded)
      this.#host(name).addCanary({ url: task.url, summary, startedAt, endedAt }, isCrawled, this.#context.state);
    const host = this.#hosts.get(name);
    // On an external host only outages are watched, since they would be mistaken for dead links.
    const matters = isCrawled
      ? summary.page || summary.message || !isPlainPage(summary)
      : summary.obstacle === 'outage';
    if (host && matters) this.#weigh(host, observation, isUrgent);
    else if (host && (isCanary || (task.kind === 'look' && isCrawled))) host.unconfirmed = undefined;
    if (task.kind === 'visit' && !(host && matters && isError(summary))) this.#observeNetwork(observation);
  }

  async onCanaryAnswer(task: CanaryTask, result: FetchResult): Promise<void> {
    const check = this.#checks.get(task.host);
    await check?.onAnswer(summarizeFetch(task, result), result);
    if (check?.isOver) this.#checks.delete(task.host);
  }

  #host(name: string): WatchedHost {
    const host = this.#hosts.get(name) ?? new WatchedHost(name);
    this.#hosts.set(name, host);
    return host;
  }

  #weigh(host: WatchedHost, observation: ObservedResponse, isUrgent: boolean): void {
    const { task, summary } = observation;
    const isRenderedPage = task.kind === 'look' && task.want.rendered && isPlainPage(summary);
    if (task.kind !== 'sitemap') host.unconfirmed = isRenderedPage ? undefined : observation;
    if (host.recent.add(observation)) this.#startCheck(host, observation, host.recent.sampleLike(summary));
    else if (isUrgent) this.#startCheck(host, observation);
  }

  /** Requests that get no response are blamed on the crawler's network, until any host on the internet responds. */
  #observeNetwork(observation: ObservedResponse): void {
    const { task, summary, startedAt } = observation;
    if (!isOnInternet(hostOf(task.url))) return;
    const network = this.#host(NETWORK);
    if (summary.status === null) {
      this.#weigh(network, observation, /* isUrgent */ false);
    } else if (!this.#checks.has(NETWORK)) {
      network.canaries = [{ url: task.url }];
      network.recent.confirm(startedAt);
      network.unconfirmed = network.recent.all.at(-1);
    }
  }

  #startCheck(host: WatchedHost, cause?: ObservedResponse, sample?: Canary): void {
    host.unconfirmed = undefined;
    if (this.#checks.has(host.name) || this.#context.givenUpHosts.has(host.name)) return;
    const doubted = cause && { url: firstUrlOf(cause.task), summary: cause.summary };
    const check = new CanaryCheck(this.#context, host, doubted, sample);
    if (check.start()) this.#checks.set(host.name, check);
  }
}
