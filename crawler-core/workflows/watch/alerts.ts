/** What is new on a watched site, and has not been read yet. */

import { KINDS } from '../../audits/kinds.ts';
import type { Finding, Kind, Severity } from '../../model/report.ts';
import type { ComparableReport } from '../../report/read.ts';
import { byUrgency } from '../../report/urgency.ts';

/** One cause: a new finding, a group of them, or a new host of outside scripts. */
export interface Alert {
  /** The finding's group or id, or the host. */
  key: string;
  kind: Kind | 'script-host';
  severity: Severity;
  /** The first finding's URL, or the host. */
  subject: string;
  /** The latest crawl that showed it, and a finding of the cause there. */
  crawl: number;
  finding?: string;
}

const keyOf = ({ group, id }: Finding): string => group ?? id;

/** The alerts for a report that has been compared. A link that merely could not be checked is no news. */
export function alertsIn({ changes, findings }: ComparableReport, crawl: number): Alert[] {
  const fresh = new Set(changes?.new);
  const rows = byUrgency(findings.filter(({ id, kind }) => fresh.has(id) && !KINDS[kind].isInconclusive)).flat();
  return [
    ...rows.map(([head]): Alert => {
      const { kind, severity, url, id } = head;
      return { key: keyOf(head), kind, severity, subject: url, crawl, finding: id };
    }),
    ...(changes?.newScriptHosts ?? []).map(
      (host): Alert => ({ key: host, kind: 'script-host', severity: 'warning', subject: host, crawl }),
    ),
  ];
}

/**
 * Drops the alerts whose cause was fixed or ignored. A sign of a hack stays even then, since hacks come and go.
 * `known` are the findings of the next baseline.
 */
export function stillStanding(alerts: Alert[], report: ComparableReport, known: Finding[], crawl: number): Alert[] {
  const index = (findings: Finding[]): Map<string | undefined, Finding> =>
    new Map(findings.flatMap((finding) => [[finding.id, finding] as const, [keyOf(finding), finding] as const]));
  const [shown, ignored, open] = [index(report.findings), index(report.ignored), index(known)];
  return alerts.flatMap((alert) => {
    const { key, kind, finding: id } = alert;
    const finding = shown.get(id) ?? shown.get(key);
    if (finding) return { ...alert, key: keyOf(finding), subject: finding.url, crawl, finding: finding.id };
    if (ignored.has(id)) return [];
    return kind === 'script-host' || KINDS[kind].isAlarming || open.has(id) ? alert : [];
  });
}
