/** What the filled pages of one URL shape have in common. */

import type { Template } from '../../../profile/template.ts';
import { wordsOf } from '../../../text/words.ts';
import { countHolders } from '../../../util/count-each.ts';
import { memoizeWeakly } from '../../../util/memoize.ts';
import { addressOf } from './address.ts';
import type { Topic } from './names.ts';
import { speaksOfLoss } from './notice.ts';
import {
  type Body,
  bodyOf,
  linksIn,
  type Outline,
  type Passage,
  QUOTED,
  textsOf,
  topicOf,
  wordsIn,
} from './outline.ts';

export const MIN_SIBLINGS = 2;
/** Fewer siblings may be removed pages themselves, or real ones that happen to be short, so they cannot clear a page. */
export const MIN_SURE_SIBLINGS = 5;
/** What this share of the siblings have is usual. */
export const USUAL_SHARE = 0.75;
/** A sampled page is filled if it has this share of the text of the page at the upper quartile. */
const MIN_FILLED_SHARE = 0.25;
/** A word in a link counts for this much, since a removed page may have suggestions. */
const LINK_WORD_WEIGHT = 0.25;
/** The most words that an empty list has, unless they are a known phrase. */
export const MAX_EMPTY_LIST_WORDS = 20;
/** A message of this many words is a sentence or two. */
export const MAX_BARE_WORDS = 25;
/** One part that a page lacks may be chance. */
const MIN_LACKING_PARTS = 2;
/** An author's choice of these says nothing about the template. */
const PROSE_TAG = /^(p|a|b|i|em|strong|span|div|br|code|pre|sub|sup|blockquote|h[2-6])$/;

export interface SampledPage {
  id: number;
  url: string;
  noindex: boolean;
  outline: Outline;
}

/** Enough of a sibling to test whether its names come back on it. */
export interface NamedPage {
  id: number;
  name: string;
  topic: Topic;
  /** It may be a notice itself, so a name that it lacks says nothing about the site's links. */
  mayBeGone: boolean;
}

/** A page's parts are its labels, its elements and their classes. Cached, as it is a sibling of each other page. */
const partsOf = memoizeWeakly(
  ({ content, passages }: Outline) =>
    new Set([
      ...passages.filter(({ key, role }) => role !== 'link' && key !== QUOTED).map(({ key }) => key),
      ...content.tags.filter(([tag]) => !PROSE_TAG.test(tag)).map(([tag]) => `<${tag}`),
      ...content.styling.classes.map(([name]) => `.${name}`),
    ]),
);

const keysOf = memoizeWeakly(({ passages }: Outline) => new Set(passages.map(({ key }) => key)));

const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1) + 0.5)] ?? 0;

const isMostlyEntries = ({ entries, words }: Body): boolean => wordsIn(entries) > words;

/** Removed pages may be many, but they have no text that is theirs alone. Returns the others, the fullest first. */
function filledAmong(sample: SampledPage[], template: Template): SampledPage[] {
  const holders = countHolders(sample, ({ outline }) => keysOf(outline));
  const weighed = sample.map((page) => {
    const main = new Set(template.main(page.outline.content).map(([text]) => text));
    // The host's template takes in links that are often suggested, which would break up a list of suggestions.
    const isStock = ({ text, role, key }: Passage): boolean =>
      role === 'link' ? (holders.get(key) ?? 0) >= USUAL_SHARE * sample.length : !main.has(text);
    const body = bodyOf(page.outline, isStock);
    const { message, entries } = body;
    const unique = message.filter(({ key, role }) => role === 'text' && holders.get(key) === 1);
    const links = entries.filter(({ role }) => role === 'link');
    return { page, body, weight: wordsIn(unique) + LINK_WORD_WEIGHT * wordsIn(links) };
  });
  const weights = weighed.map(({ weight }) => weight);
  const least = MIN_FILLED_SHARE * quantile(weights, USUAL_SHARE);
  // Among lists, a line of text in place of the entries does not fill a page.
  const isAmongLists = weighed.filter(({ body }) => isMostlyEntries(body)).length > weighed.length / 2;
  const isEmptyList = ({ entries, words }: Body): boolean =>
    isAmongLists && entries.length === 0 && words <= MAX_EMPTY_LIST_WORDS;
  return weighed
    .filter(({ weight, body }) => weight > least && !isEmptyList(body))
    .sort((a, b) => b.weight - a.weight)
    .map(({ page }) => page);
}

export class Siblings {
  /** The fullest first. */
  readonly pages: (SampledPage & { body: Body })[];
  /** The median length of their messages. */
  readonly words: number;
  /** They are mostly links to other pages. */
  readonly areLists: boolean;
  /** They have items in a list, linked or not. */
  readonly haveItems: boolean;
  readonly areIndexed: boolean;
  /** They show their titles as headlines. */
  readonly haveHeadlines: boolean;
  /** The median number of links in their lists. */
  readonly links: number;
  readonly #holders: Map<string, number>;
  readonly #parts: string[];
  readonly #anyParts: Map<string, number>;
  readonly #homeParts: Set<string>;
  readonly #size: number;
  #named: NamedPage[] | undefined;
  /** The words that their titles usually have, if the titles differ otherwise. */
  readonly #titleWords: Set<string> | undefined;

  constructor(sample: SampledPage[], template: Template, home: Outline | undefined) {
    const filled = filledAmong(sample, template);
    this.#size = filled.length;
    this.#holders = countHolders(filled, ({ outline }) => keysOf(outline));
    this.#homeParts = home ? partsOf(home) : new Set();
    const isUsual = (count: number): boolean => count >= USUAL_SHARE * filled.length;
    const parts = countHolders(filled, ({ outline }) => partsOf(outline));
    this.#parts = [...parts.keys()].filter((part) => isUsual(parts.get(part) ?? 0));
    this.#anyParts = parts;

    const read = filled.map((page) => ({ ...page, body: this.bodyOf(page.outline) }));
    const usually = (test: (body: Body) => boolean): boolean => isUsual(read.filter(({ body }) => test(body)).length);
    const lengths = read.map(({ body }) => body.words);
    this.words = quantile(lengths, 1 / 2);
    this.links = quantile(
      read.map(({ body }) => linksIn(body)),
      1 / 2,
    );
    this.areLists = usually(isMostlyEntries);
    this.haveItems = usually(({ entries, message }) => entries.length > 0 || message.some(({ within }) => within));
    this.haveHeadlines = isUsual(filled.filter(({ outline }) => outline.headline).length);
    this.areIndexed = !filled.some(({ noindex }) => noindex);
    this.pages = read;

    const titles = new Set(filled.map(({ outline }) => outline.content.title));
    const inTitles = [...countHolders([...titles], wordsOf)];
    const common = inTitles.flatMap(([word, count]) => (count >= USUAL_SHARE * titles.size ? word : []));
    this.#titleWords = isUsual(titles.size) && titles.size >= MIN_SIBLINGS ? new Set(common) : undefined;
  }

  /** Most pages are no suspects, and never need this. */
  get named(): NamedPage[] {
    this.#named ??= this.pages.map(({ id, url, outline, body }) => ({
      mayBeGone: body.words <= MAX_BARE_WORDS && textsOf(body.message).some(speaksOfLoss),
      id,
      name: addressOf(url).name,
      topic: topicOf(outline, body, addressOf(url)),
    }));
    return this.#named;
  }

  /** Text is the template's if two siblings have it. A link must be on most, since lists share their entries. */
  readonly #isStock = ({ key, role }: Passage): boolean => {
    const holders = this.#holders.get(key) ?? 0;
    if (role === 'link') return holders >= Math.max(MIN_SIBLINGS, USUAL_SHARE * this.#size);
    return holders >= MIN_SIBLINGS || (holders > 0 && this.#homeParts.has(key));
  };

  bodyOf(outline: Outline): Body {
    return bodyOf(outline, this.#isStock);
  }

  /** Returns the share of their usual parts that a page lacks. Having what the home page has too counts for nothing. */
  shareLackedBy(outline: Outline): number {
    const own = partsOf(outline);
    const lacking = this.#parts.filter((part) => !own.has(part)).length;
    const kept = this.#parts.filter((part) => own.has(part) && !this.#homeParts.has(part)).length;
    return lacking < MIN_LACKING_PARTS ? 0 : lacking / (lacking + kept);
  }

  hasClass(name: string): boolean {
    return this.#anyParts.has(`.${name}`);
  }

  /** Whether the siblings' titles say something of their own, and this one does not. */
  areBetterTitledThan({ content }: Outline): boolean {
    const common = this.#titleWords;
    return common !== undefined && wordsOf(content.title).every((word) => common.has(word));
  }
}
