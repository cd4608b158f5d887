// Code, logs and rows of buttons repeat words too, so repetition alone does not make a list of search terms.
import type { HiddenPassage } from '../../model/rendered.ts';
import { isFunctionWord } from '../../text/languages.ts';
import { readsAsKeywords } from '../../text/stuffing.ts';
import { wordsOf } from '../../text/words.ts';

/** A sentence that dwells on one word has more function words than a list of search terms. */
const MAX_FUNCTION_WORD_SHARE = 0.35;
/** Numbers, the marks of code, and the words on buttons. */
const NOISE =
  /\d+|[=(){}[\]<>$:*]|\b(?:share|undo|log ?in|sign|reply|loading|advertisement|e-?mail|slide|close|more)\b/gi;
const MAX_NOISE_SHARE = 0.2;

export function isStuffed({ text, prose }: HiddenPassage): boolean {
  // The words between the links of a list are labels, which repeat.
  if (2 * prose.length < text.length || !readsAsKeywords(prose)) return false;
  const words = wordsOf(prose);
  return (
    words.filter(isFunctionWord).length <= MAX_FUNCTION_WORD_SHARE * words.length &&
    (prose.match(NOISE)?.length ?? 0) <= MAX_NOISE_SHARE * words.length
  );
}
