/** Applies the user's rules to findings: the severity of each kind, and which findings to ignore. */

import { KINDS, SEVERITIES } from '../audits/kinds.ts';
import type { CrawlOptions } from '../model/options.ts';
import type { Finding, IgnoreRule, Summary } from '../model/report.ts';
import { batches, byId, type Store, scan } from '../model/tables.ts';
import { matchesPattern } from '../urls/scope/pattern.ts';
import { readOverview } from './read.ts';
import { countsOf, rowsOf } from './rows.ts';

type Identified = Pick<Finding, 'id' | 'kind' | 'url' | 'related' | 'group'>;

/** Which of several copies a finding is named after is chance, so a rule may name any of them. */
const urlsOf = ({ kind, url, related }: Identified): string[] =>
  KINDS[kind].relatesCopies ? [url, ...related] : [url];

export const fitsRule = (finding: Identified, { id, kind, url, group }: IgnoreRule): boolean =>
  (id ?? finding.id) === finding.id &&
  (kind ?? finding.kind) === finding.kind &&
  (group ?? finding.group) === finding.group &&
  (url === undefined || urlsOf(finding).some((each) => matchesPattern(each, url)));

const levelOf = ({ severity }: Finding): number => SEVERITIES.indexOf(severity);

/** A rule is not called unused where its finding could not have come up: in a `check`, a stopped crawl or another kind. */
function unusedRules(findings: Finding[], options: CrawlOptions, { ending, kinds }: Uncounted): IgnoreRule[] {
  if (options.mode !== 'crawl' || ending.kind !== 'finished') return [];
  return options.ignore.filter(
    (rule) => (!rule.kind || kinds.includes(rule.kind)) && !findings.some((finding) => fitsRule(finding, rule)),
  );
}

type Uncounted = Omit<Summary, 'findings'>;

/** Replaces the stored findings, and gives the summary with the counts of those that are not ignored. */
export async function storeFindings(
  store: Store,
  given: Finding[],
  options: CrawlOptions,
  summary: Uncounted,
): Promise<Summary> {
  const findings = given.map((finding) => ({
    ...finding,
    severity: options.severities[finding.kind] ?? KINDS[finding.kind].severity,
    reason: options.ignore.find((rule) => fitsRule(finding, rule))?.reason,
  }));
  await store.clear('findings');
  // The key makes the store list the most severe findings first.
  const keyOf = (finding: Finding): string => `${levelOf(finding)} ${finding.kind} ${finding.url} ${finding.id}`;
  for (const batch of batches(findings))
    await store.write({ findings: byId(batch.map((finding) => ({ id: keyOf(finding), finding }))) });

  const counted = findings.filter(({ reason }) => reason === undefined).sort((a, b) => levelOf(a) - levelOf(b));
  const unused = unusedRules(findings, options, summary);
  return {
    ...summary,
    ...countsOf(counted),
    unusedRules: unused.length > 0 ? unused : undefined,
  };
}

/** Applies other rules to a stored report, which is far quicker than judging its crawl again. */
export async function applyRules(store: Store, options: CrawlOptions): Promise<Summary> {
  const overview = await readOverview(store);
  const findings: Finding[] = [];
  for await (const rows of scan(store, 'findings')) findings.push(...rows.map(({ finding }) => finding));
  const summary = await storeFindings(store, findings, options, overview.summary);
  await store.write({ overview: byId([{ ...overview, id: 'crawl' as const, summary }]) });
  return summary;
}

/**
 * The rules once the user has ignored the chosen findings for a reason, or with no reason has stopped ignoring them.
 * A group that is chosen whole gets one rule, which also covers the members that a later crawl adds.
 */
export function changeRules(rules: IgnoreRule[], all: Finding[], ids: string[], reason?: string): IgnoreRule[] {
  const chosen = new Set(ids);
  const isChosen = ({ id }: Finding): boolean => chosen.has(id);
  let result = rules.filter(({ id }) => id === undefined || !chosen.has(id));
  for (const row of rowsOf(all).filter((members) => members.some(isChosen))) {
    const [{ group }] = row;
    const earlier = group === undefined ? undefined : result.find((rule) => rule.group === group);
    const ruleFor = (finding: Finding): IgnoreRule[] => {
      const why = isChosen(finding) ? reason : earlier?.reason;
      return why ? [{ id: finding.id, reason: why }] : [];
    };
    const added = reason && row.length > 1 && row.every(isChosen) ? [{ group, reason }] : row.flatMap(ruleFor);
    result = [...result.filter((rule) => rule !== earlier), ...added];
  }
  return result;
}
