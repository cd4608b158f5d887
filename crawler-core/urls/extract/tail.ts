// Where a link's path, query and fragment end.
import { ALPHANUMERIC, CJK, classAt, EMOJI, matchEnd, matchesAt, STOP } from './characters.ts';
import { escapeAt } from './escapes.ts';

interface Tail {
  end: number;
  /** The path, query and fragment, with their escapes decoded. */
  tail: string;
}

/** Characters that are always part of a link, and marks between two of them. This pattern alone reads most tails. */
const PLAIN_RUN = /(?:[A-Za-z\d/%=+@$-]+|[._](?=[A-Za-z\d])){0,64}/y;
/** These characters may be inside a link, but at its end they belong to the sentence. */
const TRAILING = '.,:;!?*([{–·・¡¿\u200c\u200d';
/** CJK after one of these characters is part of the link, as in "/wiki/中国". After any other, it is prose. */
const DELIMITERS = '/=#?&_-+:~@';
const OPENING = '([{';
const CLOSING = ')]}';
const ANOTHER_LINK = /(?:https?|ftp):\/\/|mailto:|www\./iy;
/** A question mark that ends a sentence, as in "seen example.com?It is new", or that is an operator in code. */
const NEXT_SENTENCE = /\?(?:[{(.]|\p{Lu}\p{Ll}*(?:['’ ]|$)|[\u3040-\ud7af]{1,99}(?![=\u3040-\ud7af]))/uy;
/** What follows the parenthesis in "/page(see above)" or "/page(说明)". */
const REMARK = /[\u3040-\ud7af]|\p{L}{1,24} [^()\n]{1,80}\)/uy;
/** Straight after a host a backslash is a slash, unless it begins an escape of some programming language. */
const BACKSLASH_AS_SLASH = /\\(?![nrtux])[A-Za-z@]/y;

/** What the characters read so far mean for the next. */
interface Context {
  /** A quote or a Markdown emphasis mark here ends the link when it occurs again. */
  charBeforeLink: string;
  previous: string;
  inPath: boolean;
  inCjk: boolean;
  inQuotes: boolean;
  brackets: string;
}

function endsLink(character: string, context: Context, text: string, next: number): boolean {
  switch (character) {
    case '|':
      // Slack writes <url|label>, and Markdown tables |cell|cell|.
      return (
        context.inPath ||
        context.charBeforeLink === '<' ||
        context.charBeforeLink === '|' ||
        matchesAt(ANOTHER_LINK, text, next)
      );
    case ',':
    case ';':
      return matchesAt(ANOTHER_LINK, text, next);
    case "'":
      return context.charBeforeLink === "'" || (!context.inQuotes && matchesAt(/[,;)\]}]/y, text, next));
    case '*':
    case '~':
      return context.charBeforeLink === character && text[next] === character;
    case '[':
      return text[next] === '/'; // BBCode's [/url]
    case '(':
      return context.previous !== '_' && !context.inCjk && matchesAt(REMARK, text, next);
    default:
      return CLOSING.includes(character) && context.brackets.at(-1) !== OPENING[CLOSING.indexOf(character)];
  }
}

/** Updates the context for a punctuation mark, and returns whether the link may end with that mark. */
function takeMark(character: string, context: Context): boolean {
  if (character === '?' || character === '#') context.inPath = false;
  if ('/?#&=,;!'.includes(character)) context.inCjk = false;
  if (OPENING.includes(character)) context.brackets = context.brackets.slice(-16) + character;
  if (CLOSING.includes(character)) context.brackets = context.brackets.slice(0, -1);
  if (character === "'") {
    context.inQuotes = !context.inQuotes;
    return !context.inQuotes;
  }
  if (character === '_' || character === '~') return character !== context.charBeforeLink;
  return !TRAILING.includes(character);
}

function startsTail(text: string, index: number): boolean {
  const character = text[index];
  if (character === '/' || character === '#') return true;
  if (character === '?') return !matchesAt(NEXT_SENTENCE, text, index);
  if (character !== '\\' && character !== '&') return false;
  return '/?#'.includes(escapeAt(text, index)?.character ?? ' ');
}

/** Reads the path, query and fragment after a host or port. `backslashed` is set for a link that uses `\` for `/`. */
export function readTail(text: string, start: number, charBeforeLink: string, backslashed = false): Tail {
  const backslashes = text[start] === '\\' && (backslashed || matchesAt(BACKSLASH_AS_SLASH, text, start));
  if (!backslashes && !startsTail(text, start)) return { end: start, tail: '' };
  return readPath(text, start, charBeforeLink, backslashed || backslashes);
}

export function readPath(text: string, start: number, charBeforeLink: string, backslashed: boolean): Tail {
  const plainEnd = matchEnd(PLAIN_RUN, text, start);
  if (classAt(text, plainEnd) === STOP) return { end: plainEnd, tail: text.slice(start, plainEnd) };

  const context: Context = { charBeforeLink, previous: '', inPath: true, inCjk: false, inQuotes: false, brackets: '' };
  const read: Tail = { end: start, tail: '' };
  let pending = ''; // read since the last character that can end a link
  let index = start;
  for (;;) {
    const runEnd = context.inCjk ? index : matchEnd(PLAIN_RUN, text, index);
    if (runEnd > index) {
      read.tail += pending + text.slice(index, runEnd);
      pending = '';
      index = read.end = runEnd;
      context.previous = text.charAt(index - 1);
    }

    let character = text.charAt(index);
    const mayEscape = character === '&' || character === '[' || (character === '\\' && !backslashed);
    const escaped = mayEscape ? escapeAt(text, index) : null;
    const kind = escaped ? classAt(escaped.character, 0) : classAt(text, index);
    const next = escaped?.end ?? index + 1;
    character = escaped?.character ?? character;

    let canEnd = true;
    if (escaped?.isLiteral) {
      if (character === '?' || character === '#') context.inPath = false;
    } else if (kind & (STOP | EMOJI) || (character === '\\' && !backslashed)) {
      return read;
    } else if (kind === CJK) {
      if (!context.inCjk && !`${DELIMITERS}(`.includes(context.previous)) return read;
      context.inCjk = true;
    } else if (kind & ALPHANUMERIC) {
      if (context.inCjk && matchesAt(ANOTHER_LINK, text, index)) return read;
      // A file's extension ends its CJK name: "/报告.pdf下载".
      if (context.previous === '.') context.inCjk = false;
    } else {
      if (endsLink(character, context, text, next)) return read;
      canEnd = takeMark(character, context) && character !== '\\' && character !== '|';
      // Browsers escape a caret in a path and Node does not, so it is escaped here to get one result everywhere.
      if (character === '^' && context.inPath) character = '%5E';
    }

    pending += character;
    context.previous = character;
    index = next;
    if (canEnd) {
      read.tail += pending;
      read.end = index;
      pending = '';
    }
  }
}
