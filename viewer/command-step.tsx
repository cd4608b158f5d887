import type { VNode } from 'preact';
import type { Report } from '../crawler-core/model/index.ts';
import { type SightCause, sightOf } from '../crawler-core/report/index.ts';
import { t, tNodes } from './i18n/index.ts';

const FLAGS: Record<SightCause, string | undefined> = {
  login: '--cookies FILE',
  wall: '--concurrency 1 --delay 1000',
  scripts: '--render auto',
  'page-limit': '--max-pages N',
  outage: undefined,
  offline: undefined,
  stopped: undefined,
  other: undefined,
};

/** Suggests the command-line flags that would see more of the site, since a report file can start no crawl. */
export function CommandStep({ report }: { report: Report }): VNode | null {
  const sight = sightOf(report);
  if (sight.extent === 'all' || sight.cause === 'other') return null;
  // No flag helps where there is no browser.
  if (sight.cause === 'scripts' && report.coverage.skipped.some(({ reason }) => reason === 'no-browser'))
    return (
      <p class="step command-step">{tNodes('commandNeedsABrowser', <code>npx playwright install chromium</code>)}</p>
    );
  const { ending, pages } = report.summary;
  const resumes = ending.kind !== 'finished' && ending.kind !== 'unreadable';
  const flags = [resumes && '--resume', FLAGS[sight.cause]?.replace(/N$/, String(2 * pages || 1000))].filter(Boolean);
  return (
    <p class="step command-step">
      {flags.length > 0 ? tNodes('runTheCommandAgainWith', <code>{flags.join(' ')}</code>) : t('runTheCommandAgain')}
    </p>
  );
}
