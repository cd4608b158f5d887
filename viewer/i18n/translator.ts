/** Fills in the messages of `_locales`. `fillIn` explains their placeholders and plural forms. */

import type english from '../../_locales/en/messages.json';
import { fillIn, translate, type Worded } from '../../crawler-core/util/index.ts';

export type MessageKey = keyof typeof english;

type Snake<Name> = Name extends `${infer Head}-${infer Tail}` ? `${Head}_${Snake<Tail>}` : Name;

/** Makes a name fit for a message key, in which browsers allow no hyphen. */
export const keyed = <Name extends string>(name: Name): Snake<Name> => name.replaceAll('-', '_') as Snake<Name>;

/** The name in `_locales` of a key of the core's phrases. */
export const nameOfPhrase = (key: string): string => key.replace(/[.-]/g, '_');

export interface Translator {
  t(key: MessageKey, ...substitutions: (string | number)[]): string;
  /** Like `t`, for substitutions that are not text, such as a link within a sentence. */
  tNodes<Node>(key: MessageKey, ...substitutions: (Node | string | number)[]): (Node | string)[];
  /** Words what the core said. Its English stands in the core alone, and also serves where a translation is lacking. */
  say(said: Worded): string;
}

export function translator(messageOf: (name: string) => string | undefined): Translator {
  const locale = (): string => messageOf('locale') ?? 'en';
  const templateOf = (key: string): string | undefined => messageOf(nameOfPhrase(key));
  const tNodes: Translator['tNodes'] = (key, ...substitutions) => fillIn(messageOf(key) ?? '', substitutions, locale());
  return {
    tNodes,
    t: (key, ...substitutions) => tNodes(key, ...substitutions).join(''),
    say: ({ message, phrase }) => (phrase && translate(phrase, templateOf, locale())) ?? message,
  };
}
