import { KINDS, SEVERITIES } from '../audits/kinds.ts';
import type { Finding } from '../model/report.ts';
import { groupBy } from '../util/group-by.ts';

type Group = [Finding, ...Finding[]];

const reachOf = ({ evidence }: Finding): number => evidence.linkCount || 1;
const totalOf = (group: Group): number => group.reduce((sum, finding) => sum + reachOf(finding), 0);
const placeOf = ([{ severity, kind }]: Group): number =>
  2 * SEVERITIES.indexOf(severity) + Number(!KINDS[kind].isAlarming);

/** Groups findings by kind, the most urgent kind first. In each group, the finding with the most links comes first. */
export const byUrgency = (findings: Finding[]): Group[] =>
  [...groupBy(findings, ({ kind }) => kind).values()]
    .map((group) => group.sort((a, b) => reachOf(b) - reachOf(a)))
    .sort((a, b) => placeOf(a) - placeOf(b) || totalOf(b) - totalOf(a));
