import type { VNode } from 'preact';
import { KINDS } from '../../../crawler-core/audits/index.ts';
import type { Kind } from '../../../crawler-core/model/index.ts';
import { DEFAULT_OPTIONS } from '../../../crawler-core/model/index.ts';
import { t } from '../../../viewer/i18n/index.ts';
import { kindTitle } from '../../../viewer/labels.ts';
import { type GeneralOptions, writeGeneralOptions } from '../../crawl-settings.ts';
import { NumberField, OptionsForm, SelectField, SwitchField, type Values } from './options-form.tsx';

const LEVELS = { error: t('error'), warning: t('warning'), notice: t('notice'), off: t('off') };
const CRAWL_KINDS = (Object.keys(KINDS) as Kind[]).filter((kind) => kind !== 'not-gone');

function optionsFrom(values: Values): GeneralOptions {
  const changed = CRAWL_KINDS.filter((kind) => ![KINDS[kind].severity, 'off'].includes(values(kind)));
  return {
    concurrency: Number(values('concurrency')),
    delayMs: Number(values('delay')),
    timeoutMs: 1000 * Number(values('timeout')),
    maxDepth: values('maxDepth') ? Number(values('maxDepth')) : null,
    ignoreRobots: values('ignoreRobots') !== '',
    ...Object.fromEntries(['external', 'render', 'checks', 'views'].map((name) => [name, values(name)])),
    disabled: CRAWL_KINDS.filter((kind) => values(kind) === 'off'),
    severities: Object.fromEntries(changed.map((kind) => [kind, values(kind)])),
  };
}

export function GeneralForm({ saved }: { saved: GeneralOptions }): VNode {
  const options = { ...DEFAULT_OPTIONS, ...saved };
  const levelOf = (kind: Kind): string =>
    options.disabled.includes(kind) ? 'off' : (options.severities[kind] ?? KINDS[kind].severity);
  return (
    <OptionsForm
      title={t('forEverySite')}
      detail={t('theseHoldFromNextCrawl')}
      onSave={(values) => writeGeneralOptions(optionsFrom(values))}
    >
      <div class="fields">
        <NumberField name="concurrency" label={t('connectionsToTheSite')} value={options.concurrency} min={1} max={6} />
        <NumberField name="delay" label={t('pauseBetweenRequestsInMs')} value={options.delayMs} min={0} />
        <NumberField name="timeout" label={t('timeoutInSeconds')} value={options.timeoutMs / 1000} min={1} max={600} />
        <NumberField
          name="maxDepth"
          label={t('mostClicksFromTheStart')}
          value={options.maxDepth}
          min={0}
          placeholder={t('noLimit')}
        />
        <SelectField
          name="checks"
          label={t('checks')}
          value={options.checks}
          options={{ all: t('everyDetector'), links: t('onlyLinksAnchorsAndRedirects') }}
        />
        <SelectField
          name="external"
          label={t('linksToOtherSites')}
          value={options.external}
          options={{ check: t('askForTheirStatus'), skip: t('onlyRecordThem'), block: t('letNoRequestLeaveTheSite') }}
        />
        <SelectField
          name="render"
          label={t('pagesWhoseScriptsAreRun')}
          value={options.render}
          options={{ auto: t('thoseThatNeedItAndSamples'), all: t('everyPage'), off: t('nowhere') }}
        />
        <SelectField
          name="views"
          label={t('pagesSeenAsEveryAudience')}
          value={options.views}
          options={{ sample: t('samplesUntilOneCloaks'), all: t('everyPage') }}
        />
      </div>
      <SwitchField name="ignoreRobots" label={t('disregardRobotsTxt')} value={options.ignoreRobots} />
      <details>
        <summary>{t('kindsAndSeverities')}</summary>
        <div class="fields">
          {CRAWL_KINDS.map((kind) => (
            <SelectField key={kind} name={kind} label={kindTitle(kind)} value={levelOf(kind)} options={LEVELS} />
          ))}
        </div>
      </details>
    </OptionsForm>
  );
}
