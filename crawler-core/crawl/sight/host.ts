import type { CrawlState, ResponseSummary } from '../../model/tables.ts';
import { type Canary, type CanaryAnswer, isDistinct } from './canaries.ts';
import { type ObservedResponse, RecentObservations } from './recent.ts';
import { areAlike, isPlainPage } from './summary.ts';

/** Our own network is watched like a host of this name. Its observations are the requests that got no answer. */
export const NETWORK = '';
const MAX_CANARIES = { inMemory: 30, stored: 2 };

/** One host's canaries, and the responses that no canary has vouched for yet. */
export class WatchedHost {
  readonly name: string;
  readonly recent = new RecentObservations();
  canaries: Canary[] = [];
  /** The latest response, unless it proves by itself that the site is up. */
  unconfirmed?: ObservedResponse;

  constructor(name: string) {
    this.name = name;
  }

  /** The first few distinct canaries are kept for good. A crawled host also stores those, and keeps its latest. */
  addCanary(canary: Canary, isCrawled: boolean, state: CrawlState): void {
    const { canaries } = this;
    if (canaries.length < MAX_CANARIES.stored) {
      if (!canaries.every((known) => isDistinct(known, canary))) return;
      if (isCrawled) state.canaries.push([this.name, canary.url, canary.summary]);
    } else if (!isCrawled) return;
    if (canaries.push(canary) > MAX_CANARIES.inMemory) canaries.splice(MAX_CANARIES.stored, 1);
  }

  /** Forgets the canaries that were in fact this stand-in. */
  dropCanariesLike(standIn: ResponseSummary, state: CrawlState): void {
    const isReal = (summary?: ResponseSummary): boolean => !summary || !areAlike(summary, standIn);
    this.canaries = this.canaries.filter(({ summary }) => isReal(summary));
    state.canaries = state.canaries.filter(([name, , summary]) => name !== this.name || isReal(summary));
  }

  /** Takes in what the canaries answer now, and forgets those that are no longer pages. */
  updateCanaries(answers: CanaryAnswer[]): void {
    for (const { canary, summary } of answers) {
      if (!isPlainPage(summary)) this.canaries = this.canaries.filter((other) => other !== canary);
      else if (summary.page) canary.summary = summary;
    }
  }
}
