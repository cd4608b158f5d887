import type { Outline } from '../../model/tables.ts';
import type { SitemapTask, ViewTask, VisitTask } from '../../model/task.ts';
import type { Canary } from './canaries.ts';
import { areAlike, isError, isPlainPage } from './summary.ts';

export type WatchedTask = VisitTask | SitemapTask | ViewTask;

export interface Result {
  task: WatchedTask;
  outline: Outline;
  startedAt: number;
  endedAt: number;
  /** The answer told the browser to drop a cookie, as signing out does. */
  dropsCookie?: boolean;
  /** False for a try that is to be repeated. */
  isRecorded: boolean;
  /** It counts as one of the crawl's pages. */
  isPage?: boolean;
}

const KEPT = { results: 200, usualAnswers: 50 };
/** How many answers must be alike before the site is doubted: at first, and once that answer has proved to be usual. */
const SUSPICIOUS = { atFirst: 3, usual: 25 };

/** One host's results since it last proved to be itself. */
export class RecentResults {
  #results: Result[] = [];
  /** Answers that many URLs gave while the canaries were fine, such as its 404 page. */
  readonly #usual: Outline[] = [];

  get all(): readonly Result[] {
    return this.#results;
  }

  /** Says whether too many are now like this one. */
  add(result: Result): boolean {
    if (this.#results.push(result) > KEPT.results) this.#results.shift();
    const { outline } = result;
    let alike = 0;
    for (const other of this.#results) if (areAlike(other.outline, outline)) alike++;
    if (alike < SUSPICIOUS.atFirst) return false;
    return alike >= SUSPICIOUS.usual || !this.#isUsual(outline);
  }

  /** A URL that gave this answer, if that is new. Errors need none, as each is asked for again anyway. */
  sampleLike(outline: Outline): Canary | undefined {
    if (outline.obstacle === 'outage' || (isError(outline) && !outline.obstacle) || this.#isUsual(outline))
      return undefined;
    const like = this.#results.find(
      (each) => each.task.kind === 'visit' && each.isRecorded && areAlike(each.outline, outline),
    );
    return like && { url: like.task.url, outline: like.outline };
  }

  /** The site was itself at this time, so the results until then stand. */
  confirm(at: number, usual?: Outline): void {
    this.#results = this.#results.filter(({ endedAt }) => endedAt > at);
    if (usual && this.#usual.push(usual) > KEPT.usualAnswers) this.#usual.shift();
  }

  /** Removes and gives the results that may have come from this stand-in. Views have no other page to be told by. */
  takeLike(standIn: Outline): Result[] {
    return this.#take(
      ({ task, outline }) => task.kind !== 'visit' || !isPlainPage(outline) || areAlike(outline, standIn),
    );
  }

  /** Removes and gives the errors that no good answer has followed. */
  takeLastErrors(): Result[] {
    const lastGood = this.#results.findLastIndex(({ outline }) => isPlainPage(outline));
    return this.#take(({ outline }, index) => index > lastGood && outline.obstacle !== undefined);
  }

  #isUsual(outline: Outline): boolean {
    return this.#usual.some((usual) => areAlike(usual, outline));
  }

  #take(isWanted: (result: Result, index: number) => boolean): Result[] {
    const taken = new Set(this.#results.filter(isWanted));
    this.#results = this.#results.filter((result) => !taken.has(result));
    return [...taken];
  }
}
