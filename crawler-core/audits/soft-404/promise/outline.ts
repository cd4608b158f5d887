/** Takes a page apart into its headline, its message and its lists of other pages. */
import type { Block, Content } from '../../../model/facts.ts';
import { withoutNumbers } from '../../../profile/template.ts';
import { withoutQuotations } from '../../../text/phrases/missing.ts';
import { isAtMost, wordCountOf } from '../../../text/words.ts';
import { copyText } from '../../../util/copy-text.ts';
import type { Address } from './address.ts';
import { shareBack, stemsOf, type Topic } from './names.ts';

/** Stands for the headline in a block that quotes it. */
export const QUOTED = '\ufffc';
const MIN_HEADLINE_SHARE = 0.7;
/** An entry in a list has at most this many blocks beside its link, such as a price, a date and a summary. */
const MAX_BLOCKS_IN_ENTRY = 4;
const TITLE_SEPARATOR = /\s[-–—·•:»]+\s|\s?[|｜_]\s?/;
const PATH = /(?<![\w./-])\/\S+|https?:\S+/g;
const TRAIL = /\s[›»>/→|]\s/;
/** A page names its subject within this many blocks. */
const OPENING_BLOCKS = 12;
const MAX_HEADLINE_WORDS = 30;

export interface Passage {
  text: string;
  role: Block[1];
  within: Block[2];
  /** The text without its numbers and the page's headline, which is the same wherever a template writes it. */
  key: string;
  words: number;
}

export interface Outline {
  content: Content;
  headline: string;
  /** Its title, less the site's name. */
  ownTitle: string;
  /** All but the menus. */
  passages: Passage[];
}

export interface Body {
  /** The page's own text, without its headline and its lists of other pages. */
  message: Passage[];
  words: number;
  /** The links to other pages, and what the page says about each. */
  entries: Passage[];
}

export const textsOf = (passages: Passage[]): string[] => passages.map(({ text }) => text);

export const wordsIn = (passages: Passage[]): number => Math.round(passages.reduce((sum, { words }) => sum + words, 0));

export const linksIn = ({ entries }: Body): number => entries.filter(({ role }) => role === 'link').length;

/** The `home` page tells the site's name from the page's own heading, as the title holds both. */
export function outlineOf(content: Content, home: Content | undefined): Outline {
  const isOnHome = (heading: string): boolean =>
    home?.blocks.some(([text, role]) => text === heading && role === 'heading') === true;
  const ownTitle = content.title
    .split(TITLE_SEPARATOR)
    .filter((part) => !home?.title.includes(part))
    .join(' ');
  const blocks = content.blocks.filter(([, role]) => role !== 'chrome');
  const inTitle = stemsOf([content.title]);
  const isHeadline = ([text, role]: Block): boolean =>
    role === 'heading' &&
    !isOnHome(text) &&
    isAtMost([text], MAX_HEADLINE_WORDS) &&
    shareBack(text, inTitle) >= MIN_HEADLINE_SHARE;
  const headline = blocks.find(isHeadline)?.[0] ?? '';
  const keyOf = (text: string): string => withoutNumbers(headline ? text.replaceAll(headline, QUOTED) : text);
  const passages = blocks.map(([text, role, within]) => ({
    text,
    role,
    within,
    key: keyOf(text),
    words: wordCountOf(text),
  }));
  return { content, headline, ownTitle, passages };
}

/** Finds the links, and the text between links that follow each other at a steady pace. */
function entriesAmong(passages: Passage[]): Set<Passage> {
  const links = passages.flatMap(({ role }, index) => (role === 'link' ? index : []));
  const entries = new Set(passages.filter(({ role }) => role === 'link'));
  // An entry may have two links, such as its name and "Read more".
  for (const stride of [1, 2]) {
    for (const [place, first] of links.entries()) {
      const second = links[place + stride];
      const third = links[place + 2 * stride];
      if (second === undefined || third === undefined) break;
      const step = Math.min(second - first, third - second);
      const isSteady = Math.abs(third - second - (second - first)) <= (step > stride ? 1 : 0);
      if (!isSteady || step > MAX_BLOCKS_IN_ENTRY + stride) continue;
      const end = Math.max(third + 1, Math.min(third + step, links[place + 3 * stride] ?? Infinity));
      for (const passage of passages.slice(first, end)) if (passage.role !== 'link') entries.add(passage);
    }
  }
  return entries;
}

/** `isStock` says whether a passage is part of the template. */
export function bodyOf({ passages, headline }: Outline, isStock: (passage: Passage) => boolean): Body {
  const start = passages.findIndex(({ text, role }) => role === 'heading' && text === headline);
  const isBreadcrumb = ({ text, role, within }: Passage): boolean =>
    role === 'link' || within === 'list' || TRAIL.test(text);
  const isOwn = (passage: Passage): boolean => passage.key !== QUOTED && !isStock(passage);
  const above = passages.slice(0, Math.max(0, start)).filter((passage) => isOwn(passage) && !isBreadcrumb(passage));
  const below = passages.slice(start + 1).filter(isOwn);
  const entries = entriesAmong(below);
  const message = [...above, ...below.filter((passage) => !entries.has(passage))];
  return { message, words: wordsIn(message), entries: [...entries] };
}

/** An error page may repeat its own path, quote what it was asked for, or be headed by its section. None keeps a promise. */
export function topicOf({ ownTitle, headline }: Outline, { message }: Body, { name, section }: Address): Topic {
  const opening = textsOf(message.slice(0, OPENING_BLOCKS)).map(withoutQuotations);
  const withoutPath = (text: string): string => (name && text.includes(`/${name}`) ? text.replace(PATH, ' ') : text);
  const heading = withoutPath(headline);
  const namesSection = shareBack(heading, stemsOf([section])) === 1;
  return {
    headline: namesSection ? '' : copyText(heading),
    stems: stemsOf([ownTitle, headline, ...opening].map(withoutPath)),
  };
}
