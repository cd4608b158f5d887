/**
 * What the core says to people. Each sentence is written once, in English, and is passed on with its key and values,
 * from which a screen words it in the reader's language.
 */
import { memoize } from './memoize.ts';

/** A sentence, or a part of one, in no language. */
export interface Phrase {
  key: string;
  /** What stands for `$1`, `$2` and so on. */
  values?: readonly (string | number | Phrase)[];
}

/** Something said in English. What 0.1.0 stored has no `phrase`. */
export interface Worded {
  message: string;
  phrase?: Phrase;
}

export type Phrased = Required<Worded>;

type Value = string | number | Worded;

type ValuesOf<Template> = Template extends `${string}$3${string}`
  ? [Value, Value, Value]
  : Template extends `${string}$2${string}`
    ? [Value, Value]
    : Template extends `${string}$1${string}`
      ? [Value]
      : [];

const FORMS: Intl.LDMLPluralRule[] = ['one', 'few', 'many', 'other'];

const pluralsOf = memoize((locale: string) => {
  const rules = new Intl.PluralRules(locale);
  const { pluralCategories } = rules.resolvedOptions();
  return { rules, forms: FORMS.filter((form) => pluralCategories.includes(form)) };
});

function chooseForm(template: string, count: number, locale: string): string {
  const written = template.split(' | ');
  if (written.length === 1) return template;
  const { rules, forms } = pluralsOf(locale);
  return written[forms.indexOf(rules.select(count))] ?? written.at(-1) ?? '';
}

/**
 * Puts `values` in place of `$1` to `$9`. A template may hold plural forms, parted by ` | ` in the order one, few, many,
 * other, of those that its language has. The first number chooses among them.
 */
export function fillIn<Node>(template: string, values: (Node | string | number)[], locale: string): (Node | string)[] {
  const form = chooseForm(template, Number(values.find((each) => typeof each === 'number')), locale);
  // The odd pieces are the placeholders' numbers.
  return form.split(/\$(\d)/).map((piece, index) => {
    const value = index % 2 === 0 ? piece : (values[Number(piece) - 1] ?? '');
    return typeof value === 'number' ? value.toLocaleString(locale) : value;
  });
}

/** A list has any number of values, and its template joins each to those before it. */
function textOf(key: string, template: string, values: (string | number)[], locale: string): string {
  const fill = (...some: (string | number)[]): string => fillIn<string>(template, some, locale).join('');
  return key.startsWith('list.') && values.length > 0 ? String(values.reduce((a, b) => fill(a, b))) : fill(...values);
}

function worded(key: string, template: string, given: Value[]): Phrased {
  const texts = given.map((value) => (typeof value === 'object' ? value.message : value));
  const values = given.map((value) => (typeof value === 'object' ? (value.phrase ?? value.message) : value));
  return { message: textOf(key, template, texts, 'en'), phrase: values.length > 0 ? { key, values } : { key } };
}

/**
 * Makes a function of each English template. Its key is `section.name`. Stored reports hold these keys, so a template
 * whose values change needs a new name. The mark below lets a bundle leave out the tables that it does not use.
 */
// @__NO_SIDE_EFFECTS__
export function phrases<const Templates extends Record<string, string>>(
  section: string,
  templates: Templates,
): { [Name in keyof Templates]: (...values: ValuesOf<Templates[Name]>) => Phrased } {
  const entries = Object.entries(templates).map(([name, template]) => [
    name,
    (...values: Value[]) => worded(`${section}.${name}`, template, values),
  ]);
  return Object.fromEntries(entries);
}

export const LISTS = {
  sentences: '$1 $2',
  commas: '$1, $2',
  semicolons: '$1; $2',
  and: '$1 and $2',
  or: '$1 or $2',
  to: '$1 to $2',
};

/** With `and`, all but the last item are joined by commas. */
export function listed(how: keyof typeof LISTS, items: (string | Worded)[]): Phrased {
  const [first] = items;
  if (items.length === 1 && typeof first === 'object' && first.phrase)
    return { message: first.message, phrase: first.phrase };
  const isLong = how === 'and' && items.length > 2;
  return worded(`list.${how}`, LISTS[how], isLong ? [listed('commas', items.slice(0, -1)), ...items.slice(-1)] : items);
}

/** Words a phrase in another language. Gives undefined if `templateOf` lacks any of its keys. */
export function translate(
  { key, values = [] }: Phrase,
  templateOf: (key: string) => string | undefined,
  locale: string,
): string | undefined {
  const template = templateOf(key);
  if (!template) return undefined;
  const texts = values.map((value) => (typeof value === 'object' ? translate(value, templateOf, locale) : value));
  return texts.every((text) => text !== undefined) ? textOf(key, template, texts, locale) : undefined;
}

/** A name such as `iPhone` keeps its small first letter. */
export const capitalised = (text: string): string => text.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());
