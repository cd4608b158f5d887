import type { CrawlState } from '../../model/tables.ts';
import type { Suspect } from '../../model/trap-state.ts';
import { compareText } from '../../util/compare-text.ts';
import type { Audit, Results } from '../audit.ts';
import type { RawFinding } from '../kind-info.ts';
import { MESSAGES } from './messages.ts';

type Trap = Suspect & Required<Pick<Suspect, 'stopped'>> & { template: string };

/** `stemOf` is the URL template up to its first variable part. `topOf` is its host and first folder. */
const stemOf = ({ template }: Trap): string => template.replace(/\/?(\?|(?<=\/)[*{]).*/, '');
const topOf = (trap: Trap): string => stemOf(trap).split('/', 2).join('/');

/** A calendar's months and days, or a listing's filters and pages, are one fault. */
function areOne(a: Trap, b: Trap): boolean {
  if (b.partOf === a.template || (b.partOf && b.partOf === a.partOf)) return true;
  const isAlike = a.stopped.sign === b.stopped.sign;
  if (!stemOf(a).includes('/')) return isAlike && stemOf(a) === stemOf(b);
  return stemOf(a) === stemOf(b) || (isAlike && topOf(a) === topOf(b));
}

function findingOf(first: Trap, others: Trap[]): RawFinding {
  const { template, example, probe, stopped } = first;
  const all = [first, ...others];
  const samples = all.flatMap((trap) => trap.stopped.samples).slice(0, 2 * stopped.samples.length);
  return {
    kind: 'spider-trap',
    url: example ?? samples[0] ?? '',
    related: samples,
    ...MESSAGES.stopped(MESSAGES[stopped.sign](), template),
    evidence: {
      sign: stopped.sign,
      template,
      alsoSpans: others.map((trap) => trap.template),
      read: all.reduce((sum, trap) => sum + trap.stale, 0),
      skipped: all.reduce((sum, trap) => sum + trap.stopped.skipped, 0),
      samples,
      probe,
    },
  };
}

function spiderTrap({ traps }: CrawlState): Results {
  const stopped = Object.entries(traps.suspects)
    .flatMap(([template, suspect]): Trap[] =>
      suspect.stopped ? [{ ...suspect, stopped: suspect.stopped, template }] : [],
    )
    .sort((a, b) => a.template.length - b.template.length || compareText(a.template, b.template))
    .sort((a, b) => Number(a.partOf !== undefined) - Number(b.partOf !== undefined));
  const groups = new Map<Trap, Trap[]>();
  for (const trap of stopped) {
    const group = [...groups].find(([first]) => areOne(first, trap));
    if (group) group[1].push(trap);
    else groups.set(trap, []);
  }
  return [...groups].map(([first, others]) => findingOf(first, others));
}

export const audit: Audit = {
  kinds: ['spider-trap'],
  needs: 'trap-probes',
  judge: ({ state }) => ({ end: () => spiderTrap(state) }),
};
