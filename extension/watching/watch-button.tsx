import './watching.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { KEPT_CRAWLS } from '../../crawler-core/workflows/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { Button } from '../../viewer/ui/button.tsx';
import { areaOf } from '../catalogue.ts';
import { readSettings } from '../links/database.ts';
import { type NewCrawl, send, type WatchChoices } from '../messages.ts';
import { Confirmation } from '../ui/confirmation.tsx';
import { crawlName } from '../ui/crawl-labels.ts';
import { useEnsureHostAccess } from '../ui/ensure-host-access.ts';
import { useLive } from '../ui/loading.ts';
import { Choices } from './choices.tsx';
import { watches } from './database.ts';

interface Props {
  request: NewCrawl;
  /** Shown in the button's place once the site is watched. */
  children: VNode;
}

/** Asks how to watch a site, and says what that entails. Nothing is watched by any other way. */
export function WatchButton({ request, children }: Props): VNode | null {
  const all = useLive(() => watches.toArray());
  const settings = useLive(readSettings);
  const [choices, setChoices] = useState<WatchChoices>();
  const ensureHostAccess = useEnsureHostAccess();
  if (all.state !== 'ready' || settings.state !== 'ready') return null;
  if (all.value.some((watch) => areaOf(watch.request) === areaOf(request))) return children;
  return (
    <>
      <Button onClick={() => setChoices({ period: 'daily', runsScripts: settings.value.rendersInTabs })}>
        {t('watchThisSite')}
      </Button>
      {choices && (
        <Confirmation
          title={t('watchQuestion', crawlName(request))}
          label={t('watchStart')}
          tone="primary"
          fields={<Choices value={choices} onChange={(changes) => setChoices({ ...choices, ...changes })} />}
          onConfirm={() => ensureHostAccess().then(() => send('watch', request, choices))}
          onClose={() => setChoices(undefined)}
        >
          {t('watchExplained', KEPT_CRAWLS)}
        </Confirmation>
      )}
    </>
  );
}
