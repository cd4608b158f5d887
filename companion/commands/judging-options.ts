import { type Command, InvalidArgumentError } from 'commander';
import { KINDS } from '../../crawler-core/audits/index.ts';
import type { Kind } from '../../crawler-core/model/index.ts';
import { type Judging, TUNABLE_KINDS } from '../../crawler-core/model/index.ts';

/** `ignore` and `severities` come from the config file. */
export interface JudgingFlags extends Pick<Judging, 'ignore' | 'severities'> {
  enable?: Kind[];
  disable?: Kind[];
  threshold?: Judging['thresholds'];
}

function kinds(text: string, earlier: Kind[] = []): Kind[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.every((name): name is Kind => Object.hasOwn(KINDS, name))) return [...earlier, ...names];
  throw new InvalidArgumentError(`The kinds are ${Object.keys(KINDS).sort().join(', ')}.`);
}

function thresholds(text: string, earlier: Judging['thresholds'] = {}): Judging['thresholds'] {
  const [name, score] = text.split('=');
  const kind = TUNABLE_KINDS.find((each) => each === name);
  if (kind && Number(score) > 0 && Number(score) <= 1) return { ...earlier, [kind]: Number(score) };
  throw new InvalidArgumentError(`Give one of ${TUNABLE_KINDS.join(', ')}, then = and a number above 0, up to 1.`);
}

export const addJudgingOptions = (command: Command): Command =>
  command
    .optionsGroup('What is reported:')
    .option('--enable <kinds>', 'switch on these kinds of finding; only borrowed-text is off by default', kinds)
    .option('--disable <kinds>', 'switch off these kinds, as in duplicate,near-duplicate', kinds)
    .option(
      '--threshold <kind=score>',
      'the score that makes a finding, as in near-duplicate=0.8; repeatable',
      thresholds,
    );

/** `base`, as the flags change it. */
export function judgingOf(
  { enable = [], disable = [], threshold, ignore, severities }: JudgingFlags,
  base: Required<Judging>,
): Judging {
  const disabled = [...new Set([...base.disabled.filter((kind) => !enable.includes(kind)), ...disable])].sort();
  return {
    ...(enable.length + disable.length > 0 && { disabled }),
    ...(ignore && { ignore }),
    ...(severities && { severities }),
    ...(threshold && { thresholds: { ...base.thresholds, ...threshold } }),
  };
}
