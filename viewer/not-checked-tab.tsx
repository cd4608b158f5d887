import type { VNode } from 'preact';
import type { Coverage } from '../crawler-core/model/index.ts';
import { whySkipped } from '../crawler-core/model/index.ts';
import { say, t } from './i18n/index.ts';
import { Card } from './ui/card.tsx';
import { EmptyState } from './ui/notices.tsx';
import { UrlList } from './ui/url.tsx';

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
        <Card key={reason} title={t('nUrls', count)} detail={say(whySkipped({ reason, message }))}>
          {/* These are not links, since some were skipped because opening them has an effect, such as logging out. */}
          {samples.length > 0 && (
            <UrlList class="samples" urls={samples}>
              {count > samples.length && <li class="muted">{t('andMore', count - samples.length)}</li>}
            </UrlList>
          )}
        </Card>
      ))}
    </div>
  );
}
