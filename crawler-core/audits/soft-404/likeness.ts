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
const THRESHOLD = { least: 0.7, most: 0.9 };
const LEAST_TAG_LIKENESS = 0.9;
/** Words that an error page may add to the probes' own, such as the name of what is gone. */
const SPARE_WORDS = 3;
/** The shortest error message. */
const MESSAGE_WORDS = 3;
/** Elements that are content without being text. */
const MEDIA = new Set(['img', 'video', 'audio', 'iframe', 'canvas', 'embed', 'object', 'input', 'table']);

const mediaIn = ({ tags }: Content): number =>
  tags.reduce((sum, [tag, count]) => sum + (MEDIA.has(tag) ? count : 0), 0);
const round = (score: number): number => Math.round(score * 1000) / 1000;

/** The words that a page could have from its URL alone. */
export const echoOf = (...urls: string[]): Set<string> => new Set(urls.flatMap((url) => wordsOf(decodePercent(url))));

interface Reading {
  title: string;
  heading: string | undefined;
  /** Each own block's words, joined. */
  blocks: string[];
}

/** A page less its template, its numbers and the echo of any of the URLs. */
function readerFor(blocksOf: (content: Content) => Block[], echo: Set<string>): (content: Content) => Reading {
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
    };
  };
}

const wordsIn = (blocks: string[]): string[] => blocks.flatMap((block) => block.split(' '));

/** How near a site's ordinary pages come to each probe. Slow, and the same for every page that meets that probe. */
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

/**
 * Whether a page is what two invented URLs got. What both probes say is the site's message; what only one says is its
 * noise, such as rotating suggestions. The page must give the message, and have no more of its own than the noise.
 */
export function likenessOf(
  page: StoredView,
  probes: [StoredView, StoredView],
  template: Template,
): Likeness | undefined {
  const [content, first, second] = [page.content, probes[0].content, probes[1].content];
  if (!content || !first || !second) return undefined;
  const read = readerFor(steadyBlocksFor(probes, template), echoOf(...[page, ...probes].map(firstUrlOf)));
  const [own, a, b] = [read(content), read(first), read(second)];
  const similar = (x: string[], y: string[]): number =>
    cosine(vectorOf(wordsIn(x), template.weightOf), vectorOf(wordsIn(y), template.weightOf));

  const inB = new Set(b.blocks);
  // Two probes may draw one suggestion by chance, but not in the same place: the message is how both begin.
  const parting = a.blocks.findIndex((block, index) => block !== b.blocks[index]);
  const opening = parting < 0 ? a.blocks : a.blocks.slice(0, parting);
  const message = opening.length > 0 ? opening : a.blocks.filter((block) => inB.has(block));
  const messageSize = wordsIn(message).length;
  const noise = Math.max(wordsIn(a.blocks).length, wordsIn(b.blocks).length) - messageSize;
  const headedAlike = own.title === a.title && own.heading === a.heading;

  const selfLikeness = similar(a.blocks, b.blocks);
  const threshold = Math.min(
    THRESHOLD.most,
    Math.max(THRESHOLD.least, (selfLikeness + calibrate(first, template)) / 2),
  );
  const tags = cosine(new Map(content.tags), new Map(first.tags));
  const verdict = (words: number, fits: boolean): Likeness => ({
    words: round(words),
    tags: round(tags),
    threshold: round(threshold),
    matches: fits && words >= threshold && tags >= LEAST_TAG_LIKENESS,
  });

  const known = new Set(wordsIn([...a.blocks, ...b.blocks]));
  const fresh = wordsIn(own.blocks).filter((word) => !known.has(word)).length;
  // With no message to go by, an empty template is told from a picture page by its title and its pictures.
  const saysSomething = messageSize >= MESSAGE_WORDS;
  // An error page that quotes a real one has that page's words, but the real one lacks its apology.
  const opensAlike = own.title === a.title || message.slice(0, 2).some((block) => own.blocks.includes(block));
  const asBare = own.title === a.title && mediaIn(content) <= Math.max(mediaIn(first), mediaIn(second));
  const whole = verdict(
    similar(own.blocks, a.blocks),
    fresh <= SPARE_WORDS + 0.15 * messageSize && (saysSomething ? opensAlike : asBare),
  );
  if (whole.matches || noise === 0 || !headedAlike) return whole;

  // Among suggestions that rotate, the heading and the lead are all that can be relied on.
  const lead = message.slice(0, 2);
  const isCommonTitle =
    template.pages.filter(({ title }) => title === content.title).length > template.pages.length / 2;
  if (!saysSomething && (!own.heading || isCommonTitle)) return whole;
  const shared = own.blocks.filter((block) => lead.includes(block));
  return verdict(similar(shared, lead), wordsIn(own.blocks).length <= messageSize + 2 * noise + 10 * SPARE_WORDS);
}
