import type { VNode } from 'preact';
import type { Coverage } from '../crawler-core/model/index.ts';
import { t } from './i18n/index.ts';
import { EmptyState } from './ui/notices.tsx';
import { UrlText } from './ui/url.tsx';

export function NotCheckedTab({ coverage: { complete, skipped } }: { coverage: Coverage }): VNode {
  if (skipped.length === 0) {
    return complete ? (
      <EmptyState title={t('nothingWasLeftOut')}>{t('nothingWasLeftOutDetail')}</EmptyState>
    ) : (
      <EmptyState title={t('theCrawlIsIncomplete')}>{t('itSkippedNoLink')}</EmptyState>
    );
  }
  return (
    <div class="stack">
      {skipped.map(({ reason, message, count, samples }) => (
        <section key={reason} class="card">
          <header class="card-header">
            <h2>{t('nUrls', count)}</h2>
            <p class="muted">{message}</p>
          </header>
          {samples.length > 0 && (
            <ul class="samples">
              {/* Not links: some were skipped because opening them acts, as "log out" does. */}
              {samples.map((url) => (
                <li key={url}>
                  <UrlText url={url} />
                </li>
              ))}
              {count > samples.length && <li class="muted">{t('andMore', count - samples.length)}</li>}
            </ul>
          )}
        </section>
      ))}
    </div>
  );
}
