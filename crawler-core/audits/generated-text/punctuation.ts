// Pairs up brackets and quotation marks. A Markov chain forgets an open bracket two words later, and closes brackets
// that it never opened.

const MARK = /[()[\]（）"“”„«»「」《》]/g;
/** A literal, a smiley, an item's number, a mark that is talked about, or inches. Marks come first, for speed. */
const NO_PAIR =
  /"(?:[^"]{1,4}|[^" ]{1,20} )"(?!\w)|[:;=]-?[()]|\){3}(?<=^[^(]*)\)*|\({3,}(?![^)]*\))|\)(?<=^[^(]*[а-яё]\))\)*(?= [А-ЯЁ]|$)|[)）](?<=(?:^|[ ，。：；])\w{1,2}.)(?<![(（][^)）]{0,300}.)|['"“‘«][()[\]"]['"”’»]|[()[\]"](?<=^.| .)(?= |$)|"(?<=^[^"]* \d+")/g;
/** A paragraph that does not end a sentence may go on after a formula or a list. */
const ENDS_SENTENCE = /[.!?…。！？][\p{Pe}\p{Pf}"]*$/u;
/** A paragraph with more stray marks is a formula or a piece of code. */
const MAX_STRAYS_IN_PARAGRAPH = 3;
/** The patterns look back over the paragraph, which would be slow on a longer one. */
const MAX_PARAGRAPH_CHARACTERS = 4000;
/** This is about two words. */
const MAX_REMEMBERED_CHARACTERS = { spaced: 12, unspaced: 6 };
const CONTEXT_CHARACTERS = 40;

/** Ranges such as `[0, 1)` mix their brackets, and writers mix their quotation marks. */
const familyOf = (mark: string): string => ('()[]（）'.includes(mark) ? 'bracket' : 'quote');

function opens(text: string, place: number, isQuoteOpen: boolean, isSpaced: boolean): boolean {
  const [before, mark, after] = [text.charAt(place - 1), text.charAt(place), text.charAt(place + 1)];
  if (!'"“”'.includes(mark)) return '([（„«「《'.includes(mark);
  if (isSpaced) return /^[ ([—=/-]?$/.test(before) && (mark === '“' || (mark === '"' && after !== ' '));
  return mark === '"' ? !isQuoteOpen : mark === '“';
}

export interface Pairing {
  /** The marks that lack a partner, each with the words around it. */
  strays: string[];
  /** How many pairs hold more than a chain can remember. */
  longPairs: number;
}

export function pairingOf(paragraphs: string[], isSpaced: boolean): Pairing {
  const strays: string[] = [];
  let longPairs = 0;
  for (const paragraph of paragraphs) {
    if (paragraph.length > MAX_PARAGRAPH_CHARACTERS || paragraph.search(MARK) < 0) continue;
    if (!ENDS_SENTENCE.test(paragraph) || /^[\p{Ll})]/u.test(paragraph)) continue;
    const text = paragraph.replace(NO_PAIR, (found) => '_'.repeat(found.length));
    const maxStrays = strays.length + MAX_STRAYS_IN_PARAGRAPH;
    const addStray = (place: number): void => {
      if (strays.length < maxStrays)
        strays.push(paragraph.slice(Math.max(0, place - CONTEXT_CHARACTERS), place + CONTEXT_CHARACTERS));
    };
    const open: { family: string; place: number }[] = [];
    for (const { 0: mark, index: place } of text.matchAll(MARK)) {
      const family = familyOf(mark);
      const partner = open.findLast((each) => each.family === family);
      if (opens(text, place, partner !== undefined, isSpaced)) open.push({ family, place });
      else if (!partner) addStray(place);
      else {
        open.splice(open.indexOf(partner), 1);
        if (place - partner.place > MAX_REMEMBERED_CHARACTERS[isSpaced ? 'spaced' : 'unspaced']) longPairs++;
      }
    }
    // A speech of several paragraphs opens each with a quotation mark, and closes only the last.
    for (const { family, place } of open) if (place > 0 || family !== 'quote') addStray(place);
  }
  return { strays, longPairs };
}
