// What a page's readers see. Hidden words and links are foreign to the page if this lacks them.
import { allText, type Content } from '../../model/facts.ts';
import type { HiddenPassage } from '../../model/rendered.ts';
import { isFunctionWord } from '../../text/languages.ts';
import { wordsOf } from '../../text/words.ts';
import { siteKeyOf } from '../../urls/site.ts';
import { countEach } from '../../util/count-each.ts';

export interface ShownPage {
  url: string;
  text: string;
  words: Set<string>;
  /** The addresses on other hosts that it links to in plain sight. */
  links: Set<string>;
  /** The sites that it links to so often that they belong with it. */
  partners: Set<string>;
}

/** A shorter hidden text occurs in other blocks by chance. A long one is cut off, so only its start is compared. */
const MIN_TELLING_LENGTH = 8;
const MAX_COMPARED = 200;
const MIN_LINKS_TO_PARTNER = 5;

const isUndrawn = ({ trick }: HiddenPassage): boolean => trick === 'display-none' || trick === 'invisible';

const squeeze = (text: string): string => text.replace(/\s+/g, '');

/** A rendered page's content lacks the text that is not drawn, but still has what is hidden by other tricks. */
export function shownPageOf(url: string, content: Content, hidden: HiddenPassage[]): ShownPage {
  const drawn = hidden.filter((passage) => !isUndrawn(passage) && passage.text !== '');
  const hiddenText = drawn.map(({ text }) => squeeze(text)).join('\n');
  const sentences = drawn.map(({ text }) => squeeze(text)).filter((text) => text.length >= MIN_TELLING_LENGTH);
  const isShown = (block: string): boolean =>
    !hiddenText.includes(block) && !sentences.some((sentence) => block.includes(sentence.slice(0, MAX_COMPARED)));
  const text = [content.title, ...allText(content).filter((block) => isShown(squeeze(block)))].join('\n');

  const hiddenUses = countEach(hidden.flatMap(({ links }) => links));
  const uses = countEach(content.outside.map(([link]) => link));
  const isInSight = ([link, words]: [string, string]): boolean =>
    words !== '' && (uses.get(link) ?? 0) > (hiddenUses.get(link) ?? 0);
  const links = new Set(content.outside.filter(isInSight).map(([link]) => link));
  const sites = [...countEach([...links].map(siteKeyOf))];
  const partners = new Set(sites.flatMap(([site, count]) => (count >= MIN_LINKS_TO_PARTNER ? site : [])));
  return { url, text, words: new Set(wordsOf(text)), links, partners };
}

export const contentWordsIn = (text: string): string[] =>
  wordsOf(text).filter((word) => !isFunctionWord(word) && !/\d/.test(word));

/** The share of a text's content words that the page does not show. */
export function foreignShareOf(text: string, page: ShownPage): number {
  const words = contentWordsIn(text);
  return words.length === 0 ? 0 : words.filter((word) => !page.words.has(word)).length / words.length;
}
