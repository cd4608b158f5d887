/** The config file. Its keys are the flags of `crawl` in camel case, plus `urls`, `ignore` and `severities`. */
import { type Schema, Validator } from '@cfworker/json-schema';
import type { Command, Option } from 'commander';
import { type ParseError, parse, parseTree, printParseErrorCode } from 'jsonc-parser';
import { KINDS, SEVERITIES } from '../../crawler-core/audits/index.ts';
import { closestTo } from '../../crawler-core/text/index.ts';
import { messageOf, UserError } from '../../crawler-core/util/index.ts';
import { ListOption } from './option-values.ts';

type Config = Record<string, unknown>;

// A schema's `problem` is the error message for a value that fails it. No message repeats a value, which may be secret.
const TEXT: Schema = { type: 'string', pattern: '\\S', problem: 'must be text' };
const oneOf = (names: readonly string[]): Schema => ({
  enum: [...names],
  problem: `must be one of ${names.join(', ')}`,
});
const objectOf = (properties: Record<string, Schema>, keyNoun: string): Schema => ({
  type: 'object',
  problem: 'must be an object',
  propertyNames: { enum: Object.keys(properties), problem: `is not ${keyNoun}` },
  properties,
});

const IGNORE_RULE: Schema = {
  ...objectOf(
    { reason: TEXT, kind: oneOf(Object.keys(KINDS)), url: TEXT, id: TEXT, group: TEXT },
    'a field of an ignore rule',
  ),
  allOf: [
    { required: ['reason'], problem: 'needs a reason, for whoever reads it next' },
    { minProperties: 2, problem: 'needs a kind, a url, an id or a group' },
  ],
};

const KEYS_WITHOUT_FLAG: Record<string, Schema> = {
  urls: { type: 'array', items: TEXT, problem: 'must be a list of URLs' },
  ignore: { type: 'array', items: IGNORE_RULE, problem: 'must be a list of rules' },
  severities: objectOf(
    Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, oneOf(SEVERITIES)])),
    'a kind of finding',
  ),
};

function schemaOf(option: Option): Schema {
  if (!option.required) return { type: 'boolean', problem: 'must be true or false' };
  if (option.argChoices) return oneOf(option.argChoices);
  const one: Schema = { ...TEXT, type: ['string', 'number'], problem: 'takes one value, as text or a number' };
  if (!(option instanceof ListOption)) return one;
  return { ...TEXT, type: ['string', 'number', 'array'], items: one, problem: 'must be text or a list' };
}

/** Describes the most deeply nested error, as in `"ignore[0].url" must be text.` */
function findProblem(config: unknown, schema: Schema): string | undefined {
  const { errors } = new Validator(schema, '7').validate(config);
  const [error] = errors.sort((a, b) => b.keywordLocation.split('/').length - a.keywordLocation.split('/').length);
  if (!error) return undefined;
  const steps = error.keywordLocation.split('/').slice(1, -1);
  const failed = steps.reduce((parent, step) => parent[step], schema);
  const path = error.instanceLocation.split('/').slice(1).map(decodeURI);
  const closest = steps.at(-1) === 'propertyNames' && closestTo(path.at(-1) ?? '', failed.enum ?? []);
  const key = path.join('.').replace(/\.(\d+)/g, '[$1]');
  return `${path.length > 0 ? `"${key}"` : 'the JSON'} ${failed.problem}.${closest ? ` Did you mean "${closest}"?` : ''}`;
}

function parseJsonc(text: string, name: string): Config {
  const errors: ParseError[] = [];
  const config = parse(text, errors, { allowTrailingComma: true });
  if (!errors[0]) return config;
  const line = text.slice(0, errors[0].offset).split(/\r\n?|\n/).length;
  const problem = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
  throw new UserError(`${name} is not JSON: ${problem.toLowerCase()} on line ${line}.`);
}

/** Returns the values by key, each parsed as its flag would parse it. */
export function parseConfig(text: string, name: string, options: readonly Option[]): Config {
  const refusal = (problem: string): UserError => new UserError(`In ${name}, ${problem}`);
  const config = parseJsonc(text, name);
  const flags = options.filter(({ long }) => long !== '--config');
  const schemas = Object.fromEntries(flags.map((option) => [option.attributeName(), schemaOf(option)]));
  // The validator throws on a key that holds a lone surrogate. `stringify` escapes only those surrogates.
  if (/(?<!\\)\\ud[89a-f]/.test(JSON.stringify(config))) throw refusal('some text is not valid Unicode.');
  const problem = findProblem(config, objectOf({ ...schemas, ...KEYS_WITHOUT_FLAG }, 'an option'));
  if (problem) throw refusal(problem);

  const keys = parseTree(text)?.children?.map(({ children }) => children?.[0]?.value) ?? [];
  const repeated = keys.find((key, index) => keys.indexOf(key) < index);
  if (repeated) throw refusal(`"${repeated}" is given twice.`);
  if (config.resume && config.recrawl) throw refusal('"recrawl" cannot be used with "resume".');

  for (const option of flags.filter((each) => each.required && each.attributeName() in config)) {
    const key = option.attributeName();
    const texts = [config[key]].flat().map(String);
    try {
      config[key] = texts.reduce<unknown>((earlier, each) => option.parseArg?.(each, earlier) ?? each, undefined);
    } catch (error) {
      throw refusal(`"${key}" is wrong. ${messageOf(error)}`);
    }
  }
  return config;
}

/** The command line overrides the config file. Keys for flags that this command lacks are ignored. */
export function applyConfig(command: Command, config: Config): void {
  const offered = command.options.filter(({ hidden }) => !hidden);
  const known = [...offered.map((option) => option.attributeName()), ...Object.keys(KEYS_WITHOUT_FLAG)];
  for (const [key, value] of Object.entries(config)) {
    const isGiven = ['cli', 'env'].includes(command.getOptionValueSource(key) ?? '');
    if (!isGiven && known.includes(key)) command.setOptionValueWithSource(key, value, 'config');
  }
}
