/** Words are compared by their start, and by their pieces, since a verb of removal comes in any form. */
const STEM_LENGTH = 5;
const PIECE_LENGTH = 4;
/** These scripts have their meaning in runs of up to three characters. */
const SYLLABIC = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const SYLLABIC_LENGTHS = [1, 2, 3];
/** Keeps a text of a word or two from scoring high. */
const EXTRA_FEATURES = 8;

function addPieces(features: Set<string>, word: string, length: number): void {
  for (let at = 0; at + length <= word.length; at++) features.add(word.slice(at, at + length));
}

/** Returns a text's stems, its pairs of stems and its pieces of words. */
export function featuresOf(text: string): string[] {
  const features = new Set<string>();
  let before = '^';
  for (const word of text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? []) {
    if (SYLLABIC.test(word)) {
      for (const length of SYLLABIC_LENGTHS) addPieces(features, word, length);
      continue;
    }
    const stem = word.slice(0, STEM_LENGTH);
    features.add(`=${stem}`).add(`${before} ${stem}`);
    addPieces(features, `<${word}>`, PIECE_LENGTH);
    before = stem;
  }
  return [...features];
}

/** What each feature counts for in a text that has these. */
export const shareOf = (features: string[]): number => 1 / Math.sqrt(features.length + EXTRA_FEATURES);
