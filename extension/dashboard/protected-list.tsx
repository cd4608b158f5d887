import type { VNode } from 'preact';
import type { Fingerprints } from '../../crawler-core/model/index.ts';
import { hostOf } from '../../crawler-core/urls/index.ts';
import { MAX_FILE_BYTES, writeFingerprintFile } from '../../crawler-core/workflows/index.ts';
import { formatDate } from '../../viewer/format.ts';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { Button } from '../../viewer/ui/button.tsx';
import { saveFile } from '../../viewer/ui/save-file.ts';
import { send } from '../messages.ts';
import { protectedSites } from '../protected-sites.ts';
import { Loaded } from '../ui/loaded.tsx';
import { useLive } from '../ui/loading.ts';
import { OpenFileButton } from '../ui/open-file-button.tsx';

export const ProtectedList = (): VNode => (
  <Loaded result={useLive(() => protectedSites.toArray())}>{(sites) => <Sites sites={sites} />}</Loaded>
);

function Sites({ sites }: { sites: Fingerprints[] }): VNode {
  const action = useAction();
  const save = async (): Promise<void> =>
    saveFile('linksift-fingerprints.json', 'application/json', [writeFingerprintFile(sites)]);
  return (
    <>
      {sites.length === 0 && <p>{t('noProtectedSites')}</p>}
      {sites.map(({ urls: [url = ''], pages, takenAt }) => (
        <div key={url} class="actions spread">
          <p>
            <strong>{hostOf(url)}</strong>{' '}
            <span class="muted">{t('nPagesReadAt', pages.length, formatDate(Date.parse(takenAt)))}</span>
          </p>
          <Button onClick={() => action.run(() => send('unprotect', url))}>{t('stopProtecting')}</Button>
        </div>
      ))}
      <div class="actions">
        <OpenFileButton maxBytes={MAX_FILE_BYTES} onOpen={(text, name) => send('importProtected', text, name)}>
          {t('importFingerprints')}
        </OpenFileButton>
        <Button disabled={sites.length === 0} onClick={() => action.run(save)}>
          {t('exportFingerprints')}
        </Button>
        <ActionError action={action} />
      </div>
    </>
  );
}
