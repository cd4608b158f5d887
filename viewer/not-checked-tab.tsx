import type { VNode } from 'preact';
import { type Coverage, FOR_EVERY_PAGE, type Skipped, whySkipped } from '../crawler-core/model/index.ts';
import { say, t } from './i18n/index.ts';
import { Card } from './ui/card.tsx';
import { EmptyState } from './ui/notices.tsx';
import { UrlList } from './ui/url.tsx';

/** Some reasons, such as “not rendered”, hold for the whole crawl and count no URL. */
export const isOfUrls = ({ reason }: Skipped): boolean => !FOR_EVERY_PAGE.includes(reason);

export const countSkipped = (gap: Skipped): string => (isOfUrls(gap) ? t('nUrls', gap.count) : t('everyPage'));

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
      {skipped.map((gap) => (
        <Card key={gap.reason} title={countSkipped(gap)} detail={say(whySkipped(gap))}>
          {/* These are not links, since some were skipped because opening them has an effect, such as logging out. */}
          {isOfUrls(gap) && gap.samples.length > 0 && (
            <UrlList class="samples" urls={gap.samples}>
              {gap.count > gap.samples.length && <li class="muted">{t('andMore', gap.count - gap.samples.length)}</li>}
            </UrlList>
          )}
        </Card>
      ))}
    </div>
  );
}
