import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  isScanned,
  type LinkSettings,
  listsOf,
  mergeLinks,
  scanSite,
  verdictsText,
} from '../../crawler-core/workflows/index.ts';
import { formatNumber } from '../../viewer/format.ts';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { Button } from '../../viewer/ui/button.tsx';
import { CopyButton } from '../../viewer/ui/copy-button.tsx';
import { ExportButtons } from '../links/export-buttons.tsx';
import { LinkList } from '../links/link-list.tsx';
import type { ListedLink } from '../links/link-row.tsx';
import { type FrameReport, type PopupCommand, sendToTab } from '../links/messages.ts';
import { WithSettings } from '../links/with-settings.tsx';
import { send } from '../messages.ts';
import { Confirmation } from '../ui/confirmation.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { useLoaded } from '../ui/loading.ts';
import { Switch } from '../ui/switch.tsx';
import { useFrames } from './frames.ts';

type SendToFrames = (command: PopupCommand) => void;

/** Showing this section turns highlighting on for the page. */
export function LinksSection({ tabId, url }: { tabId: number; url: string }): VNode {
  return (
    <Loaded result={useLoaded(() => send('highlight', tabId))}>
      {() => (
        <WithSettings>
          {(settings) => (
            <>
              <PageLinks tabId={tabId} settings={settings} />
              <Scanning tabId={tabId} url={url} settings={settings} />
            </>
          )}
        </WithSettings>
      )}
    </Loaded>
  );
}

function linksOf(reports: FrameReport[], tell: SendToFrames, settings: LinkSettings): ListedLink[] {
  const links = new Map<string, ListedLink>();
  for (const { frame, page, links: found } of reports) {
    for (const link of found) {
      const earlier = links.get(link.key);
      const reveal = link.isOnPage ? () => tell({ kind: 'reveal', frame, key: link.key }) : undefined;
      const listed: ListedLink = { ...link, page, reveal: earlier?.reveal ?? reveal };
      links.set(
        link.key,
        earlier ? { ...mergeLinks(earlier, listed, listsOf(settings)), reveal: listed.reveal } : listed,
      );
    }
  }
  return [...links.values()];
}

function PageLinks({ tabId, settings }: { tabId: number; settings: LinkSettings }): VNode {
  const [reports, tell] = useFrames(tabId);
  const links = useMemo(() => linksOf(reports, tell, settings), [reports, settings]);
  const broken = links.filter(({ verdict }) => verdict?.state === 'broken').length;
  const error = reports.find((report) => report.error)?.error;
  const tools = (matches: ListedLink[]): VNode | false =>
    links.some(({ verdict }) => verdict) && (
      <>
        <CopyButton text={() => verdictsText(matches)}>{t('copyResults')}</CopyButton>
        <ExportButtons links={matches} settings={settings} />
      </>
    );
  return (
    <section class="stack page-links">
      <div class="actions spread">
        <h2>
          {t('nLinks', links.length)}
          {broken > 0 && t('nBroken', broken)}
        </h2>
        {links.length > 0 && <CheckButton reports={reports} tell={tell} />}
      </div>
      <ActionError action={{ error }} />
      {links.length > 0 ? (
        <LinkList links={links} settings={settings} tools={tools} />
      ) : (
        <p class="muted">{t('noLinksYet')}</p>
      )}
    </section>
  );
}

function CheckButton({ reports, tell }: { reports: FrameReport[]; tell: SendToFrames }): VNode {
  const [asking, setAsking] = useState(false);
  const waiting = reports.flatMap((report) => report.waiting ?? []);
  const isChecking = waiting.length > 0;
  const left = formatNumber(waiting.reduce((sum, each) => sum + each, 0));
  return (
    <>
      <Button onClick={() => (isChecking ? tell({ kind: 'stop-check' }) : setAsking(true))}>
        {isChecking ? t('stopCheckingLeft', left) : t('checkLinksOnThisPage')}
      </Button>
      {asking && (
        <Confirmation
          title={t('checkEveryLink')}
          label={t('checkNow')}
          tone="primary"
          onConfirm={async () => tell({ kind: 'check' })}
          onClose={() => setAsking(false)}
        >
          {t('checkLinksNotice')}
        </Confirmation>
      )}
    </>
  );
}

function Scanning({ tabId, url, settings }: { tabId: number; url: string; settings: LinkSettings }): VNode {
  const action = useAction();
  async function change(on: boolean): Promise<void> {
    await send('changeSettings', scanSite(url, on, settings));
    if (!on) window.close();
  }
  return (
    <section class="actions spread scanning">
      <Switch on={isScanned(url, settings)} onChange={(on) => action.run(() => change(on))}>
        {t('alwaysScanThisSite')}
      </Switch>
      <Button onClick={() => sendToTab(tabId, 'stop').then(() => window.close())}>{t('hideHighlights')}</Button>
      <ActionError action={action} />
    </section>
  );
}
