// Finds keywords that were inserted into running text. An honest page repeats its subject too, but only where grammar
// allows: after the same few words, or in the same sentences. An inserted keyword has any neighbours.
import { groupBy } from '../../util/group-by.ts';
import { isHan, isWord, proseOf, type RunningText } from './prose.ts';

interface Keyword {
  phrase: string;
  /** The number of content words. Two Chinese characters count as one, four as two and eight as three. */
  size: number;
  count: number;
  /** How many different pairs of words come before it, or after it if those are fewer. */
  contexts: number;
  /** How many different words come before it, or after it if those are fewer, divided by `count`. */
  variety: number;
}

const MIN_COUNT = 5;
const MAX_KEYWORDS = 8;
const MAX_PHRASE_TOKENS = 12;
/** A neighbour that is there this often belongs to the phrase. */
const NEARLY_ALWAYS = 0.75;

/** Groups token positions by a key, and returns the groups that are large enough, the largest first. */
function frequentGroups(places: number[], keyAt: (place: number) => string | undefined): number[][] {
  const groups = groupBy(places, keyAt);
  groups.delete(undefined);
  return [...groups.values()].filter(({ length }) => length >= MIN_COUNT).sort((a, b) => b.length - a.length);
}

/** Returns the page's most frequent content words, each grown into the phrase that it nearly always stands in. */
export function keywordsOf({ sentences, language }: RunningText): Keyword[] {
  const tokens = ([] as string[]).concat(...sentences.map((sentence) => sentence.tokens));
  const wordAt = (place: number): string | undefined => (isWord(tokens[place] ?? '') ? tokens[place] : undefined);
  const isContent = (place: number): boolean =>
    wordAt(place) !== undefined && !language.functionWords.has(tokens[place] ?? '');
  const seedAt = (place: number): string | undefined => {
    if (!isContent(place)) return undefined;
    const token = tokens[place] ?? '';
    const next = tokens[place + 1] ?? '';
    if (isHan(token)) return isHan(next) && isContent(place + 1) ? token + next : undefined;
    return token.length > 2 ? token : undefined;
  };

  const taken = new Set<number>();
  const keywords: Keyword[] = [];
  for (const seed of frequentGroups([...tokens.keys()], seedAt)) {
    let places = seed.filter((place) => !taken.has(place));
    if (places.length < MIN_COUNT) continue;
    const growsTo = (offset: number): boolean => {
      const [most = []] = frequentGroups(places, (place) => wordAt(place + offset));
      const grows = most.length >= NEARLY_ALWAYS * places.length;
      if (grows) places = most;
      return grows;
    };
    let start = 0;
    let end = 1;
    while (end - start < MAX_PHRASE_TOKENS && growsTo(end)) end++;
    while (end - start < MAX_PHRASE_TOKENS && growsTo(start - 1)) start--;
    const [first = 0] = places;
    // Function words are trimmed from both ends, except in Chinese, where a particle may be part of a word.
    const isEdge = (offset: number): boolean => isContent(first + offset) || isHan(tokens[first + offset] ?? '');
    while (!isEdge(start)) start++;
    while (!isEdge(end - 1)) end--;
    const phrase = tokens.slice(first + start, first + end);
    const characters = phrase.filter(isHan).length;
    const words = phrase.filter((token, offset) => !isHan(token) && isContent(first + start + offset)).length;

    for (const place of places) for (let offset = start; offset < end; offset++) taken.add(place + offset);
    const different = (from: number, to: number): number =>
      new Set(places.map((place) => tokens.slice(Math.max(0, place + from), place + to).join(' '))).size;
    const surroundings = (width: number): number =>
      Math.min(different(start - width, start), different(end, end + width));
    keywords.push({
      phrase: phrase.join(characters > 0 ? '' : ' '),
      size: words + (characters > 0 ? Math.floor(Math.log2(characters)) : 0),
      count: places.length,
      contexts: surroundings(2),
      variety: surroundings(1) / places.length,
    });
    if (keywords.length === MAX_KEYWORDS) break;
  }
  return keywords;
}

/** Stuffing densities for keywords of one, two and more content words. Each is above every honest sample. */
const MIN_DENSITY = [0.055, 0.035, 0.026];
/** These words are added to every page’s length, since a short note may name its subject in each line. */
const EXTRA_WORDS = 200;
/** A phrase with more content words is a stock formula of a reference manual. */
const MAX_KEYWORD_SIZE = 5;
/** Grammar seldom lets a phrase, and hardly ever a single word, have neighbours this varied. */
const MIN_INSERTED = { phrase: { variety: 0.75, count: 5 }, word: { variety: 0.85, count: 10 } };

function isInserted({ size, variety, count }: Keyword): boolean {
  const min = MIN_INSERTED[size > 1 ? 'phrase' : 'word'];
  return variety >= min.variety && count >= min.count;
}

/** Returns all the inserted keywords, or else any one keyword, if their density amounts to stuffing. */
export function stuffingIn(prose: RunningText, all: Keyword[]): Keyword[] | undefined {
  const strengthOf = ({ size, contexts, variety, count }: Keyword): number =>
    (contexts + variety * count) /
    2 /
    (prose.size + EXTRA_WORDS) /
    (MIN_DENSITY[Math.min(size, MIN_DENSITY.length) - 1] ?? 1);
  const short = all.filter(({ size }) => size <= MAX_KEYWORD_SIZE);
  return [short.filter(isInserted), ...short.map((keyword) => [keyword])].find(
    (keywords) => keywords.reduce((sum, keyword) => sum + strengthOf(keyword), 0) >= 1,
  );
}

/** Removes inserted keywords, which would make filler text seem to have a subject. */
export function withoutKeywords(prose: RunningText, all: Keyword[]): RunningText {
  const phrases = all.filter(isInserted).map(({ phrase }) => phrase.replaceAll('.', '\\.'));
  if (phrases.length === 0) return prose;
  const pattern = new RegExp(` ?(?<![a-zа-яё])(?:${phrases.join('|')})(?![a-zа-яё])`, 'gi');
  return proseOf(
    prose.paragraphs.map((paragraph) => paragraph.replace(pattern, '').trim()),
    prose.language,
  );
}
