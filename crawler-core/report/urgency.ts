import { KINDS, SEVERITIES } from '../audits/kinds.ts';
import type { Finding } from '../model/report.ts';
import { type Row, rowsByKind } from './rows.ts';

type RowsOfKind = [Row, ...Row[]];

const reachOf = (findings: Finding[]): number =>
  findings.reduce((sum, { evidence }) => sum + (evidence.linkCount || 1), 0);
const placeOf = ([[{ severity, kind }]]: RowsOfKind): number =>
  2 * SEVERITIES.indexOf(severity) + Number(!KINDS[kind].isAlarming);

/** The rows of each kind, the most urgent kind first. In each kind, the row with the most links comes first. */
export const byUrgency = (findings: Finding[]): RowsOfKind[] =>
  [...rowsByKind(findings).values()]
    .map((rows) => rows.sort((a, b) => reachOf(b) - reachOf(a)))
    .sort((a, b) => placeOf(a) - placeOf(b) || reachOf(b.flat()) - reachOf(a.flat()));
