import type { Block, Content } from '../../model/facts.ts';
import { firstUrlOf, type StoredView } from '../../model/views.ts';
import type { Template } from '../../profile/template.ts';
import { cosine, vectorOf } from '../../text/similarity/cosine.ts';
import { wordsOf } from '../../text/words.ts';
import { decodePercent } from '../../urls/web-url.ts';
import { steadyBlocksFor } from './rotation.ts';

export interface Likeness {
  words: number;
  tags: number;
  threshold: number;
  matches: boolean;
}

/** The bounds of the calibrated threshold. Unrelated pages of one site score well under 0.5. */
const THRESHOLD = { min: 0.7, max: 0.9 };
const MIN_TAG_SIMILARITY = 0.9;
/** What an error page may add to the probes' text, such as the name of the missing item: words, and a share of the message. */
const NEW_WORDS = { count: 3, share: 0.15 };
/** Rotating suggestions on a page may be this many times as long as on the probes, plus this many words. */
const SUGGESTIONS = { times: 2, words: 30 };
const MIN_MESSAGE_WORDS = 3;
/** The heading and the first sentence. */
const LEAD_BLOCKS = 2;
/** Elements that are content without being text. */
const MEDIA = new Set(['img', 'video', 'audio', 'iframe', 'canvas', 'embed', 'object', 'input', 'table']);

const mediaIn = ({ tags }: Content): number =>
  tags.reduce((sum, [tag, count]) => sum + (MEDIA.has(tag) ? count : 0), 0);
const round = (score: number): number => Math.round(score * 1000) / 1000;

/** The words of these URLs, which an error page may repeat. */
export const echoOf = (...urls: string[]): Set<string> => new Set(urls.flatMap((url) => wordsOf(decodePercent(url))));

interface StrippedPage {
  title: string;
  heading: string | undefined;
  /** The words of each block of its main text, joined by spaces. */
  blocks: string[];
  media: number;
}

/** Returns a function that strips a page of its template, its numbers and the words in `echo`. */
function stripperFor(blocksOf: (content: Content) => Block[], echo: Set<string>): (content: Content) => StrippedPage {
  const strip = (text: string): string =>
    wordsOf(text)
      .filter((word) => !echo.has(word) && !/\d/.test(word))
      .join(' ');
  return (content) => {
    const main = blocksOf(content);
    const heading = main.find(([, role]) => role === 'heading')?.[0];
    return {
      title: strip(content.title),
      heading: heading && strip(heading),
      blocks: main.map(([text]) => strip(text)).filter(Boolean),
      media: mediaIn(content),
    };
  };
}

const wordsIn = (blocks: string[]): string[] => blocks.flatMap((block) => block.split(' '));

/** The median similarity of the site's pages to each probe. Cached, because it is slow to work out. */
const usualLikeness = new WeakMap<Content, number>();

function calibrate(probe: Content, template: Template): number {
  const vector = (content: Content): ReturnType<typeof vectorOf> =>
    vectorOf(template.prose(content).flatMap(wordsOf), template.weightOf);
  if (!usualLikeness.has(probe)) {
    const own = vector(probe);
    const scores = template.pages.map((page) => cosine(vector(page), own)).sort((a, b) => a - b);
    usualLikeness.set(probe, scores[(scores.length - 1) >> 1] ?? 0);
  }
  return usualLikeness.get(probe) ?? 0;
}

/** The blocks that both probes have are the site's error message. Suggestions can repeat by chance, so a common start counts first. */
function messageOf(first: string[], second: string[]): string[] {
  const parting = first.findIndex((block, index) => block !== second[index]);
  const start = parting < 0 ? first : first.slice(0, parting);
  return start.length > 0 ? start : first.filter((block) => second.includes(block));
}

/** A page and two probes, each without its template. */
interface Comparison {
  own: StrippedPage;
  first: StrippedPage;
  second: StrippedPage;
  message: string[];
}

/** Whether the page adds next to nothing to the probes' text, and is no real page that the error page quotes. */
function addsNothing({ own, first, second, message }: Comparison): boolean {
  const known = new Set(wordsIn([...first.blocks, ...second.blocks]));
  const messageSize = wordsIn(message).length;
  const newWords = wordsIn(own.blocks).filter((word) => !known.has(word)).length;
  if (newWords > NEW_WORDS.count + NEW_WORDS.share * messageSize) return false;
  const hasSameTitle = own.title === first.title;
  // Without a message, only the title and the pictures tell an empty template from a page of pictures.
  if (messageSize < MIN_MESSAGE_WORDS) return hasSameTitle && own.media <= Math.max(first.media, second.media);
  return hasSameTitle || message.slice(0, LEAD_BLOCKS).some((block) => own.blocks.includes(block));
}

/** The most words that a page with the probes' heading may have, if their suggestions rotate and the heading is telling. */
function roomForSuggestions(
  { own, first, second, message }: Comparison,
  hasCommonTitle: () => boolean,
): number | undefined {
  const messageSize = wordsIn(message).length;
  const suggestionSize = Math.max(wordsIn(first.blocks).length, wordsIn(second.blocks).length) - messageSize;
  if (suggestionSize === 0 || own.title !== first.title || own.heading !== first.heading) return undefined;
  if (messageSize < MIN_MESSAGE_WORDS && (!own.heading || hasCommonTitle())) return undefined;
  return messageSize + SUGGESTIONS.times * suggestionSize + SUGGESTIONS.words;
}

/** How much a page is like the error page that two invented URLs got: as a whole, or else by its heading and lead. */
export function likenessOf(
  page: StoredView,
  probes: [StoredView, StoredView],
  template: Template,
): Likeness | undefined {
  const { content } = page;
  const [probe, otherProbe] = probes.map((each) => each.content);
  if (!content || !probe || !otherProbe) return undefined;
  const strip = stripperFor(steadyBlocksFor(probes, template), echoOf(...[page, ...probes].map(firstUrlOf)));
  const own = strip(content);
  const first = strip(probe);
  const second = strip(otherProbe);
  const comparison = { own, first, second, message: messageOf(first.blocks, second.blocks) };
  const similarity = (a: string[], b: string[]): number =>
    cosine(vectorOf(wordsIn(a), template.weightOf), vectorOf(wordsIn(b), template.weightOf));

  const midway = (similarity(first.blocks, second.blocks) + calibrate(probe, template)) / 2;
  const threshold = Math.min(THRESHOLD.max, Math.max(THRESHOLD.min, midway));
  const tags = cosine(new Map(content.tags), new Map(probe.tags));
  const score = (words: number, fits: boolean): Likeness => ({
    words: round(words),
    tags: round(tags),
    threshold: round(threshold),
    matches: fits && words >= threshold && tags >= MIN_TAG_SIMILARITY,
  });

  const whole = score(similarity(own.blocks, first.blocks), addsNothing(comparison));
  const hasCommonTitle = (): boolean =>
    template.pages.filter(({ title }) => title === content.title).length > template.pages.length / 2;
  const maxWords = whole.matches ? undefined : roomForSuggestions(comparison, hasCommonTitle);
  if (maxWords === undefined) return whole;
  const lead = comparison.message.slice(0, LEAD_BLOCKS);
  const shared = own.blocks.filter((block) => lead.includes(block));
  return score(similarity(shared, lead), wordsIn(own.blocks).length <= maxWords);
}
