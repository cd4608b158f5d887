import type { DomainLists } from '../../urls/deception/index.ts';
import { extractUrls, type UrlMatch } from '../../urls/extract/index.ts';
import { isInDomain } from '../../urls/web-url.ts';

/** A text is read in chunks of about this length, each of which takes a few milliseconds. */
const CHUNK_LENGTH = 4000;
/** The rest of a text is read at once if it is no longer than this. */
const MAX_LAST_CHUNK_LENGTH = 8000;
const MAX_WORD_LENGTH = 16_000;
const MAX_BLOCKED_LINK_LENGTH = 2000;

const DOTTED_NAME = /(?<![\w.@-])[a-z\d][\w-]{0,62}(?:\.[\w-]{1,63}){1,16}(?![\w@-])/gi;

/** A name that the user has blocked is a link whatever it looks like, even "invoice.zip". */
function blockedNames(text: string, blocked: readonly string[]): UrlMatch[] {
  return [...text.matchAll(DOTTED_NAME)].flatMap(({ 0: name, index: start }) => {
    const host = name.toLowerCase();
    if (!blocked.some((domain) => isInDomain(host, domain))) return [];
    const [match] = extractUrls(`http://${text.slice(start, start + MAX_BLOCKED_LINK_LENGTH)}`);
    const raw = match?.start === 0 ? match.raw.slice('http://'.length) : '';
    return match && raw ? { ...match, raw, start, end: start + raw.length } : [];
  });
}

/** Adds only the disguised links of aggressive mode, since that mode also reports file names and nested URLs. */
function readChunk(text: string, { blocked = [] }: DomainLists): UrlMatch[] {
  const all = extractUrls(text, { mode: 'aggressive' });
  const named = blocked.length > 0 ? blockedNames(text, blocked) : [];
  if (all.length === 0) return named;
  const disguised = all.filter(({ disguises }) => disguises.length > 0);
  const candidates = [...disguised, ...extractUrls(text), ...named].sort((a, b) => a.start - b.start || b.end - a.end);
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
export function* linksInText(text: string, lists: DomainLists = {}): Generator<UrlMatch[]> {
  for (let from = 0; from < text.length; ) {
    const to = endOfChunk(text, from);
    const matches = readChunk(text.slice(from, to), lists);
    yield matches.map((match) => ({ ...match, start: from + match.start, end: from + match.end }));
    from = to;
  }
}
