import { SingleBar } from 'cli-progress';
import type { Progress } from '../../crawler-core/model/index.ts';
import { printable } from '../../crawler-core/util/index.ts';

export interface ProgressBar {
  update(progress: Progress): void;
  stop(): void;
}

/** Draws on standard error, and only on a terminal. */
export function startProgressBar(): ProgressBar {
  const bar = new SingleBar({
    format: '{bar} {value}/{total} URLs · {pages} pages · {failed} failing · {current}',
    barsize: 24,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    gracefulExit: false,
  });
  bar.start(1, 0, { pages: 0, failed: 0, current: '' });
  return {
    update({ checked, queued, pages, failed, current }) {
      bar.setTotal(checked + queued);
      bar.update(checked, { pages, failed, current: printable(current) });
    },
    stop: () => bar.stop(),
  };
}
