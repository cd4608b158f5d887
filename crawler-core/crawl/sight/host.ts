import type { CrawlState, ResponseSummary } from '../../model/tables.ts';
import { type Canary, type CanaryAnswer, isDistinct } from './canaries.ts';
import { type ObservedResponse, RecentObservations } from './recent.ts';
import { areAlike, isPlainPage } from './summary.ts';

/** The crawler's own network is watched as a host with this name. It observes the requests that got no response. */
export const NETWORK = '';
const MAX_CANARIES = { inMemory: 30, stored: 2 };

/** One host's canaries, and its responses that no canary check has confirmed yet. */
export class WatchedHost {
  readonly name: string;
  readonly recent = new RecentObservations();
  canaries: Canary[] = [];
  /** The latest response, unless it proves by itself that the site is up. */
  unconfirmed?: ObservedResponse;

  constructor(name: string) {
    this.name = name;
  }

  /**
   * Keeps the first few distinct canaries permanently. For a crawled host, also stores them and keeps the latest ones.
   */
  addCanary(canary: Canary, isCrawled: boolean, state: CrawlState): void {
    const { canaries } = this;
    if (canaries.length < MAX_CANARIES.stored) {
      if (!canaries.every((known) => isDistinct(known, canary))) return;
      if (isCrawled) state.canaries.push([this.name, canary.url, canary.summary]);
    } else if (!isCrawled) return;
    if (canaries.push(canary) > MAX_CANARIES.inMemory) canaries.splice(MAX_CANARIES.stored, 1);
  }

  /** Drops the canaries that turn out to be this block or error page. */
  dropCanariesLike(standIn: ResponseSummary, state: CrawlState): void {
    const isReal = (summary?: ResponseSummary): boolean => !summary || !areAlike(summary, standIn);
    this.canaries = this.canaries.filter(({ summary }) => isReal(summary));
    state.canaries = state.canaries.filter(([name, , summary]) => name !== this.name || isReal(summary));
  }

  /** Saves each canary's new response, and drops the canaries that no longer return a page. */
  updateCanaries(answers: CanaryAnswer[]): void {
    for (const { canary, summary } of answers) {
      if (!isPlainPage(summary)) this.canaries = this.canaries.filter((other) => other !== canary);
      else if (summary.page) canary.summary = summary;
    }
  }
}
