// Tells machine-made strings from words. Both may mix cases and digits: q2BDJQewMyc, Base64Encoder.

const PIECES = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const HEX = /^(?:[\da-f]{6,}|[\dA-F]{6,})$/;
const UNPRONOUNCEABLE = /[^aeiouy\d]{5}|q[^ul]|j[^aeiousp\d]|[vxz][bfgjkqw]/i;
const SHORT_WORD = /^(?:a[st]|by|i[dfns]|my|o[fnr]|to|up)$/i;

function isPronounceable(piece: string): boolean {
  if (piece.length < 3) return SHORT_WORD.test(piece);
  return /[aeiouy]/i.test(piece) && !UNPRONOUNCEABLE.test(piece);
}

/** The share of the letters and digits that lie in pieces which read as words. An acronym counts half. */
function wordShare(pieces: string[]): number {
  let total = 0;
  let inWords = 0;
  for (const piece of pieces) {
    total += piece.length;
    if (/[a-z]/.test(piece)) inWords += isPronounceable(piece) ? piece.length : 0;
    else if (/^[A-Z]{3,5}$/.test(piece)) inWords += piece.length / 2;
  }
  return inWords / total;
}

/** Random text changes between cases and digits every two characters or so; words last longer. */
function looksRandom(text: string, minPieces: number): boolean {
  const pieces = text.match(PIECES) ?? [];
  if (pieces.length < minPieces) return false;
  return wordShare(pieces) < 0.5 || (pieces.length >= 5 && pieces.join('').length / pieces.length < 2.7);
}

/** Whether the text is a hash, a key or a code such as B08N5WRWNW. Shorter strings (i18n, k8s) are words. */
export function isToken(text: string): boolean {
  if (text.length < 6 || !/^[a-z\d]+$/i.test(text) || /^[A-Z]?[a-z]+$/.test(text)) return false;
  if (HEX.test(text) && /\d/.test(text)) return text.length > 6 || !/^[a-f]+\d{1,2}$/i.test(text);
  if (!/[a-z]/.test(text) && /\d.*\d.*\d|\d[A-Z].*\d/.test(text)) return true;
  return looksRandom(text, 3);
}

/** A token in URL-safe Base64, where - and _ are digits like any other. */
export function isBase64Token(text: string): boolean {
  if (text.length < 10 || !/[a-z][A-Z]|[A-Z]{2}[a-z]|\d[A-Z]/.test(text) || !/^[\w-]+$/.test(text)) return false;
  return /[a-z]/.test(text) && looksRandom(text, 5);
}

/** Whether text that is too word-like to be a token alone is odd enough to be one among other tokens. */
export function mayBeToken(text: string): boolean {
  if (text.length < 5 || !/^[\w-]+$/.test(text)) return false;
  if (/^[A-Z]?[a-z_-]+\d?$/.test(text)) return !/[_-]/.test(text) && UNPRONOUNCEABLE.test(text);
  if (/\d/.test(text)) return /[A-Z]/.test(text) || !/[_-]/.test(text);
  return !(text.match(PIECES) ?? []).every((piece) => isPronounceable(piece) || /^[A-Z]{2,5}$/.test(piece));
}
