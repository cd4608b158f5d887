import colors from 'picocolors';
import { KINDS } from '../../crawler-core/audits/index.ts';
import type { Changes, Finding, PastFinding } from '../../crawler-core/model/index.ts';
import { describeChanges, pastRowsOf } from '../../crawler-core/report/index.ts';
import { defang } from '../../crawler-core/urls/index.ts';
import { printable } from '../../crawler-core/util/index.ts';
import { listLines } from './text.ts';

const named = ([{ kind, url }, ...others]: [PastFinding, ...PastFinding[]]): string =>
  `${kind} ${printable(KINDS[kind].hasHostileUrl ? defang(url) : url)}${others.length > 0 ? ` and ${others.length} more like it` : ''}`;

export function changeLines(changes: Changes, findings: Finding[]): string[] {
  const { since, fixed, notRetested, newScriptHosts } = changes;
  return [
    ...listLines(colors.green('Fixed'), pastRowsOf(fixed).map(named)),
    ...listLines('Not tested again', pastRowsOf(notRetested).map(named)),
    ...listLines(
      colors.yellow('New hosts of outside scripts'),
      newScriptHosts.map((host) => printable(defang(host))),
    ),
    `Since ${printable(since.slice(0, 16).replace('T', ' '))} UTC: ${describeChanges(changes, findings)}`,
    '',
  ];
}
