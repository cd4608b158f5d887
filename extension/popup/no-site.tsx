import type { VNode } from 'preact';
import { t } from '../../viewer/i18n/index.ts';
import { ActionButton } from '../../viewer/ui/action.tsx';
import { hasHostAccess } from '../host-access.ts';
import { useEnsureHostAccess } from '../ui/ensure-host-access.ts';
import { Loaded } from '../ui/loaded.tsx';
import { useLoaded } from '../ui/loading.ts';

/** Says why there is no URL to crawl: the tab is no web page, or the browser hides its URL for lack of access. */
export function NoSite(): VNode {
  const access = useLoaded(hasHostAccess);
  return <Loaded result={access}>{(granted) => (granted ? <NotAWebPage /> : <AskForAccess />)}</Loaded>;
}

function NotAWebPage(): VNode {
  return (
    <>
      <h2>{t('thisTabCannotBeCrawled')}</h2>
      <p class="muted">{t('onlyWebPages')}</p>
    </>
  );
}

function AskForAccess(): VNode {
  const ensureHostAccess = useEnsureHostAccess();
  const allow = (): Promise<void> => ensureHostAccess().then(() => location.reload());
  return (
    <div class="stack">
      <div>
        <h2>{t('needsAccess')}</h2>
        <p class="muted">{t('needsAccessDetail')}</p>
      </div>
      <ActionButton tone="primary" work={allow}>
        {t('allowAccess')}
      </ActionButton>
    </div>
  );
}
