import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAddress } from '../../viewer/address.ts';
import { formatDate } from '../../viewer/format.ts';
import { t } from '../../viewer/i18n/index.ts';
import { Button } from '../../viewer/ui/button.tsx';
import type { CrawlEntry } from '../catalogue.ts';
import { send } from '../messages.ts';
import { Confirmation } from '../ui/confirmation.tsx';
import { crawlName, isWorking } from '../ui/crawl-labels.ts';

export function DeleteButton({ crawl }: { crawl: CrawlEntry }): VNode | null {
  const [asking, setAsking] = useState(false);
  const { route } = useAddress();
  if (isWorking(crawl)) return null;

  async function remove(): Promise<void> {
    await send('remove', crawl.id);
    if (route === String(crawl.id)) location.replace('#');
  }

  return (
    <>
      <Button onClick={() => setAsking(true)}>{t('delete')}</Button>
      {asking && (
        <Confirmation
          title={t('deleteThisCrawl')}
          label={t('deleteCrawl')}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          {t('deleteCrawlWarning', crawlName(crawl), formatDate(crawl.createdAt))}
        </Confirmation>
      )}
    </>
  );
}
