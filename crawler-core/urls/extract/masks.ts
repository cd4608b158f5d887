// The ways in which a link is written so that software misses it and a reader does not, and how each is undone.
// Every quantifier here is bounded, which keeps the search linear.
import { wordSet } from '../../util/word-set.ts';
import type { Disguise } from './candidate.ts';

export interface Mask {
  disguise: Disguise;
  pattern: RegExp;
  /** What the match stands for. Returning the match itself leaves it alone. */
  reveal(match: RegExpExecArray): string;
}

const WIDE_LETTER = '[０-９Ａ-Ｚａ-ｚ]';
const WIDE_MARK = '[．／：－＿？＝＆＃％＠]';

/** Rows of A to Z in white on black, which Unicode does not decompose. */
const NEGATIVE_ALPHABETS = [0x1f150, 0x1f170];

/** A to Z. Unicode has no small capital X, so the ordinary letter serves. */
const SMALL_CAPITALS = 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ';

function plainLetter(character: string): string {
  if (SMALL_CAPITALS.includes(character)) return String.fromCharCode(0x61 + SMALL_CAPITALS.indexOf(character));
  const code = character.codePointAt(0) ?? 0;
  const first = NEGATIVE_ALPHABETS.find((start) => code >= start && code < start + 26);
  return first ? String.fromCharCode(0x61 + code - first) : character.normalize('NFKC');
}

/** Whether an invisible joiner is part of normal spelling, as it is in Persian and the scripts of India. */
function isSpelling({ 0: run, index, input }: RegExpExecArray): boolean {
  return (run === '\u200c' || run === '\u200d') && /[\u0600-\u0dff]/.test(input.charAt(index - 1));
}

const DOT_WORD = 'dot|d0t|точка|тчк|punto|punkt|ponto';
const DOT_SIGN = '[。｡．․﹒点點]';
const BRACKETED_MEANINGS: [RegExp, string][] = [
  [/:\/\//, '://'],
  [/:/, ':'],
  [/\//, '/'],
  [/@|at|собака/i, '@'],
];

/** What follows the word in "(at)" when it is part of an e-mail address, and not of a remark. */
const MAIL_HOST = String.raw`[\])}】）][^\s]| ?[\])}】）] ?[^\s.[({]{1,63} ?(?:[.[({【（<]\S|dot )`;

/** A dot that could as well be a word or the end of a sentence. */
const LOOSE_DOT = String.raw`(?: (?:${DOT_WORD}|\.) | ?${DOT_SIGN} ?)`;
/** Loose dots count only in a host that ends in one of these domains, which are common and are not words. */
const COMMON_TLD = '(?:com|net|org|edu|gov|info|biz|xyz|io|co|cc|tv|gg|ly|cn|ru|jp|kr|uk|de|fr|br|au|tk|vip|рф)';
const NAME = String.raw`[a-zа-яё\d-]`;
const HOST_ENDS = String.raw`(?!${NAME}|['’]\w)`;

/** These words before a spelled-out dot do not make a host: "the dot com bubble", "any .org name". */
const NOT_NAMES = wordSet(`
  a an and any another as at big by early every for from his her in is its late my new no of old on one or our post pre
  some that the their this to use using was with your`);

/** These domains are words too, with which a Chinese or Japanese sentence may start: "装了docker。io性能很差". */
const WORD_IN_CJK_SENTENCE = /^(?:io|net|info|tv|vip|cc|gg|co|de|edu|ly|uk|jp|kr) ?[\u3040-\u9fff]/i;

function revealLooseDot({ 0: separator, index, input }: RegExpExecArray): string {
  const before = input.slice(Math.max(0, index - 80), index);
  const after = input.slice(index + separator.length, index + separator.length + 64);
  const name = /[\p{L}\d-]*$/u.exec(before.slice(-12))?.[0] ?? '';
  if (separator.includes(' ') && NOT_NAMES.has(name.toLowerCase())) return separator;
  const isNewSentence = /^(?:www\b|[A-Z][a-z]+(?![\w-]| ?[.。]| dot ))/.test(after) && !/[a-z]/i.test(separator);
  const hasEnded = /(?:[.。点]|dot) ?(?:com|org|net|cn)$/i.test(before) && !/^[a-z]{2}\b/i.test(after);
  const isInPath = /\w\/[\w=?&%-]*$/.test(before);
  const isFullStop = /[。｡．]/.test(separator) && WORD_IN_CJK_SENTENCE.test(after) && !/(?:www|\/\/)\S*$/i.test(before);
  return isNewSentence || isFullStop || hasEnded || isInPath ? separator : '.';
}

/** The order matters: each mask is applied to the text that the earlier masks have rewritten. */
export const MASKS: Mask[] = [
  {
    disguise: 'invisible-characters',
    pattern: /\p{Default_Ignorable_Code_Point}{1,256}/gu,
    reveal: (match) => (isSpelling(match) ? match[0] : ''),
  },
  {
    // Full-width punctuation counts only beside full-width letters. Elsewhere it belongs to the sentence.
    disguise: 'look-alike-characters',
    pattern: new RegExp(
      `${WIDE_MARK}(?:(?<=${WIDE_LETTER}${WIDE_MARK}{1,3})|(?=${WIDE_MARK}{0,2}${WIDE_LETTER}))`,
      'g',
    ),
    reveal: ([mark]) => plainLetter(mark),
  },
  {
    // Full-width, circled, letter-like, small capital, mathematical and squared letters and digits.
    disguise: 'look-alike-characters',
    pattern: /[０-９Ａ-Ｚａ-ｚ①-⑨Ⓐ-⓪ℂℊ-ℎℐ-ℓℕℙ-ℝℤℨℬℭℯ-ℱℳℴᴀ-ᴢʙꜰɢʜɪʟɴꞯʀꜱʏ\u{1d400}-\u{1d7ff}\u{1f130}-\u{1f189}]/gu,
    // A circled number on its own is a bullet.
    reveal: ({ 0: letter, index, input }) =>
      /^[①-⑨][a-z]/i.test(input.slice(index, index + 2)) ? letter : plainLetter(letter),
  },
  {
    // example[.]com, https[://], ana (at) example (dot) org
    disguise: 'defanged',
    pattern: new RegExp(
      String.raw` ?[[({【（] ?(\.|${DOT_WORD}|${DOT_SIGN}|:\/\/|:|(?:@|at|собака)(?=${MAIL_HOST})) ?[\])}】）] ?|\[(\/{1,2})\]|<(dot|at)>`,
      'gi',
    ),
    reveal: ({ 1: word, 2: slashes, 3: angled }) =>
      slashes ?? BRACKETED_MEANINGS.find(([pattern]) => pattern.test(word ?? angled ?? ''))?.[1] ?? '.',
  },
  {
    // example\.com, as in a regular expression, and example[.com with half its brackets
    disguise: 'defanged',
    pattern: /(?:\\\.|\[\.|\.\])(?<=[a-z\d]..)(?=[a-z\d])/gi,
    reveal: () => '.',
  },
  {
    // h t t p s : / /, e x a m p l e . c o m
    disguise: 'spelled-out',
    pattern:
      /\bh t t p (?:s )?: ?\/ ?\/ ?|\bw w w(?= ?\.| dot )|\b(?:[a-z\d] (?:\. )?){2,63}(?:\.|dot) (?:c o m|n e t|o r g|c n|r u|i o)\b/gi,
    reveal: ([spaced]) => spaced.replace(' dot ', '.').replaceAll(' ', ''),
  },
  {
    // hxxp, h**p, [http], and ttp as on Japanese forums
    disguise: 'defanged',
    pattern: /(?:h(?:[x*_#]{2}|xt|tx)p|hxxx|\bttp|\[h(?:tt|xx)ps?\])(?:s|\[s\])?(?= ?[:：] ?[/\\／])|\bfxp(?=s?:\/)/gi,
    reveal: ([scheme]) => (/^f/i.test(scheme) ? 'ftp' : /s/i.test(scheme) ? 'https' : 'http'),
  },
  {
    // https ://, https: //, https：//, https//
    disguise: 'spelled-out',
    pattern: /(https?)(?: ?[:：] ?[/／] ?[/／]|\/\/)(?=\w)/gi,
    reveal: ({ 1: scheme }) => `${scheme}://`,
  },
  {
    // 192 dot 0 dot 2 dot 1
    disguise: 'spelled-out',
    pattern: new RegExp(String.raw`\b\d{1,3}(?:${LOOSE_DOT}\d{1,3}){3}\b`, 'gi'),
    reveal: ([address]) => address.replace(/\d(\D+)/g, (part) => `${part[0]}.`),
  },
  {
    // example dot com, example . com, example。com, example点com
    disguise: 'spelled-out',
    pattern: new RegExp(
      `${LOOSE_DOT}(?<=${NAME}${LOOSE_DOT})(?:(?=(?:${NAME}{1,63}${LOOSE_DOT}){0,4}(?:${COMMON_TLD}${HOST_ENDS}|[a-z]{2,4}/\\w))|(?<=www${LOOSE_DOT})(?=\\w))`,
      'gi',
    ),
    reveal: revealLooseDot,
  },
  {
    // ana AT example DOT com; in lower case it is more often "find us at example dot com"
    disguise: 'spelled-out',
    pattern: / AT (?<=[a-z\d] AT )(?=[a-z\d-]{1,63}\.[a-z])/g,
    reveal: () => '@',
  },
  {
    // .com, .net and .org with Cyrillic or Greek letters. Elsewhere in a host such letters make another, real host.
    disguise: 'look-alike-characters',
    pattern: /\.(?:[cсϲ][oоο][mм]|n[eе]t|[oоο]rg)(?![\p{L}\d])(?<=[a-z\d].{4})/gu,
    reveal: ([tld]) => (/rg$/.test(tld) ? '.org' : /t$/.test(tld) ? '.net' : '.com'),
  },
  {
    // example .com, example. com; in lower case only, or it would be "Microsoft .NET" and "the end. Net income"
    disguise: 'spelled-out',
    pattern:
      /(?: \.|\. )(?<=[a-z\d]{2}..)(?=(?:com|org)(?![\w-])|net(?:\/|$)|(?<=www..)[a-z\d-]{1,63} ?\. ?(?:com|net|org)\b)/gm,
    reveal: revealLooseDot,
  },
];
