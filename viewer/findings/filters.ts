import { KINDS, SEVERITIES } from '../../crawler-core/audits/index.ts';
import type { Finding, Kind, Report } from '../../crawler-core/model/index.ts';
import { type Row, rowsOf } from '../../crawler-core/report/index.ts';
import { groupBy } from '../../crawler-core/util/index.ts';
import { keyed, type Translator } from '../i18n/translator.ts';

export interface FindingFilter {
  label: string;
  rows: Row[];
}

/** Returns the filters that would show something, by name. A row goes by its head, as it does in every count. */
export function findingFilters({ findings, ignored, changes }: Report, t: Translator['t']): Map<string, FindingFilter> {
  const rows = rowsOf(findings);
  const filters = new Map([['', { label: t('allFindings'), rows }]]);
  const add = (name: string, label: string, matches: Row[] = []): void => {
    if (matches.length > 0) filters.set(name, { label, rows: matches });
  };
  const fresh = new Set(changes?.new);
  add('new', t('new'), rowsOf(findings.filter(({ id }: Finding) => fresh.has(id))));
  const labels = { error: t('errors'), warning: t('warnings'), notice: t('notices') };
  const bySeverity = groupBy(rows, ([{ severity }]) => severity);
  for (const severity of SEVERITIES) add(severity, labels[severity], bySeverity.get(severity));
  const byKind = groupBy(rows, ([{ kind }]) => kind);
  for (const kind of Object.keys(KINDS) as Kind[]) add(kind, t(`kind_${keyed(kind)}`), byKind.get(kind));
  add('ignored', t('ignored'), rowsOf(ignored));
  return filters;
}
