/**
 * Fills in the messages of `_locales`. `$1` to `$9` are substitutions. A message may hold plural forms, parted by
 * ` | ` in the order one, few, many, other, of those that its language has. The first number chooses among them.
 */
import type english from '../../_locales/en/messages.json';

export type MessageKey = keyof typeof english;

type Snake<Name> = Name extends `${infer Head}-${infer Tail}` ? `${Head}_${Snake<Tail>}` : Name;

/** Makes a name fit for a message key, in which browsers allow no hyphen. */
export const keyed = <Name extends string>(name: Name): Snake<Name> => name.replaceAll('-', '_') as Snake<Name>;

const FORMS: Intl.LDMLPluralRule[] = ['one', 'few', 'many', 'other'];

function chooseForm(message: string, count: number, locale: string): string {
  const forms = message.split(' | ');
  if (forms.length === 1) return message;
  const plurals = new Intl.PluralRules(locale);
  const { pluralCategories } = plurals.resolvedOptions();
  const place = FORMS.filter((form) => pluralCategories.includes(form)).indexOf(plurals.select(count));
  return forms[place] ?? forms.at(-1) ?? '';
}

interface Translator {
  t(key: MessageKey, ...substitutions: (string | number)[]): string;
  /** Like `t`, for substitutions that are not text, such as a link within a sentence. */
  tNodes<Node>(key: MessageKey, ...substitutions: (Node | string | number)[]): (Node | string)[];
}

export function translator(messageOf: (key: MessageKey) => string): Translator {
  function tNodes<Node>(key: MessageKey, ...substitutions: (Node | string | number)[]): (Node | string)[] {
    const locale = messageOf('locale');
    const form = chooseForm(messageOf(key), Number(substitutions.find((each) => typeof each === 'number')), locale);
    // The odd pieces are the substitutions' numbers.
    return form.split(/\$(\d)/).map((piece, index) => {
      const value = index % 2 === 0 ? piece : (substitutions[Number(piece) - 1] ?? '');
      return typeof value === 'number' ? value.toLocaleString(locale) : value;
    });
  }
  return { tNodes, t: (key, ...substitutions) => tNodes(key, ...substitutions).join('') };
}
