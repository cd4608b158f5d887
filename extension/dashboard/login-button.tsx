import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Overview } from '../../crawler-core/model/index.ts';
import { metLogin } from '../../crawler-core/report/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { Button } from '../../viewer/ui/button.tsx';
import type { CrawlEntry } from '../catalogue.ts';
import { readSiteOptions, setUsesLogin } from '../crawl-settings.ts';
import { Confirmation } from '../ui/confirmation.tsx';
import { crawlAgain } from '../ui/crawl-again.ts';
import { useEnsureHostAccess } from '../ui/ensure-host-access.ts';
import { useLive } from '../ui/loading.ts';

interface Props {
  crawl: CrawlEntry;
  report: Overview;
  onStart(id: number): void;
}

/** Offers the user's login on a report that met one. Where that is the main reason for a gap, `NextStep` does. */
export function LoginButton({ crawl, report, onStart }: Props): VNode {
  const site = useLive(() => readSiteOptions(crawl.url));
  const [isAsking, setAsking] = useState(false);
  const ensureHostAccess = useEnsureHostAccess();
  const isNextStep = crawl.sight?.extent !== 'all' && crawl.sight?.cause === 'login';
  const isOffered = site.state === 'ready' && !site.value.usesLogin && !isNextStep && metLogin(report);

  async function start(): Promise<void> {
    await ensureHostAccess();
    await setUsesLogin(crawl.url, true);
    onStart(await crawlAgain(crawl));
  }

  const label = t('crawlWithMyLogin');
  return (
    <>
      {isOffered && <Button onClick={() => setAsking(true)}>{label}</Button>}
      {isAsking && (
        <Confirmation
          title={label}
          label={t('crawl')}
          tone="primary"
          onConfirm={start}
          onClose={() => setAsking(false)}
        >
          {t('crawlWithMyLoginDetail')}
        </Confirmation>
      )}
    </>
  );
}
