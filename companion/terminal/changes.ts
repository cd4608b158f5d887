import colors from 'picocolors';
import { KINDS } from '../../crawler-core/audits/index.ts';
import type { Changes, PastFinding } from '../../crawler-core/model/index.ts';
import { defang } from '../../crawler-core/urls/index.ts';
import { printable } from '../../crawler-core/util/index.ts';
import { listLines } from './text.ts';

const named = ({ kind, url }: PastFinding): string =>
  `${kind} ${printable(KINDS[kind].hasHostileUrl ? defang(url) : url)}`;

export function changeLines({ since, new: fresh, unchanged, fixed, notRetested, newScriptHosts }: Changes): string[] {
  return [
    ...listLines(colors.green('Fixed'), fixed.map(named)),
    ...listLines('Not tested again', notRetested.map(named)),
    ...listLines(
      colors.yellow('New hosts of outside scripts'),
      newScriptHosts.map((host) => printable(defang(host))),
    ),
    `Since ${printable(since.slice(0, 16).replace('T', ' '))} UTC: ${fresh.length} new, ${fixed.length} fixed, ${unchanged} unchanged, ${notRetested.length} not tested again.`,
    '',
  ];
}
