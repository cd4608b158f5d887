import type { Skipped } from '../../model/report.ts';
import { SKIP_REASONS, type SkipReason } from '../../model/skip-reasons.ts';
import { compareText } from '../../util/compare-text.ts';

const SAMPLES = 20;

/** Counts the URLs that were not checked, by reason, and keeps the first few of each in URL order. */
export class SkipTally {
  readonly #reasons = new Map<SkipReason, { count: number; samples: string[] }>();

  add(reason: SkipReason, url: string): void {
    const tally = this.#reasons.get(reason) ?? { count: 0, samples: [] };
    this.#reasons.set(reason, tally);
    tally.count++;
    if (tally.samples.length === SAMPLES && url > (tally.samples.at(-1) ?? '')) return;
    tally.samples = [...tally.samples, url].sort(compareText).slice(0, SAMPLES);
  }

  /** `details` are added to the message of a reason. */
  list(details: Partial<Record<SkipReason, string>> = {}): Skipped[] {
    return [...this.#reasons]
      .sort(([a], [b]) => compareText(a, b))
      .map(([reason, tally]) => {
        const message = `${SKIP_REASONS[reason]().message} ${details[reason] ?? ''}`.trim();
        return { reason, message, ...tally };
      });
  }
}
