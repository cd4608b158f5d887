import type { VNode } from 'preact';
import { formatDuration } from '../../viewer/format.ts';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { Button } from '../../viewer/ui/button.tsx';
import { Banner } from '../../viewer/ui/notices.tsx';
import { Stats } from '../../viewer/ui/stats.tsx';
import { UrlText } from '../../viewer/ui/url.tsx';
import type { CrawlEntry } from '../catalogue.ts';
import { send } from '../messages.ts';
import { stateLabel } from './crawl-labels.ts';
import { useEnsureHostAccess } from './ensure-host-access.ts';

/** Live figures and controls for a crawl that has no report yet. */
export function CrawlProgress({ crawl }: { crawl: CrawlEntry }): VNode {
  const { pages = 0, checked = 0, queued = 0, failed = 0, current, phase, secondsLeft, broken } = crawl.progress ?? {};
  const writingReport = crawl.state === 'stopping' || (crawl.state === 'running' && phase === 'auditing');
  return (
    <div class={`stack progress progress-${crawl.state}`}>
      <div>
        <p class="progress-state" role="status">
          {stateLabel(crawl)}
        </p>
        {crawl.state === 'running' && !writingReport && secondsLeft ? (
          <p class="muted progress-left">{t('atLeastLeft', formatDuration(secondsLeft))}</p>
        ) : null}
        <progress aria-label={t('urlsCheckedOfThoseFound')} value={checked} max={checked + queued || 1} />
        <p class="muted one-line progress-url">{current ? <UrlText url={current} /> : t('noAnswerYet')}</p>
      </div>
      <Stats
        stats={[
          { label: t('pages'), value: pages },
          { label: t('checked'), value: checked },
          { label: t('waiting'), value: queued },
          { label: t('failed'), value: failed, tone: 'error' },
        ]}
      />
      {broken && (
        <div class="progress-broken">
          <p>{t('brokenLinksSoFar', broken.count)}</p>
          <ul>
            {broken.latest.map(({ url, status }) => (
              <li key={url} class="one-line">
                <span class="muted">{status}</span> <UrlText url={url} />
              </li>
            ))}
          </ul>
        </div>
      )}
      {crawl.state === 'failed' && <Banner tone="error">{crawl.error}</Banner>}
      <Controls crawl={crawl} disabled={writingReport} />
    </div>
  );
}

function Controls({ crawl: { id, state }, disabled }: { crawl: CrawlEntry; disabled: boolean }): VNode {
  const action = useAction();
  // A separate action, so that a click on Resume is not ignored while Pause is still busy.
  const resuming = useAction();
  const ensureHostAccess = useEnsureHostAccess();
  const halted = state === 'paused' || state === 'failed';
  const resume = (): Promise<void> => ensureHostAccess().then(() => send('resume', id));
  const pause = (): Promise<void> => send('pause', id);
  return (
    <div class="actions">
      {/* One button for both, so that it keeps the keyboard's focus. */}
      <Button
        tone={halted ? 'primary' : undefined}
        disabled={disabled}
        onClick={() => (halted ? resuming.run(resume) : action.run(pause))}
      >
        {halted ? t('resume') : t('pause')}
      </Button>
      {state !== 'failed' && (
        <Button disabled={disabled} onClick={() => action.run(() => send('stop', id))}>
          {t('stop')}
        </Button>
      )}
      <ActionError action={action} />
      <ActionError action={resuming} />
    </div>
  );
}
