import type { DomainLists } from '../../urls/deception/index.ts';
import { extractUrls, type UrlMatch } from '../../urls/extract/index.ts';
import { type CountedLink, keyOf, mergeLinks } from './link.ts';

/** Short enough to read in a few milliseconds. */
const PIECE = 4000;
const LONGEST_WORD = 16_000;

/** Aggressive mode also reports file names and nested URLs. A reader wants only its disguised links. */
function readPiece(text: string): UrlMatch[] {
  const all = extractUrls(text, { mode: 'aggressive' });
  if (all.length === 0) return all;
  const disguised = all.filter(({ disguises }) => disguises.length > 0);
  const candidates = [...disguised, ...extractUrls(text)].sort((a, b) => a.start - b.start || b.end - a.end);
  const kept: UrlMatch[] = [];
  for (const match of candidates) if (match.start >= (kept.at(-1)?.end ?? 0)) kept.push(match);
  return kept;
}

/** After a line if there is one, since a disguised link may hold spaces. */
function endOfPiece(text: string, start: number): number {
  if (text.length - start <= 2 * PIECE) return text.length;
  const ahead = text.slice(start + PIECE, start + PIECE + LONGEST_WORD);
  const line = ahead.slice(0, PIECE).indexOf('\n');
  const gap = line >= 0 ? line : ahead.search(/[\s"<>，]/);
  return start + PIECE + (gap >= 0 ? gap : ahead.length);
}

/** The links to show a reader, in order and never overlapping. They come in batches, so that a caller can pause. */
export function* linksInText(text: string): Generator<UrlMatch[]> {
  for (let from = 0; from < text.length; ) {
    const to = endOfPiece(text, from);
    yield readPiece(text.slice(from, to)).map((match) => ({
      ...match,
      start: from + match.start,
      end: from + match.end,
    }));
    from = to;
  }
}

/** Each link of a text once, with its count. Yields wherever a caller can pause. */
export function* countLinks(text: string, lists: DomainLists): Generator<void, CountedLink[]> {
  const links = new Map<string, CountedLink>();
  for (const matches of linksInText(text)) {
    for (const { url, disguises } of matches) {
      const link = { url, disguises, key: keyOf(url), count: 1 };
      const earlier = links.get(link.key);
      links.set(link.key, earlier ? mergeLinks(earlier, link, lists) : link);
    }
    yield;
  }
  return [...links.values()];
}
