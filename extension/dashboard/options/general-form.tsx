import type { VNode } from 'preact';
import { KINDS } from '../../../crawler-core/audits/index.ts';
import {
  DEFAULT_OPTIONS,
  type Kind,
  OPTIONS,
  type OptionName,
  type OptionSpec,
} from '../../../crawler-core/model/index.ts';
import { t } from '../../../viewer/i18n/index.ts';
import { kindTitle } from '../../../viewer/labels.ts';
import { type GeneralOptions, writeGeneralOptions } from '../../crawl-settings.ts';
import { OptionsForm, SelectField, SwitchField, type Values } from './options-form.tsx';

const LEVELS = { error: t('error'), warning: t('warning'), notice: t('notice'), off: t('off') };
const CRAWL_KINDS = (Object.keys(KINDS) as Kind[]).filter((kind) => kind !== 'not-gone' && kind !== 'wrong-redirect');

/** The option table supplies each field's type, minimum and unit. `labels` translates an option's choices. */
const FIELDS: { name: OptionName; label: string; max?: number; labels?: Record<string, string> }[] = [
  { name: 'concurrency', label: t('connectionsToTheSite'), max: 6 },
  { name: 'delayMs', label: t('pauseBetweenRequestsInMs') },
  { name: 'timeoutMs', label: t('timeoutInSeconds'), max: 600 },
  { name: 'maxDepth', label: t('mostClicksFromTheStart') },
  { name: 'checks', label: t('checks'), labels: { all: t('everyDetector'), links: t('onlyLinksAnchorsAndRedirects') } },
  {
    name: 'external',
    label: t('linksToOtherSites'),
    labels: { check: t('askForTheirStatus'), skip: t('onlyRecordThem'), block: t('letNoRequestLeaveTheSite') },
  },
  {
    name: 'render',
    label: t('pagesWhoseScriptsAreRun'),
    labels: { auto: t('thoseThatNeedItAndSamples'), all: t('everyPage'), off: t('nowhere') },
  },
  {
    name: 'views',
    label: t('pagesSeenAsEveryAudience'),
    labels: { sample: t('samplesUntilOneCloaks'), all: t('everyPage') },
  },
];

function OptionField({ name, label, max, labels = {}, value }: (typeof FIELDS)[number] & { value: unknown }): VNode {
  const { choices, min, inSeconds, default: defaultValue }: OptionSpec = OPTIONS[name];
  if (choices) return <SelectField name={name} label={label} value={String(value)} options={labels} />;
  const shown = value === null ? '' : Number(value) / (inSeconds ? 1000 : 1);
  const whenEmpty = defaultValue === null ? { placeholder: t('noLimit') } : { required: true };
  return (
    <label class="field">
      <span>{label}</span>
      <input type="number" name={name} defaultValue={shown} min={min} max={max} {...whenEmpty} />
    </label>
  );
}

function parseField(name: OptionName, text: string): unknown {
  const { choices, inSeconds }: OptionSpec = OPTIONS[name];
  if (choices) return text;
  return text === '' ? null : Number(text) * (inSeconds ? 1000 : 1);
}

function optionsFrom(values: Values): GeneralOptions {
  const changed = CRAWL_KINDS.filter((kind) => ![KINDS[kind].severity, 'off'].includes(values(kind)));
  return {
    ...Object.fromEntries(FIELDS.map(({ name }) => [name, parseField(name, values(name))])),
    ignoreRobots: values('ignoreRobots') !== '',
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
        {FIELDS.map((field) => (
          <OptionField key={field.name} {...field} value={options[field.name]} />
        ))}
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
