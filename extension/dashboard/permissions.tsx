import type { VNode } from 'preact';
import browser from 'webextension-polyfill';
import { t } from '../../viewer/i18n/index.ts';
import { Card } from '../../viewer/ui/card.tsx';
import { Terms } from '../../viewer/ui/terms.tsx';

const REASONS: Record<string, string> = {
  alarms: t('permission_alarms'),
  contextMenus: t('permission_contextMenus'),
  declarativeNetRequestWithHostAccess: t('permission_rules'),
  scripting: t('permission_scripting'),
  storage: t('permission_storage'),
  unlimitedStorage: t('permission_unlimitedStorage'),
  webNavigation: t('permission_webNavigation'),
  webRequest: t('permission_webRequest'),
  webRequestAuthProvider: t('permission_auth'),
  webRequestBlocking: t('permission_auth'),
};

/** Explains each permission that this browser's manifest asks for. */
export function Permissions(): VNode {
  const { permissions = [] } = browser.runtime.getManifest();
  return (
    <Card title={t('whatEachPermissionIsFor')}>
      <Terms
        class="terms"
        terms={[
          [t('allSites'), t('permission_hosts')],
          ...permissions.map((name): [VNode, string] => [<code>{name}</code>, REASONS[name] ?? '']),
        ]}
      />
    </Card>
  );
}
