// The core's names for things, in the reader's language.
import { TRICK_NAMES } from '../crawler-core/audits/index.ts';
import type { Excerpt, Finding, HidingTrick, Kind, Severity } from '../crawler-core/model/index.ts';
import type { Sight } from '../crawler-core/report/index.ts';
import { say, t } from './i18n/index.ts';
import { keyed } from './i18n/translator.ts';

export const kindTitle = (kind: Kind): string => t(`kind_${keyed(kind)}`);

export const kindFix = (kind: Kind): string => t(`fix_${keyed(kind)}`);

export const groupTitle = ({ group = '', groupPhrase }: Finding): string =>
  say({ message: group, phrase: groupPhrase });

export const trickName = (trick: HidingTrick): string => say(TRICK_NAMES[trick]());

export const severityName = (severity: Severity): string =>
  ({ error: t('error'), warning: t('warning'), notice: t('notice') })[severity];

export const excerptLabel = ({ of, count, total, filters }: Excerpt): string =>
  [of === 'pages' ? t('someOfUrls', total, count) : t('someOfFindings', total, count), ...filters].join(' · ');

export const sightTitle = ({ extent, isOutsideOnly }: Exclude<Sight, { extent: 'all' }>): string =>
  isOutsideOnly ? t('outsideLinksNotChecked') : t(`sight_${extent}`);

/** Joins the parts of a line with the comma of the reader's language. */
export const withCommas = (first: string, ...others: string[]): string =>
  others.reduce((line, part) => t('withComma', line, part), first);

export const countSeverity = (count: number, severity: Severity): string => t(`count_${severity}`, count);
