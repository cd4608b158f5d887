/** Applies the user's rules to findings: the severity of each kind, and which findings to ignore. */

import { KINDS, SEVERITIES } from '../audits/kinds.ts';
import type { IgnoreRule, Judging } from '../model/options.ts';
import type { Finding, Summary } from '../model/report.ts';
import { batches, byId, type Store, scan, type Tables } from '../model/tables.ts';
import { matchesPattern } from '../urls/scope/pattern.ts';
import { readOverview } from './read.ts';

type Rules = Pick<Judging, 'ignore' | 'severities'>;

const fitsRule = (finding: Finding, { id, kind, url }: IgnoreRule): boolean =>
  (id ?? finding.id) === finding.id &&
  (kind ?? finding.kind) === finding.kind &&
  (url === undefined || matchesPattern(finding.url, url));

/** The row's key makes the store list the most severe findings first. */
function rowOf(given: Finding, { ignore = [], severities = {} }: Rules): Tables['findings'] {
  const { kind, url, id } = given;
  const finding = { ...given, severity: severities[kind] ?? KINDS[kind].severity };
  const reason = ignore.find((rule) => fitsRule(finding, rule))?.reason;
  return { id: `${SEVERITIES.indexOf(finding.severity)} ${kind} ${url} ${id}`, finding: { ...finding, reason } };
}

/** Replaces the stored findings, and counts those that are not ignored. */
export async function storeFindings(store: Store, findings: Finding[], rules: Rules): Promise<Summary['findings']> {
  await store.clear('findings');
  const counts = { error: 0, warning: 0, notice: 0 };
  for (const batch of batches(findings)) {
    const rows = batch.map((finding) => rowOf(finding, rules));
    for (const { finding } of rows) if (finding.reason === undefined) counts[finding.severity]++;
    await store.write({ findings: byId(rows) });
  }
  return counts;
}

/** Applies other rules to a stored report, which is far quicker than judging its crawl again. */
export async function applyRules(store: Store, rules: Rules): Promise<Summary> {
  const overview = await readOverview(store);
  const findings: Finding[] = [];
  for await (const rows of scan(store, 'findings')) findings.push(...rows.map(({ finding }) => finding));
  const summary = { ...overview.summary, findings: await storeFindings(store, findings, rules) };
  await store.write({ overview: byId([{ ...overview, id: 'crawl' as const, summary }]) });
  return summary;
}
