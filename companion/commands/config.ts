/** The config file. Its keys are the long options of `crawl` in camel case, and three of its own. */
import { type Command, InvalidArgumentError, type Option } from 'commander';
import { type ParseError, parse, parseTree, printParseErrorCode } from 'jsonc-parser';
import { KINDS, SEVERITIES } from '../../crawler-core/audits/index.ts';
import { closestTo } from '../../crawler-core/text/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

function check(isRight: boolean, key: string, problem: string): asserts isRight {
  if (!isRight) throw new InvalidArgumentError(`"${key}" ${problem}`);
}

function checkKnown(name: string, known: string[], key: string, what: string): void {
  const closest = closestTo(name, known);
  check(known.includes(name), key, `is not ${what}.${closest ? ` Did you mean "${closest}"?` : ''}`);
}

function checkRule(rule: unknown, key: string): void {
  check(isFields(rule), key, 'must be an object, with a reason and a kind, a url or an id.');
  for (const [name, value] of Object.entries(rule)) {
    checkKnown(name, ['reason', 'kind', 'url', 'id'], `${key}.${name}`, 'a field of an ignore rule');
    check(isText(value), `${key}.${name}`, 'must be text.');
  }
  if (rule.kind) checkKnown(String(rule.kind), Object.keys(KINDS), `${key}.kind`, 'a kind of finding');
  check('reason' in rule, key, 'needs a reason, for whoever reads it next.');
  check(Object.keys(rule).length > 1, key, 'needs a kind, a url or an id.');
}

const OWN_KEYS: Record<string, (value: unknown) => void> = {
  urls: (value) => check(Array.isArray(value) && value.every(isText), 'urls', 'must be a list of URLs.'),
  ignore(value) {
    check(Array.isArray(value), 'ignore', 'must be a list of rules.');
    for (const [index, rule] of value.entries()) checkRule(rule, `ignore[${index}]`);
  },
  severities(value) {
    check(isFields(value), 'severities', 'must give a severity for each kind that it names.');
    for (const [kind, severity] of Object.entries(value)) {
      checkKnown(kind, Object.keys(KINDS), `severities.${kind}`, 'a kind of finding');
      check(
        SEVERITIES.some((each) => each === severity),
        `severities.${kind}`,
        `must be one of ${SEVERITIES.join(', ')}.`,
      );
    }
  },
};

/** Reads a value as the command line would. No error repeats it, as it may be a secret. */
function valueFor(option: Option, given: unknown): unknown {
  const key = option.attributeName();
  if (!option.required) {
    check(typeof given === 'boolean', key, 'must be true or false.');
    return given;
  }
  const values = [given].flat();
  const mayBeList = /repeatable|<kinds>/.test(option.flags + option.description);
  check(
    values.every((value) => isText(value) || typeof value === 'number'),
    key,
    'must be text or a number.',
  );
  check(mayBeList || !Array.isArray(given), key, 'takes one value, not a list.');
  try {
    return values.reduce<unknown>(
      (earlier, value) => option.parseArg?.(String(value), earlier) ?? String(value),
      undefined,
    );
  } catch (error) {
    throw new InvalidArgumentError(`"${key}" is wrong. ${(error as Error).message}`);
  }
}

/** Gives the values by their keys. `options` are all that a key may name. */
export function parseConfig(text: string, name: string, options: readonly Option[]): Fields {
  const errors: ParseError[] = [];
  const config: unknown = parse(text.replace(/\r\n?/g, '\n'), errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error) {
    const line = text.replace(/\r\n?/g, '\n').slice(0, error.offset).split('\n').length;
    const problem = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new UserError(`${name} is not JSON: ${problem} on line ${line}.`);
  }
  if (!isFields(config)) throw new UserError(`${name} must hold one JSON object.`);

  const byKey = new Map(options.map((option) => [option.attributeName(), option]));
  byKey.delete('config');
  const keys = parseTree(text)?.children?.map(({ children }) => children?.[0]?.value) ?? [];
  try {
    for (const key of keys) check(keys.indexOf(key) === keys.lastIndexOf(key), key, 'is given twice.');
    check(!(config.resume && config.recrawl), 'recrawl', 'cannot be used with "resume".');
    return Object.fromEntries(
      Object.entries(config).map(([key, value]) => {
        checkKnown(key, [...byKey.keys(), ...Object.keys(OWN_KEYS)], key, 'an option');
        const option = byKey.get(key);
        if (!option) OWN_KEYS[key]?.(value);
        return [key, option ? valueFor(option, value) : value];
      }),
    );
  } catch (failure) {
    throw failure instanceof InvalidArgumentError ? new UserError(`In ${name}, ${failure.message}`) : failure;
  }
}

/** What the command line gives wins. Keys that this command has no option for are left. */
export function applyConfig(command: Command, config: Fields): void {
  const own = new Set(command.options.map((option) => option.attributeName()));
  for (const [key, value] of Object.entries(config)) {
    const isGiven = ['cli', 'env'].includes(command.getOptionValueSource(key) ?? '');
    if (!isGiven && (own.has(key) || key in OWN_KEYS)) command.setOptionValueWithSource(key, value, 'config');
  }
}
