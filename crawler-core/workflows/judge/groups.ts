import type { Finding } from '../../model/report.ts';
import { groupBy } from '../../util/group-by.ts';
import type { ReportDraft } from './draft.ts';

/** Sets the `group` of the findings that share one of their audit's causes. */
export function groupFindings(findings: Finding[], judges: ReportDraft['judges']): void {
  for (const { kinds, causes } of judges) {
    const ungrouped = (): Finding[] => findings.filter(({ kind, group }) => !group && kinds.includes(kind));
    for (const cause of causes?.(ungrouped()) ?? []) {
      for (const [name, members] of groupBy(ungrouped(), cause))
        if (members.length > 1) for (const member of members) member.group = name;
    }
  }
}
