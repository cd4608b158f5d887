import type { VNode } from 'preact';
import { t } from '../../viewer/i18n/index.ts';
import { Card } from '../../viewer/ui/card.tsx';
import { PageHeading } from '../../viewer/ui/page-heading.tsx';
import { Terms } from '../../viewer/ui/terms.tsx';
import { Permissions } from './permissions.tsx';

const STORED: [string, string][] = [
  [t('crawls'), t('stored_crawls')],
  [t('watchedSites'), t('stored_watches')],
  [t('linkLog'), t('stored_log')],
  [t('checksOfPages'), t('stored_checks')],
  [t('protectedSites'), t('stored_protected')],
  [t('settings'), t('stored_settings')],
];

const SENT: [string, string][] = [
  [t('crawls'), t('sent_crawls')],
  [t('watchedSites'), t('sent_watches')],
  [t('checksOfPages'), t('sent_checks')],
  [t('checksOfLinks'), t('sent_links')],
  [t('yourLogin'), t('sent_login')],
  [t('runTheSitesScripts'), t('sent_scripts')],
  [t('highlighting'), t('sent_nothing')],
];

export function Privacy(): VNode {
  return (
    <div class="stack welcome">
      <PageHeading title={t('privacy')} detail={t('privacySummary')} />
      <Card title={t('whatIsStored')} detail={t('storedWhere')}>
        <Terms class="terms" terms={STORED} />
      </Card>
      <Card title={t('whatIsSent')} detail={t('sentToWhom')}>
        <Terms class="terms" terms={SENT} />
      </Card>
      <Permissions />
    </div>
  );
}
