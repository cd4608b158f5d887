import type { Finding } from '../../model/report.ts';
import { groupBy } from '../../util/group-by.ts';
import type { ReportDraft } from './draft.ts';

/** Sets the `group` of the findings that share one of their audit's causes. */
export function groupFindings(findings: Finding[], judges: ReportDraft['judges']): void {
  for (const { kinds, causes } of judges) {
    const ungrouped = (): Finding[] => findings.filter(({ kind, group }) => !group && kinds.includes(kind));
    for (const cause of causes?.(ungrouped()) ?? []) {
      const named = ungrouped().map((finding) => ({ finding, name: cause(finding) }));
      for (const members of groupBy(named, ({ name }) => name?.message).values()) {
        if (members.length < 2) continue;
        for (const { finding, name } of members) {
          finding.group = name?.message;
          finding.groupPhrase = name?.phrase;
        }
      }
    }
  }
}
