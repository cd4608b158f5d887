// Picks out a page’s running text, and splits it into sentences.
import type { Block } from '../../model/facts.ts';
import type { Language } from '../../text/languages.ts';

export interface Sentence {
  text: string;
  /** The number of its paragraph. */
  paragraph: number;
  /** Lower-case words and punctuation marks. Each Chinese character is one. */
  tokens: string[];
  /** The tokens without the marks and numbers. */
  words: string[];
  /** The stems of the sentence’s content words, or pairs of Chinese characters. */
  terms: string[];
}

/** The start of a page's running text. */
export interface RunningText {
  language: Language;
  paragraphs: string[];
  sentences: Sentence[];
  /** The number of words, or its equivalent in Chinese characters. */
  size: number;
}

/** Anything shorter is a caption, a byline or a cell. */
const MIN_PARAGRAPH_CHARACTERS = { spaced: 50, unspaced: 20 };
/** Blocks are stored in pieces of this length, cut even inside a word. */
const STORED_BLOCK_CHARACTERS = 1500;
/** Reading more would take longer and change no finding. */
const MAX_WORDS_READ = 600;
/** This is about 80 words. Not even stuffing shows in less. */
const MIN_TEXT_CHARACTERS = { spaced: 500, unspaced: 150 };
/** A longer stretch without a full stop is read in pieces, as if they were sentences. */
const UNPUNCTUATED = { maxWords: 40, piece: /(?:\S+ ?){1,20}/g };
/** A word of Chinese has 1.6 characters on average. */
const WORDS_PER_CHARACTER = 0.6;

const SENTENCE_END = / (?=["“«(]?[A-ZА-ЯЁ])(?<=[^\s.]{2}[.!?]["”»)]? )|(?<=[。！？][”」）]?)(?![”」）])/;
/** Unlike `wordsOf`, this keeps punctuation and whole contractions, as a keyword's neighbours include them. */
const TOKEN = /[\u4e00-\u9fff]|[a-z\d\u00c0-\u024f\u0400-\u04ff]+(?:['’_./-][a-z\d\u0400-\u04ff]+)*|\S/g;

export function isHan(token: string): boolean {
  const code = token.charCodeAt(0);
  return code >= 0x4e00 && code <= 0x9fff;
}

export function isWord(token: string): boolean {
  const code = token.charCodeAt(0);
  return (code >= 0x61 && code <= 0x7a) || (code >= 0xc0 && code <= 0x4ff) || isHan(token);
}

const sizeOfWords = (words: string[]): number =>
  words.reduce((sum, word) => sum + (isHan(word) ? WORDS_PER_CHARACTER : 1), 0);

const spacingOf = (text: string): 'spaced' | 'unspaced' => (/[\u3041-\u9fff]/.test(text) ? 'unspaced' : 'spaced');

/** Returns the page's text outside code, headings and lists of links. Tables count, as old sites lay prose out in them. */
export function paragraphsOf(blocks: Block[]): string[] {
  const paragraphs: string[] = [];
  let start = '';
  for (const [text, role, within] of blocks) {
    if (role !== 'text' || within === 'pre') continue;
    start += text;
    if (text.length === STORED_BLOCK_CHARACTERS) continue;
    if (start.length >= MIN_PARAGRAPH_CHARACTERS.spaced || start.length >= MIN_PARAGRAPH_CHARACTERS[spacingOf(start)])
      paragraphs.push(start);
    start = '';
  }
  return start ? [...paragraphs, start] : paragraphs;
}

/** The items of a list need not follow from one another: changelogs, references, comments. */
export const runningParagraphsOf = (blocks: Block[]): string[] =>
  paragraphsOf(blocks.filter(([, , within]) => within !== 'list'));

export const isEnoughToJudge = (paragraphs: string[]): boolean =>
  paragraphs.reduce((sum, text) => sum + text.length / MIN_TEXT_CHARACTERS[spacingOf(text)], 0) >= 1;

/** Chinese verse has clauses of at most seven characters, and no modern particle. */
const CHINESE_VERSE = /^(?:[^，。！？；、的了]{1,8}[，。！？；、] ?){4}/;
/** A teaser is cut short, and perhaps followed by a bracket or "Continue reading" and a title. */
const TEASER = /(?:…|\.{3})[^.!?。！？]{0,100}$/;
/** A saying with its author's name. Like a teaser, it need not follow from its neighbours. */
const QUOTED = /[.!?。！？…]["”»]? ?(?:--|—) ?[^.!?。！？]*(?:\p{Lu}\.[^.!?]*)*$|[.!?…]["”»]? \(\p{Lu}[^()]*[^.!?]\)$/u;
const MAX_ATTRIBUTION_CHARACTERS = 50;
const MAX_NON_PROSE_SHARE = 0.6;

/** Returns false for code, names, references, verse, a list of words or another language. */
function isRunningText(paragraph: string, { plainText, functionWords }: Language): boolean {
  if (paragraph.replace(plainText, '').length > MAX_NON_PROSE_SHARE * paragraph.length) return false;
  if (TEASER.test(paragraph)) return false;
  if (QUOTED.test(paragraph.slice(-MAX_ATTRIBUTION_CHARACTERS)) || CHINESE_VERSE.test(paragraph)) return false;
  if (/[.!?。！？]/.test(paragraph)) return true;
  const words = paragraph.split(' ');
  return (
    words.length > UNPUNCTUATED.maxWords && words.filter((word) => functionWords.has(word)).length > words.length / 6
  );
}

function termsOf(tokens: string[], { functionWords, stemOf }: Language): string[] {
  const terms: string[] = [];
  tokens.forEach((token, place) => {
    if (functionWords.has(token)) return;
    if (isHan(token)) {
      const next = tokens[place + 1] ?? '';
      if (isHan(next) && !functionWords.has(next)) terms.push(token + next);
    } else if (token.length > 2 && isWord(token)) terms.push(stemOf(token));
  });
  return terms;
}

function piecesOf(sentence: string): string[] {
  const isEndless = !/[.!?。！？]/.test(sentence.slice(-3)) && sentence.split(' ').length > UNPUNCTUATED.maxWords;
  return isEndless ? (sentence.match(UNPUNCTUATED.piece) ?? []) : [sentence];
}

export function proseOf(paragraphs: string[], language: Language): RunningText {
  const prose: RunningText = { language, paragraphs: [], sentences: [], size: 0 };
  for (const whole of paragraphs) {
    if (!isRunningText(whole, language) || prose.paragraphs.includes(whole)) continue;
    const paragraph = prose.paragraphs.push(whole) - 1;
    for (const text of whole.split(SENTENCE_END).flatMap(piecesOf)) {
      const tokens = text.toLowerCase().match(TOKEN) ?? [];
      const words = tokens.filter(isWord);
      prose.sentences.push({ text, paragraph, tokens, words, terms: termsOf(tokens, language) });
      prose.size += sizeOfWords(words);
      if (prose.size >= MAX_WORDS_READ) return prose;
    }
  }
  return prose;
}
