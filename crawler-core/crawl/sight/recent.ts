import type { ResponseSummary } from '../../model/tables.ts';
import type { StoredTask } from '../../model/task.ts';
import type { Canary } from './canaries.ts';
import { areAlike, isError, isPlainPage } from './summary.ts';

/** One attempt at a task, and its response. */
export interface ObservedResponse {
  task: StoredTask;
  summary: ResponseSummary;
  startedAt: number;
  endedAt: number;
  /** The response deleted a cookie, as signing out does. */
  dropsCookie?: boolean;
  /** False for an attempt that is to be retried. */
  isRecorded: boolean;
  /** The response was counted as one of the crawl's pages. */
  isPage?: boolean;
}

const MAX_KEPT = { observations: 200, usualResponses: 50 };
/** How many responses must be alike to start a check: at first, and once that response is known to be usual. */
const MIN_ALIKE = { atFirst: 3, usual: 25 };

/** One host's responses since a check last showed that it was up. */
export class RecentObservations {
  #observations: ObservedResponse[] = [];
  readonly #gists: number[] = [];
  /** Responses that many URLs returned while the canaries were fine, such as the host's 404 page. */
  readonly #usual: ResponseSummary[] = [];

  get all(): readonly ObservedResponse[] {
    return this.#observations;
  }

  /** Returns whether so many responses are now alike that the host should be checked. */
  add(observation: ObservedResponse): boolean {
    if (this.#observations.push(observation) > MAX_KEPT.observations) this.#observations.shift();
    const { summary } = observation;
    // Nearly every page has a gist of its own, which a list of numbers shows far faster than the loop below.
    const gist = isPlainPage(summary) && !summary.message && !summary.page?.isLogin ? summary.page?.gist : undefined;
    if (gist !== undefined && this.#isNewGist(gist)) return false;
    let alike = 0;
    for (const other of this.#observations) if (areAlike(other.summary, summary)) alike++;
    if (alike < MIN_ALIKE.atFirst) return false;
    // On a site whose real pages often look alike, each false alarm raises the bar for the next group of pages.
    const falseAlarms = isPlainPage(summary) ? this.#usual.filter(isPlainPage).length : 0;
    return alike >= MIN_ALIKE.usual || (alike >= MIN_ALIKE.atFirst + falseAlarms && !this.#isUsual(summary));
  }

  /**
   * Finds a URL that returned this response, to request again. Usual responses and errors, which are retried, need
   * none.
   */
  sampleLike(summary: ResponseSummary): Canary | undefined {
    if (summary.obstacle === 'outage' || (isError(summary) && !summary.obstacle) || this.#isUsual(summary))
      return undefined;
    const like = this.#observations.find(
      (each) => each.task.kind === 'visit' && each.isRecorded && areAlike(each.summary, summary),
    );
    return like && { url: like.task.url, summary: like.summary };
  }

  /** Records that the site was up at time `at`, so that earlier responses need no further check. */
  confirm(at: number, usual?: ResponseSummary): void {
    this.#observations = this.#observations.filter(({ endedAt }) => endedAt > at);
    if (usual && this.#usual.push(usual) > MAX_KEPT.usualResponses) this.#usual.shift();
  }

  /** Removes and returns the responses that may be this block or error page, including every view and sitemap. */
  takeLike(standIn: ResponseSummary): ObservedResponse[] {
    return this.#take(
      ({ task, summary }) => task.kind !== 'visit' || !isPlainPage(summary) || areAlike(summary, standIn),
    );
  }

  /** Removes and returns the errors that no good response has followed. */
  takeLastErrors(): ObservedResponse[] {
    const lastGood = this.#observations.findLastIndex(({ summary }) => isPlainPage(summary));
    return this.#take(({ summary }, index) => index > lastGood && summary.obstacle !== undefined);
  }

  #isNewGist(gist: number): boolean {
    const isNew = !this.#gists.includes(gist);
    if (this.#gists.push(gist) > MAX_KEPT.observations) this.#gists.shift();
    return isNew;
  }

  #isUsual(summary: ResponseSummary): boolean {
    return this.#usual.some((usual) => areAlike(usual, summary));
  }

  #take(isWanted: (observation: ObservedResponse, index: number) => boolean): ObservedResponse[] {
    const taken = new Set(this.#observations.filter(isWanted));
    this.#observations = this.#observations.filter((observation) => !taken.has(observation));
    return [...taken];
  }
}
