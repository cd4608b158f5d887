import type { TargetedEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { originOfTyped } from '../../../crawler-core/urls/index.ts';
import { t } from '../../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../../viewer/ui/action.tsx';
import { PageHeading } from '../../../viewer/ui/page-heading.tsx';
import { readGeneralOptions, readSiteOptions, siteOptions } from '../../crawl-settings.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useLive, useLoaded } from '../../ui/loading.ts';
import { GeneralForm } from './general-form.tsx';
import { SiteForm } from './site-form.tsx';

function AddSite({ suggested }: { suggested: string }): VNode {
  const action = useAction();
  const [outcome, setOutcome] = useState('');
  function add(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get('site'));
    setOutcome('');
    void action.run(async () => {
      const origin = originOfTyped(typed);
      if (!origin) throw new Error(t('thisIsNoSite'));
      await siteOptions.put(await readSiteOptions(origin));
      setOutcome(t('siteIsListedBelow', origin));
    });
  }
  return (
    <form class="card stack setting" onSubmit={add}>
      <div>
        <h2>{t('forOneSite')}</h2>
        <p class="muted">{t('forOneSiteDetail')}</p>
      </div>
      <div class="search">
        <input
          name="site"
          aria-label={t('theSitesAddress')}
          placeholder="https://staging.example.com"
          defaultValue={suggested}
          required
        />
        <button type="submit" class="button">
          {t('addSite')}
        </button>
      </div>
      <ActionError action={action} />
      {outcome && <p role="status">{outcome}</p>}
    </form>
  );
}

/** `route` may name an origin after `options/`. */
export function OptionsSection({ route }: { route: string }): VNode {
  return (
    <div class="stack">
      <PageHeading title={t('crawlOptions')} />
      <Loaded result={useLoaded(readGeneralOptions)}>{(saved) => <GeneralForm saved={saved} />}</Loaded>
      <AddSite suggested={route.slice('options/'.length)} />
      <Loaded result={useLive(() => siteOptions.toArray())}>
        {(sites) => (
          <>
            {sites.map((site) => (
              <SiteForm key={site.origin} site={site} />
            ))}
          </>
        )}
      </Loaded>
    </div>
  );
}
