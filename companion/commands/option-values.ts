/** Builds the command's flags, and parses their values. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  OPTION_SPECS,
  OPTIONS,
  type OptionName,
  type OptionSpec,
  type OptionValues,
} from '../../crawler-core/model/index.ts';
import { parseRewrite } from '../../crawler-core/urls/index.ts';

const DAY_SECONDS = 86_400;

export const wholeNumber =
  (min: number, max = 1e9) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max.toLocaleString('en')}.`);
  };

function secondsAsMs(text: string): number {
  if (Number(text) > 0 && Number(text) <= DAY_SECONDS) return Math.ceil(1000 * Number(text));
  throw new InvalidArgumentError('Give a number of seconds, above 0 and at most a day.');
}

function nonEmpty(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError('It is empty.');
}

export const choice = (flag: string, help: string, choices: string[]): Option =>
  new Option(flag, help).choices(choices);

export function addGroup(command: Command, heading: string, options: Option[]): Command {
  for (const option of options) command.addOption(option.helpGroup(heading));
  return command;
}

/** A flag that can be repeated, and whose key in the config file takes a list. `parse` returns one item or several. */
export class ListOption extends Option {
  constructor(flag: string, help: string, parse: (text: string) => unknown = nonEmpty) {
    super(flag, `${help}; repeatable`);
    this.argParser((text, earlier: unknown[] = []) => earlier.concat(parse(text)));
  }
}

/** The flag of a crawl option. It has no default value, so that a resumed crawl can tell which flags were given. */
export function flagFor(name: OptionName): Option {
  const { flag = '', help = '', default: value, choices, min, max, inSeconds }: OptionSpec = OPTIONS[name];
  if (choices) return choice(flag, help, choices);
  if (name === 'rewrite') return new ListOption(flag, help, (text) => [parseRewrite(text)]);
  if (Array.isArray(value)) return new ListOption(flag, help);
  if (min === undefined) return new Option(flag, help);
  const note = value === null ? '' : ` (default: ${Number(value) / (inSeconds ? 1000 : 1)})`;
  return new Option(flag, help + note).argParser(inSeconds ? secondsAsMs : wholeNumber(min, max));
}

export const FLAGGED_OPTIONS = OPTION_SPECS.filter(([, { flag }]) => flag).map(([name]) => name);

/** Picks the crawl options out of parsed flags, under the options' own names: `--delay` becomes `delayMs`. */
export const optionsFromFlags = (flags: object): Partial<OptionValues> =>
  Object.fromEntries(FLAGGED_OPTIONS.map((name) => [name, Reflect.get(flags, flagFor(name).attributeName())]));
