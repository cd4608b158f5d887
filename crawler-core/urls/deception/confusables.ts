// Letters that pass for Latin ones, by Unicode's table of confusables (UTS 39).
// Only the package's table is imported. Its code would add 60 kB to the script that every scanned page compiles.
import table from 'unhomoglyph/data.json' with { type: 'json' };

const PROTOTYPES: Record<string, string> = table;

const pairsOf = (pairs: string): Map<string, string> =>
  new Map(pairs.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));

/** Unicode's table keeps most small capitals apart from small letters, but a reader takes them for the same word. */
const SMALL_CAPITALS = pairsOf('ᴀa ʙb ᴄc ᴅd ᴇe ꜰf ɢg ʜh ɪi ᴊj ᴋk ʟl ᴍm ɴn ᴏo ᴘp ꞯq ǫq ʀr ꜱs ᴛt ᴜu ᴠv ᴡw ʏy ᴢz');
/** The table stops at these letters, which are close enough to Latin ones in the small type of an address bar. */
const NEAR_LATIN = pairsOf('ƅb ꞓe ĸk ʍm πn ᴩp χx ωw ӏl');

export const withoutAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

export const withoutSmallCapitals = (text: string): string =>
  text.replace(/[^ -~]/gu, (letter) => SMALL_CAPITALS.get(letter) ?? letter);

function latinFor(letter: string): string {
  const prototype = NEAR_LATIN.get(letter) ?? withoutAccents(PROTOTYPES[letter] ?? letter);
  return NEAR_LATIN.get(prototype) ?? withoutSmallCapitals(prototype).toLowerCase();
}

/** Spells a text in the plain Latin letters that it looks like. Other letters stay foreign. */
export const inLatin = (text: string): string =>
  withoutSmallCapitals(withoutAccents(text)).replace(/[^ -~]/gu, latinFor);
