import type { DomainLists } from '../../urls/deception/index.ts';
import { extractUrls, type UrlMatch } from '../../urls/extract/index.ts';
import { type CountedLink, keyOf, mergeLinks } from './link.ts';

/** A text is read in chunks of about this length, each of which takes a few milliseconds. */
const CHUNK_LENGTH = 4000;
/** The rest of a text is read at once if it is no longer than this. */
const MAX_LAST_CHUNK_LENGTH = 8000;
const MAX_WORD_LENGTH = 16_000;

/** Adds only the disguised links of aggressive mode, since that mode also reports file names and nested URLs. */
function readChunk(text: string): UrlMatch[] {
  const all = extractUrls(text, { mode: 'aggressive' });
  if (all.length === 0) return all;
  const disguised = all.filter(({ disguises }) => disguises.length > 0);
  const candidates = [...disguised, ...extractUrls(text)].sort((a, b) => a.start - b.start || b.end - a.end);
  const kept: UrlMatch[] = [];
  for (const match of candidates) if (match.start >= (kept.at(-1)?.end ?? 0)) kept.push(match);
  return kept;
}

/** A chunk ends at a line break if there is one, since a disguised link may hold spaces. */
function endOfChunk(text: string, start: number): number {
  if (text.length - start <= MAX_LAST_CHUNK_LENGTH) return text.length;
  const ahead = text.slice(start + CHUNK_LENGTH, start + CHUNK_LENGTH + MAX_WORD_LENGTH);
  const line = ahead.slice(0, CHUNK_LENGTH).indexOf('\n');
  const gap = line >= 0 ? line : ahead.search(/[\s"<>，]/);
  return start + CHUNK_LENGTH + (gap >= 0 ? gap : ahead.length);
}

/** The links to show a reader, in order and never overlapping. They come in batches, so that a caller can pause. */
export function* linksInText(text: string): Generator<UrlMatch[]> {
  for (let from = 0; from < text.length; ) {
    const to = endOfChunk(text, from);
    const matches = readChunk(text.slice(from, to));
    yield matches.map((match) => ({ ...match, start: from + match.start, end: from + match.end }));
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
