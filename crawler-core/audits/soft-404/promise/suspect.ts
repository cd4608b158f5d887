/** The clues that one answer gives by its kind and beside its siblings. Those from its names come later. */
import { isLoginUrl } from '../../../model/sight.ts';
import { isAtMost, sizeOf, wordsOf } from '../../../text/words.ts';
import { isSearch } from '../../../urls/shapes/section.ts';
import { hashText } from '../../../util/hash.ts';
import type { Site } from '../../audit.ts';
import { hasErrorFlag, leadsElsewhere } from '../addresses.ts';
import { type Address, addressOf } from './address.ts';
import type { Clue } from './clues.ts';
import { fileClues, isTitledAsHome, redirectClues } from './kind-clues.ts';
import type { Topic } from './names.ts';
import { type Body, type Passage, QUOTED, textsOf, topicOf } from './outline.ts';
import { outsidePageClues } from './outside-clues.ts';
import { hasUsualLength, MAX_NOTICE_WORDS, MAX_SHORT_WORDS, pageClues } from './page-clues.ts';
import type { Reading } from './reader.ts';
import type { Shape } from './shapes.ts';
import { MIN_SIBLINGS, type NamedPage } from './siblings.ts';

/** Fewer words are a label, such as a date or a price. A sentence about the headline may be a stub's, and needs more. */
const MIN_SENTENCE_WORDS = { plain: 4, quoting: 8 };
/** A removed item may keep this many words of labels, such as its author and its date. */
const MAX_LABEL_WORDS = 12;

/** A server may print its one line of error as preformatted text. */
const MAX_PRE_WORDS = 12;
/** A link that this share of the pages have is in a menu. */
const MENU_SHARE_OF_PAGES = 1 / 4;

export interface Suspect {
  id: number;
  url: string;
  /** It is on the crawled site. */
  isOwn: boolean;
  isInMenu: boolean;
  /** It is served in another language than the home page, so its links' words cannot be on it. */
  isTranslated: boolean;
  /** Its siblings are not much longer. */
  hasUsualLength: boolean;
  /** Its message is longer than that of most notices. */
  isLong: boolean;
  title: string;
  address: Address;
  topic: Topic;
  /** The hash of its whole message, if that is worth comparing. */
  message?: number;
  /** The message has a sentence, so that it says something even under the promised headline. */
  hasSentence: boolean;
  clues: Set<Clue>;
  siblings: NamedPage[];
}

function isSentence({ key, role, within }: Passage): boolean {
  if (role !== 'text' || within === 'pre' || key.startsWith(QUOTED)) return false;
  return !isAtMost([key], (key.includes(QUOTED) ? MIN_SENTENCE_WORDS.quoting : MIN_SENTENCE_WORDS.plain) - 1);
}

/** A date is dropped with the words beside its numbers, so that "expired on 3 May" equals "expired on 9 June". */
const withoutDates = (key: string): string => key.replace(/(\p{L}+\W{1,2})?#(\W{1,2}\p{L}+)?/gu, ' ');

function messageOf({ message, words }: Body, { name }: Address): Pick<Suspect, 'message' | 'hasSentence'> {
  const echoless = (key: string): string => (/[-_]/.test(name) ? key.replaceAll(name, '') : key);
  const passages = message.map((passage) => ({ ...passage, key: withoutDates(echoless(passage.key)) }));
  const sentences = passages.filter(isSentence);
  const labels = passages.filter((passage) => !sentences.includes(passage) && passage.role !== 'heading');
  const hasSentence = sentences.length > 0 && sizeOf(labels.map(({ key }) => key)) <= MAX_LABEL_WORDS;
  const said = (hasSentence ? sentences : passages).flatMap(({ key }) => wordsOf(key)).join(' ');
  // Two listings or screens may differ only in their numbers.
  const isNotice =
    words <= MAX_NOTICE_WORDS && isAtMost(textsOf(message.filter(({ within }) => within === 'pre')), MAX_PRE_WORDS);
  return { message: said && isNotice ? hashText(said) : undefined, hasSentence };
}

function cluesOfPage(reading: Reading, address: Address, site: Site): Set<Clue> {
  const { url, target } = reading.record;
  const isOwn = site.inScope(url);
  if (!leadsElsewhere(url, target.finalUrl)) return isOwn ? pageClues(reading, site) : outsidePageClues(reading);
  const clues = redirectClues(reading, address, site);
  if (isOwn || isLoginUrl(target.finalUrl) || clues.has('lands-on-list')) return clues;
  // Another site may send its removed pages to a notice, also on its hosting provider's domain.
  return new Set([...clues, ...outsidePageClues(reading)]);
}

/** What a page is about, less the words that it would have whatever was asked for. */
function ownTopicOf(reading: Reading, address: Address, site: Site): Topic {
  const { record, outline, body } = reading;
  const { url, finalUrl } = record.target;
  // A search page repeats what was asked for, and a list or the home page may have an item's words by chance.
  const isFlaggedList = leadsElsewhere(url, finalUrl) && hasErrorFlag(finalUrl);
  if (isSearch(finalUrl) || isFlaggedList || (address.isFile && isTitledAsHome(reading, site)))
    return { headline: '', stems: new Set() };
  return topicOf(outline, body, address);
}

export function suspectOf(reading: Reading, shape: Shape, site: Site): Suspect | undefined {
  const { record, outline, body, siblings } = reading;
  const { id, url } = record;
  const address = addressOf(url);
  // Where no page is filled, the short texts are the real answers.
  const files = shape.files + (siblings ? 0 : shape.messages.length);
  const mayBeFile = address.isFile || (address.isItem && address.words === 0);
  const isAmongFiles = mayBeFile && files >= Math.max(MIN_SIBLINGS, shape.pages.count / 2);
  const isFile = address.isFile || isAmongFiles;
  const clues = isFile ? fileClues(reading, address, isAmongFiles, site) : cluesOfPage(reading, address, site);
  if (clues.size === 0) return undefined;

  const pages = [outline.content, site.inScope(url) ? site.homeOf(url)?.content : undefined];
  const languages = new Set(pages.flatMap((page) => page?.language.slice(0, 2).toLowerCase() || []));
  const isOverview = clues.has('lands-on-list') || clues.has('sent-home') || clues.has('loses-id');
  return {
    id,
    url,
    isOwn: site.inScope(url),
    isInMenu: (site.linksIn[id] ?? 0) >= MENU_SHARE_OF_PAGES * site.state.counts.pages,
    isTranslated: languages.size > 1 && !clues.has('off-template'),
    hasUsualLength: !isFile && hasUsualLength(reading, site),
    isLong: body.words > MAX_SHORT_WORDS,
    title: outline.content.title,
    address,
    topic: ownTopicOf(reading, address, site),
    ...(isOverview ? { hasSentence: false } : messageOf(body, address)),
    clues,
    siblings: isFile ? [] : (siblings?.named ?? []),
  };
}
