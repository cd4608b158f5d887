import type { Changes, Finding, PastFinding } from '../model/report.ts';
import { groupBy } from '../util/group-by.ts';

/** Each row is headed by its shortest URL. */
export const pastRowsOf = (findings: PastFinding[]): [PastFinding, ...PastFinding[]][] =>
  [...groupBy(findings, ({ group, id }) => group ?? id).values()].map((row) =>
    row.sort((a, b) => a.url.length - b.url.length),
  );

const rowsIn = (findings: PastFinding[]): number => pastRowsOf(findings).length;

/** Counts rows, as every other count does. A row with a new finding is new, so `new` and `unchanged` add up to all. */
export function countChanges(
  changes: Changes,
  findings: Finding[],
): Record<'new' | 'unchanged' | 'fixed' | 'notRetested', number> {
  const fresh = new Set(changes.new);
  const added = rowsIn(findings.filter(({ id }) => fresh.has(id)));
  return {
    new: added,
    unchanged: rowsIn(findings) - added,
    fixed: rowsIn(changes.fixed),
    notRetested: rowsIn(changes.notRetested),
  };
}

export function describeChanges(changes: Changes, findings: Finding[]): string {
  const counts = countChanges(changes, findings);
  return `${counts.new} new, ${counts.fixed} fixed, ${counts.unchanged} unchanged, ${counts.notRetested} not tested again.`;
}
