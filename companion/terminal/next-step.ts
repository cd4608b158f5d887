import { type CrawlOptions, GENTLE_PACE, type Overview } from '../../crawler-core/model/index.ts';
import { sightOf } from '../../crawler-core/report/index.ts';
import { withAdvice } from './advice.ts';

/** Advises how to see more of the site after an incomplete crawl. `resume` is the flag that continues the crawl. */
export function nextStep(
  report: Pick<Overview, 'summary' | 'coverage'>,
  { render }: Pick<CrawlOptions, 'render'>,
  resume = '--resume',
): string | undefined {
  const sight = sightOf(report);
  if (sight.extent === 'all') return undefined;
  // A finished crawl cannot be resumed.
  const again = report.summary.ending.kind === 'finished' ? 'crawl again' : `run the same crawl with ${resume}`;
  switch (sight.cause) {
    case 'stopped':
      return `Run the same crawl with ${resume} to continue.`;
    case 'page-limit':
      return `To go further, run the same crawl with ${resume} and a higher --max-pages.`;
    case 'login':
      return `Give a fresh login with --cookies, --header or --auth, and ${again}.`;
    case 'wall':
      return `Once the site lets this machine in, ${again}; --concurrency ${GENTLE_PACE.concurrency} --delay ${GENTLE_PACE.delayMs} asks more gently.`;
    case 'outage':
      return `Once the site answers properly, ${again}.`;
    case 'offline':
      return `Check this machine’s network, or name its proxy in HTTPS_PROXY, and ${again}.`;
    case 'scripts': {
      if (render === 'off') return 'Crawl again with --render auto, which runs the site’s scripts.';
      const noBrowser = report.coverage.skipped.find(({ reason }) => reason === 'no-browser');
      return noBrowser
        ? withAdvice(noBrowser.reason, noBrowser.message)
        : 'Crawl again with --render all. It needs Chromium, Chrome or Edge (npx playwright install chromium).';
    }
    case 'other':
      return undefined;
  }
}
