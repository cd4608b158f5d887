// Classifies one path segment on its own. siblings.ts refines the result by comparing it with the other URLs.
import { isBase64Token, isToken } from './tokens.ts';
import { EXTENSIONS, NUMBERED_THINGS } from './vocabulary.ts';

export interface Segment {
  /**
   * - `word`: plain words, perhaps with a number among them
   * - `id`: nothing but an identifier
   * - `slug`: an identifier with a title
   * - `fixed`: a form that no sibling can change, such as `@{name}` or `thread-{id}`
   */
  kind: 'word' | 'id' | 'slug' | 'fixed';
  /** The segment without its extension, and with wildcards for what surely varies. */
  stem: string;
  extension: string;
  /** Set for words beside a number, as in paris-12: the stem to use if siblings show that the words are a title. */
  asSlug?: string;
  /** Every number in the segment could be a year, as in report-2023. */
  hasOnlyYears?: boolean;
}

type Stem = Omit<Segment, 'extension'>;

export const ID = '{id}';
export const NAME = '{name}';
export const NUMBER: Segment = { kind: 'id', stem: ID, extension: '' };

/** A longer segment is taken for an id. The limit also bounds the work of the patterns below. */
const MAX_NAME_LENGTH = 300;
const PLAIN_WORDS = /^[a-z_-]*$/;
const UUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
const DATE = /^(?:19|20)\d\d-\d\d-\d\d(?:T[\d:.%AZ+-]+)?$/;
const VERSION = /^v?\d+(?:\.(?:\d+|x))+(?:[.+-]?(?:alpha|beta|rc|dev|pre|post|a|b)[.\d]*)?$/i;
const FILTER_CODES = /^(?:[a-z]{1,3}\d+[_-]?){2,}$/;
const NAMESPACE = /^([\p{Lu}\p{Lo}]\p{L}+(?:_talk)?)(?::|%3A)(?![_:]|%20|%3A)./u;
const SEPARATORS = /((?:[-_.,+~=:;@]|%20)+)/;
const EMAIL = /^[\w.+-]+(?:@|%40)[a-z][\w.-]*\.[a-z]{2,}$/i;
/** A number, or several: 48.85,-2.35 and 978-3-16. */
const NUMBERS = /^-?\d[\d.,_-]*$/;
export const YEAR = /^(?:19|20)\d\d$/;

/** Shows escaped letters as letters. ASCII and invisible characters stay escaped, so a template is safe to print. */
function decodeLetters(text: string): string {
  return text.replace(/(?:%[89A-F][\dA-F])+/g, (escaped) => {
    try {
      const decoded = decodeURIComponent(escaped);
      return /[\p{C}\p{Z}]/u.test(decoded) ? escaped : decoded;
    } catch {
      return escaped;
    }
  });
}

function extensionOf(text: string): string {
  const dot = text.lastIndexOf('.');
  if (dot < 1 || !EXTENSIONS.has(text.slice(dot + 1).toLowerCase())) return '';
  return text.slice(text.endsWith('.tar', dot) ? dot - 4 : dot);
}

/** Generalises what stands between two separators. `s3` and `oauth2` stay; `page2` and `av170001` do not. */
function generalise(part: string): string {
  if (PLAIN_WORDS.test(part)) return part;
  if (/^\d+(?:x\d+)?$/.test(part) || isToken(part)) return ID;
  const [, letters, digits] = /^([a-z]+)(\d+)$/i.exec(part) ?? [];
  if (!letters || !digits) return part;
  if (NUMBERED_THINGS.has(letters.toLowerCase()) || letters === 'p') return letters + ID;
  if (digits.length >= 5 && letters.length > 3) return ID;
  return digits.length >= 3 ? letters + ID : part;
}

/** Small numbers and years do not count, since they are often part of a title: top-10-tips, report-2023. */
const isSurelyId = (part: string): boolean => part.length >= 3 && !YEAR.test(part);

/** Shops tell a product's slug from a category's by a letter before the id: red-shoes-p-12, shoes-c3. */
function slugStem(stem: string, idComesLast: boolean): string {
  if (stem.startsWith(ID) && !idComesLast) return `${ID}-${NAME}`;
  return `${NAME}-${/[-_.]([pc]-?|[a-z])\{id\}$/.exec(stem)?.[1] ?? ''}${ID}`;
}

function readParts(text: string, inDocumentation: boolean): Stem {
  const pieces = text.split(SEPARATORS);
  const parts = pieces.filter((piece, index) => piece && index % 2 === 0);
  const general = pieces.map((piece, index) => (index % 2 ? piece : generalise(piece)));
  const stem = general.join('').replace(/\{id\}(?:[-_.,:]\{id\})+/g, ID);
  if (stem === text) return { kind: 'word', stem };
  if (stem === ID) return { kind: 'id', stem };
  // In documentation, short numbers belong to the name: chapter-3, sha256, Int32Array.
  if (inDocumentation && !/\d{5}/.test(text)) return { kind: 'word', stem: text };

  const words = stem.split(/[-_.,+~=:;@]|%20|\{id\}/).filter(Boolean);
  const saysWhatIsNumbered = words.some((word) => NUMBERED_THINGS.has(word.toLowerCase()));
  // XenForo and its imitators write title.123, whatever the title.
  if (/^[^.]+\.\d+$/.test(text) && !/^page\.|\d\.\d$/.test(text)) return { kind: 'slug', stem: `${NAME}-${ID}` };
  const startsWithId = stem.startsWith(ID);
  if (saysWhatIsNumbered && words.length <= 2 && !startsWithId) return { kind: 'fixed', stem };

  const isId = (part = ''): boolean => isSurelyId(part) && generalise(part) !== part;
  const idComesFirst = isId(parts[0]) || DATE.test(text.slice(0, 10));
  const asSlug = slugStem(stem, /\d{5}$/.test(text) && !idComesFirst);
  const holdsId = idComesFirst || isId(parts.at(-1)) || /\d{5}|-[pc]-\d+$/.test(text);
  if (holdsId && words.length >= 2) return { kind: 'slug', stem: asSlug };
  const hasOnlyYears = parts.every((part) => YEAR.test(part) || generalise(part) === part);
  return { kind: 'word', stem, asSlug, hasOnlyYears };
}

function readStem(text: string, inDocumentation: boolean): Stem {
  if (text.length > MAX_NAME_LENGTH) return { kind: 'id', stem: ID };
  if (PLAIN_WORDS.test(text)) return { kind: 'word', stem: text };
  if (DATE.test(text)) return { kind: 'fixed', stem: '{date}' };
  if (NUMBERS.test(text) || VERSION.test(text)) return { kind: 'id', stem: ID };
  if (inDocumentation && text.length < 20 && !/^[\da-f]+$/.test(text) && !/\d{5}/.test(text)) {
    return { kind: 'word', stem: text };
  }
  if (FILTER_CODES.test(text) || EMAIL.test(text) || isBase64Token(text)) return { kind: 'id', stem: ID };
  return readParts(text.replace(UUIDS, '00000'), inDocumentation);
}

export function readSegment(escaped: string, inDocumentation: boolean): Segment {
  // Most segments are plain words or a number.
  if (PLAIN_WORDS.test(escaped) && escaped.length <= MAX_NAME_LENGTH)
    return { kind: 'word', stem: escaped, extension: '' };
  if (/^\d+$/.test(escaped)) return NUMBER;
  const text = escaped.includes('%') ? decodeLetters(escaped) : escaped;
  const namespace = inDocumentation ? undefined : NAMESPACE.exec(text)?.[1];
  if (namespace) {
    // Each of a wiki's `Special:` pages has its own template, so its name is kept.
    return { kind: 'fixed', stem: namespace === 'Special' ? text : `${namespace}:${NAME}`, extension: '' };
  }
  const sigil = inDocumentation ? undefined : /^(@|~|%40)./.exec(text)?.[1];
  if (sigil) return { kind: 'fixed', stem: (sigil === '~' ? '~' : '@') + NAME, extension: '' };
  const extension = extensionOf(text);
  const { kind, stem, asSlug, hasOnlyYears } = readStem(text.slice(0, text.length - extension.length), inDocumentation);
  return { kind, stem, extension, asSlug, hasOnlyYears };
}
