import '../ui/styles.css';
import './dashboard.css';
import type { ComponentType, VNode } from 'preact';
import { useAddress } from '../../viewer/address.ts';
import { locale, t } from '../../viewer/i18n/index.ts';
import { mount } from '../../viewer/ui/mount.ts';
import { TopBar } from '../../viewer/ui/top-bar.tsx';
import { CheckPage } from './check-page.tsx';
import { ComparePage } from './compare-page.tsx';
import { CrawlsSection } from './crawls-section.tsx';
import { LogSection } from './log-section.tsx';
import { OpenReport } from './open-report.tsx';
import { OptionsSection } from './options/options-section.tsx';
import { PasteSection } from './paste-section.tsx';
import { Privacy } from './privacy.tsx';
import { SettingsSection } from './settings-section.tsx';
import { WatchedSection } from './watched/watched-section.tsx';
import { Welcome } from './welcome.tsx';

interface Section {
  /** A section with no label is left out of the navigation. */
  label?: string;
  /** What follows `#` in the address, up to any `/` or `?`. */
  route: string;
  View: ComponentType<{ route: string }>;
}

/** The top navigation. The first section also takes every route that no other has, such as a crawl's id. */
const SECTIONS: [Section, ...Section[]] = [
  { label: t('crawls'), route: '', View: CrawlsSection },
  { label: t('watchedSites'), route: 'watched', View: WatchedSection },
  { label: t('linkLog'), route: 'log', View: LogSection },
  { label: t('pasteBox'), route: 'paste', View: PasteSection },
  { label: t('crawlOptions'), route: 'options', View: OptionsSection },
  { label: t('settings'), route: 'settings', View: SettingsSection },
  { label: t('privacy'), route: 'privacy', View: Privacy },
  { route: 'compare', View: ComparePage },
  { route: 'open', View: OpenReport },
  { route: 'check', View: CheckPage },
  { route: 'welcome', View: Welcome },
];

function Dashboard(): VNode {
  const { route } = useAddress();
  const current = SECTIONS.find((section) => section.route === route.split('/', 1)[0]) ?? SECTIONS[0];
  return (
    <>
      <TopBar>
        <nav class="views" aria-label={t('sections')}>
          {SECTIONS.filter(({ label }) => label).map((section) => (
            <a key={section.route} href={`#${section.route}`} aria-current={section === current ? 'page' : undefined}>
              {section.label}
            </a>
          ))}
        </nav>
      </TopBar>
      <main class="column">
        <current.View key={route} route={route} />
      </main>
      {locale !== 'en' && <footer class="column muted">{t('translationNote')}</footer>}
    </>
  );
}

mount(<Dashboard />);
