import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseHeaderLines } from '../../../crawler-core/model/index.ts';
import { parseRewrite } from '../../../crawler-core/urls/index.ts';
import { t } from '../../../viewer/i18n/index.ts';
import { Button } from '../../../viewer/ui/button.tsx';
import { type SiteOptions, siteOptions } from '../../crawl-settings.ts';
import { Confirmation } from '../../ui/confirmation.tsx';
import { LinesField, OptionsForm, SwitchField, type Values } from './options-form.tsx';

function RemoveButton({ site: { origin, ignore = [] } }: { site: SiteOptions }): VNode {
  const [isAsking, setAsking] = useState(false);
  const label = ignore.length > 0 ? t('removeWithIgnoreRules', ignore.length) : t('remove');
  return (
    <>
      <Button onClick={() => setAsking(true)}>{label}</Button>
      {isAsking && (
        <Confirmation
          title={t('removeSiteOptions')}
          label={label}
          onConfirm={() => siteOptions.delete(origin)}
          onClose={() => setAsking(false)}
        >
          {t('removeSiteOptionsWarning', origin)} {ignore.length > 0 && t('ignoredFindingsReturn')}
        </Confirmation>
      )}
    </>
  );
}

export function SiteForm({ site }: { site: SiteOptions }): VNode {
  const { origin, headers = {}, usesLogin = false, include = [], exclude = [], rewrite = [] } = site;

  async function save(values: Values): Promise<void> {
    const lines = (name: string): string[] =>
      values(name)
        .split('\n')
        .flatMap((line) => line.trim() || []);
    await siteOptions.put({
      ...site,
      usesLogin: values('usesLogin') !== '',
      headers: parseHeaderLines(lines('headers')),
      include: lines('include'),
      exclude: lines('exclude'),
      rewrite: lines('rewrite').map(parseRewrite),
    });
  }

  return (
    <OptionsForm
      title={origin}
      detail={t('forCrawlsThatStartHere')}
      onSave={save}
      actions={<RemoveButton site={site} />}
    >
      <SwitchField name="usesLogin" label={t('useMyLogin')} value={usesLogin} />
      <div class="fields">
        <LinesField
          name="headers"
          label={t('headers')}
          value={Object.entries(headers).map((pair) => pair.join(': '))}
          placeholder="Authorization: Bearer …"
        />
        <LinesField name="include" label={t('onlyThesePages')} value={include} placeholder="/docs/*" />
        <LinesField name="exclude" label={t('neverThese')} value={exclude} placeholder="*?sort=*" />
        <LinesField
          name="rewrite"
          label={t('rewriteLinks')}
          value={rewrite.map((pair) => pair.join('='))}
          placeholder="https://live.example/=/"
        />
      </div>
    </OptionsForm>
  );
}
