import { type Command, InvalidArgumentError } from 'commander';
import { KINDS } from '../../crawler-core/audits/index.ts';
import { type Judging, type Kind, TUNABLE_KINDS, type TunableKind } from '../../crawler-core/model/index.ts';
import { addGroup, ListOption } from './option-values.ts';

type Threshold = [kind: TunableKind, score: number];

/** Only the config file can set `ignore` and `severities`. */
export interface JudgingFlags extends Pick<Judging, 'ignore' | 'severities'> {
  enable?: Kind[];
  disable?: Kind[];
  threshold?: Threshold[];
}

function parseKinds(text: string): Kind[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.every((name): name is Kind => Object.hasOwn(KINDS, name))) return names;
  throw new InvalidArgumentError(`The kinds are ${Object.keys(KINDS).sort().join(', ')}.`);
}

function parseThreshold(text: string): Threshold[] {
  const [name, score] = text.split('=');
  const kind = TUNABLE_KINDS.find((each) => each === name);
  if (kind && Number(score) > 0 && Number(score) <= 1) return [[kind, Number(score)]];
  throw new InvalidArgumentError(`Give one of ${TUNABLE_KINDS.join(', ')}, then = and a number above 0, up to 1.`);
}

export const addJudgingOptions = (command: Command): Command =>
  addGroup(command, 'What is reported:', [
    new ListOption('--enable <kinds>', 'switch on these kinds; only borrowed-text is off by default', parseKinds),
    new ListOption('--disable <kinds>', 'switch off these kinds, as in duplicate,near-duplicate', parseKinds),
    new ListOption('--threshold <kind=score>', 'the score for a finding, as in near-duplicate=0.8', parseThreshold),
  ]);

/** Returns the judging options that the flags change. Kinds and thresholds are merged with those of `base`. */
export function judgingOf(
  { enable = [], disable = [], threshold, ignore, severities }: JudgingFlags,
  base: Required<Judging>,
): Judging {
  const disabled = [...new Set([...base.disabled.filter((kind) => !enable.includes(kind)), ...disable])].sort();
  return {
    ...(enable.length + disable.length > 0 && { disabled }),
    ...(ignore && { ignore }),
    ...(severities && { severities }),
    ...(threshold && { thresholds: { ...base.thresholds, ...Object.fromEntries(threshold) } }),
  };
}
