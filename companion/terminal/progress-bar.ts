import { MultiBar, type SingleBar } from 'cli-progress';
import colors from 'picocolors';
import type { Progress } from '../../crawler-core/model/index.ts';
import { counted, printable } from '../../crawler-core/util/index.ts';

export interface ProgressBar {
  update(progress: Progress): void;
  stop(): void;
}

function timeLeft(seconds: number | undefined): string {
  if (!seconds) return '';
  const minutes = Math.floor(seconds / 60);
  const time = minutes === 0 ? `${seconds} s` : minutes < 120 ? `${minutes} min` : `${Math.floor(minutes / 60)} h`;
  return ` · at least ${time} left`;
}

/** The lines under the bar. The summary takes their place when the crawl ends. */
function brokenLines(broken: NonNullable<Progress['broken']>): string[] {
  const latest = broken.latest.map(({ url, status }) => `  ${status} ${printable(url)}`);
  return [colors.red(`${counted(broken.count, 'broken link')} so far`), ...latest];
}

/** Draws on standard error, and only on a terminal. */
export function startProgressBar(): ProgressBar {
  const bars = new MultiBar({
    format: '{bar} {value}/{total} URLs · {pages} pages{left} · {failed} failing · {current}',
    barsize: 24,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    gracefulExit: false,
  });
  const bar = bars.create(1, 0, { pages: 0, left: '', failed: 0, current: '' });
  const lines: SingleBar[] = [];
  let shown: Progress['broken'];
  return {
    update({ checked, queued, pages, failed, current, secondsLeft, broken }) {
      bar.setTotal(checked + queued);
      bar.update(checked, { pages, left: timeLeft(secondsLeft), failed, current: printable(current) });
      if (!broken || broken === shown) return;
      for (const [index, text] of brokenLines(broken).entries()) {
        lines[index] ??= bars.create(1, 0, { text }, { format: '{text}' });
        lines[index].update(0, { text });
      }
      shown = broken;
    },
    stop: () => bars.stop(),
  };
}
