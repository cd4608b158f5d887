import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate } from '../../viewer/format.ts';
import { t } from '../../viewer/i18n/index.ts';
import { keyed } from '../../viewer/i18n/translator.ts';
import { ActionButton } from '../../viewer/ui/action.tsx';
import { Button } from '../../viewer/ui/button.tsx';
import { Banner } from '../../viewer/ui/notices.tsx';
import type { CrawlEntry } from '../catalogue.ts';
import { send } from '../messages.ts';

const OUTCOMES = ['fixed', 'present', 'untested'] as const;

/** Shows a recheck that is under way, or what the latest one found. */
export function RecheckBanner({ crawl }: { crawl: CrawlEntry }): VNode | null {
  const { id, toRecheck = [], rechecks = {}, recheckError } = crawl;
  const notes = Object.values(rechecks);
  const time = notes.reduce((latest, { at }) => Math.max(latest, at), 0);
  const outcome = recheckError ?? time;
  // The button that was pressed may be far down the page, so a new outcome stays in sight until it is closed.
  const [read, setRead] = useState(outcome);
  const close = outcome !== read && (
    <div class="is-news">
      <Button onClick={() => setRead(outcome)}>{t('close')}</Button>
    </div>
  );
  if (toRecheck.length > 0) {
    return (
      <div class="banner tone-notice is-news">
        <p role="status">{t('rechecking', toRecheck.length)}</p>
        <ActionButton work={() => send('stopRecheck', id)}>{t('stop')}</ActionButton>
      </div>
    );
  }
  if (recheckError)
    return (
      <Banner tone="error">
        <p>{t('recheckFailed', recheckError)}</p>
        {close}
      </Banner>
    );

  if (notes.length === 0) return null;
  const latest = notes.filter(({ at }) => at === time);
  const counts = OUTCOMES.flatMap((outcome) => {
    const count = latest.filter((note) => note.outcome === outcome).length;
    return count > 0 ? t(`recheckCount_${outcome}`, count) : [];
  });
  const causes = new Set(latest.flatMap((note) => (note.outcome === 'untested' ? note.cause : [])));
  const reasons = [...causes].map((cause) =>
    cause === 'other' ? t('recheckNeedsCrawl') : `${t('recheckUnseen')} ${t(`unseen_${keyed(cause)}`)}`,
  );
  return (
    <Banner tone={causes.size > 0 ? 'warning' : 'notice'}>
      <div class="recheck-outcome">
        <p>{[t('recheckOf', formatDate(time)), ...counts, ...reasons].join(' ')}</p>
        <p class="muted">{t('recheckKeepsReport')}</p>
      </div>
      {close}
    </Banner>
  );
}
