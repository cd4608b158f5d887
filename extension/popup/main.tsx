import '../ui/styles.css';
import './popup.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { verdictOn } from '../../crawler-core/report/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { mount } from '../../viewer/ui/mount.ts';
import { TopBar } from '../../viewer/ui/top-bar.tsx';
import { isWebUrl } from '../../viewer/urls.ts';
import { crawls } from '../catalogue.ts';
import { sendToTab } from '../links/messages.ts';
import { freshCheck, type PageCheck } from '../page-checks.ts';
import { isUsersOwnAtWork } from '../ui/crawl-labels.ts';
import { Loaded } from '../ui/loaded.tsx';
import { useLoaded } from '../ui/loading.ts';
import { CheckSection } from './check-section.tsx';
import { CrawlSection } from './crawl-section.tsx';
import { DashboardLink } from './dashboard-link.tsx';
import { LinksSection } from './links-section.tsx';
import { ProtectButton } from './protect-button.tsx';
import { RevealButton } from './reveal-button.tsx';
import { WatchAlerts, WatchThisSite } from './watching.tsx';

interface WebTab {
  id: number;
  url: string;
  isHighlighted: boolean;
  isCrawling: boolean;
  check: PageCheck | undefined;
}

/** A page that is busy, or showing a dialog, must not hold the popup up. */
const PING_MS = 500;

async function activeWebTab(): Promise<WebTab | undefined> {
  const [{ id, url } = {}] = await browser.tabs.query({ active: true, currentWindow: true });
  if (id === undefined || !url || !isWebUrl(url)) return undefined;
  const late = new Promise<boolean>((resolve) => setTimeout(resolve, PING_MS, false));
  const isHighlighted = await Promise.race([sendToTab(id, 'ping'), late]);
  return {
    id,
    url,
    isHighlighted,
    isCrawling: (await crawls.toArray()).some(isUsersOwnAtWork),
    check: await freshCheck(url),
  };
}

type View = 'crawl' | 'check' | 'links';

/** Picks the view that the user most likely came for. */
function firstView({ check, isCrawling, isHighlighted }: WebTab): View {
  if (check && verdictOn(check.report, check.url).outcome === 'found') return 'check';
  return isHighlighted && !isCrawling ? 'links' : 'crawl';
}

function Views({ tab }: { tab: WebTab }): VNode {
  // Each press of “Check this page” checks. A remembered verdict is shown only if the popup opens on it.
  const [{ view, presses }, setChoice] = useState({ view: firstView(tab), presses: 0 });
  const labels: [View, string][] = [
    ['crawl', t('crawl')],
    ['check', t('checkThisPage')],
    ['links', view === 'links' || tab.isHighlighted ? t('linksOnThisPage') : t('highlightLinks')],
  ];
  return (
    <>
      <nav class="views" aria-label={t('views')}>
        {labels.map(([each, label]) => (
          <button
            key={each}
            type="button"
            aria-current={each === view || undefined}
            onClick={() => setChoice({ view: each, presses: presses + 1 })}
          >
            {label}
          </button>
        ))}
      </nav>
      {view === 'crawl' && <CrawlSection url={tab.url} />}
      {view === 'crawl' && (
        <section class="actions page-tools">
          <RevealButton tabId={tab.id} url={tab.url} />
          <ProtectButton url={tab.url} />
        </section>
      )}
      {view === 'check' && (
        <CheckSection key={presses} tabId={tab.id} url={tab.url} remembered={presses === 0 ? tab.check : undefined} />
      )}
      {view === 'links' && <LinksSection tabId={tab.id} url={tab.url} />}
    </>
  );
}

function Popup(): VNode {
  const active = useLoaded(activeWebTab);
  return (
    <>
      <TopBar>
        {active.state === 'ready' && active.value && <WatchThisSite url={active.value.url} />}
        <DashboardLink>{t('dashboard')}</DashboardLink>
      </TopBar>
      <main>
        <WatchAlerts />
        <Loaded result={active}>{(tab) => (tab ? <Views tab={tab} /> : <CrawlSection url={undefined} />)}</Loaded>
      </main>
    </>
  );
}

mount(<Popup />);
