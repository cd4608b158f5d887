/** A link names what it promises, in its text and in its address. This tests whether a name comes back on a page. */
import { STARTS } from '../../../model/tables.ts';
import { loadLinks } from '../../../profile/links.ts';
import { namesContent } from '../../../text/phrases/removed.ts';
import { sizeOf, wordsOf } from '../../../text/words.ts';
import { compareText } from '../../../util/compare-text.ts';
import { copyText } from '../../../util/copy-text.ts';
import { countEach } from '../../../util/count-each.ts';
import type { Site } from '../../audit.ts';

/** Words are compared by their start, since endings change with grammar. */
const STEM_LENGTH = 5;
/** The share of a name's letters that must be in words that the page has. */
const MIN_SHARE_BACK = 0.5;
/** A shorter text, such as "here", names nothing. A character of Chinese or Japanese counts as two letters. */
const MIN_NAME_LETTERS = 5;
const MIN_TITLE_WORDS = 3;
/** A text that leads to this many pages, such as "Read more", names none of them. */
const MIN_TARGETS_OF_LABEL = 3;
const MAX_LINKING_PAGES = 6;
/** A word with digits, unless it has letters enough to be a name such as `Inet4Address` or `X509Key`. */
const IS_ID = /^(?!.*\p{L}{3})(?=.*\d)|^[\da-f]{8,}$/u;
const WRITTEN_URL = /^\S*\/\S*$/;

export type Stems = Set<string>;

const withoutAccents = (word: string): string =>
  word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize();

const stemOf = (word: string): string => (/^\w*$/.test(word) ? word : withoutAccents(word)).slice(0, STEM_LENGTH);

export function stemsOf(texts: string[]): Stems {
  const words = new Set<string>();
  for (const text of texts) for (const word of wordsOf(text)) words.add(word);
  return new Set([...words].filter((word) => !IS_ID.test(word)).map(stemOf));
}

const lettersIn = (stems: Iterable<string>): number => [...stems].join('').length;

/** Returns the share of the name that is among `stems`. Short words, which any page may have, count for less. */
export function shareBack(name: string, stems: Stems): number {
  const own = [...stemsOf([name])];
  return lettersIn(own.filter((stem) => stems.has(stem))) / (lettersIn(own) || 1);
}

/** A single letter, as in `t-4711`, is on any page. */
export const hasWord = (name: string): boolean => lettersIn(stemsOf([name])) > 1;

export const isTelling = (name: string): boolean => lettersIn(stemsOf([name])) >= MIN_NAME_LETTERS;

/** A label in a menu, such as "Find us", need not come back on its page. A title does. */
export const isTitle = (name: string): boolean => isTelling(name) && sizeOf([name]) >= MIN_TITLE_WORDS;

/** What a page is about, by its own account. */
export interface Topic {
  headline: string;
  stems: Stems;
}

/** In "Profile: Anna" or "Profile Anna", the first word names a kind of thing, as the notice of its removal does. */
function withoutKind(name: string): string {
  const [, kind, rest = ''] = /^(\p{L}+)(?:\s?[:：]|\s(?=\p{Lu}))(.+)/u.exec(name) ?? [];
  return kind && namesContent(kind) && isTelling(rest) ? rest : name;
}

/** A short headline may be a person's name, as on a page that is linked as "Anna's profile". */
const namesSubject = (headline: string): boolean =>
  isTelling(headline) || (hasWord(headline) && !namesContent(headline));

/** A link's text may hold a price or a summary too, so it is also enough that it holds the page's headline. */
export const comesBack = (name: string, { headline, stems }: Topic): boolean =>
  shareBack(withoutKind(name), stems) >= MIN_SHARE_BACK ||
  (namesSubject(headline) && shareBack(headline, stemsOf([name])) === 1);

export const comesBackIn = (name: string, texts: string[]): boolean =>
  comesBack(name, { headline: '', stems: stemsOf(texts) });

/** Returns the names by which these URLs are linked, from the pages nearest to the start. One that only labels link to has none. */
export async function loadLinkTexts({ graph, store }: Site, ids: Set<number>): Promise<Map<number, string[]>> {
  const { depth, links } = graph;
  const linking = new Map<number, number[]>();
  for (let page = STARTS + 1; page < depth.length && ids.size > 0; page++) {
    if (depth[page] === -1) continue;
    for (const target of links.of(page)) {
      if (target === page || !ids.has(target)) continue;
      const pages = [...(linking.get(target) ?? []), page].sort((a, b) => (depth[a] ?? 0) - (depth[b] ?? 0));
      linking.set(target, pages.slice(0, MAX_LINKING_PAGES));
    }
  }
  const texts = new Map<number, Set<string>>();
  const isWanted = (target: number, page: number): boolean => linking.get(target)?.includes(page) === true;
  for await (const lists of loadLinks(store, [...new Set([...linking.values()].flat())], isWanted)) {
    for (const { url, text, element } of lists.flatMap((list) => list.links)) {
      if (element !== 'a' || !text || WRITTEN_URL.test(text)) continue;
      texts.set(url, (texts.get(url) ?? new Set<string>()).add(copyText(text)));
    }
  }
  const targets = countEach([...texts.values()].flatMap((each) => [...each]));
  const isName = (text: string): boolean => (targets.get(text) ?? 0) < MIN_TARGETS_OF_LABEL;
  return new Map([...texts].map(([id, each]) => [id, [...each].filter(isName).sort(compareText)]));
}
