// Finds errors of grammar that no human writer makes. The patterns read a sentence as lower-case tokens with a space on each side of each.

import type { LanguageCode } from '../../text/languages.ts';
import { wordSet } from '../../util/word-set.ts';
import type { Sentence } from './prose.ts';

interface Rules {
  /** Words that cannot be neighbours. Word salad is full of them, and a loose Markov chain has a few. */
  neighbours: RegExp;
  /** Sentences that start as one and end as another, as a Markov chain's do. */
  derailed: Pick<RegExp, 'test'>[];
}

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;
const pairs = (...rows: [first: string, second: string][]): RegExp =>
  new RegExp(rows.map(([first, second]) => `${first} ${second}(?= )`).join('|'), 'g');
const word = (words: string): string => ` ${anyOf(words)}`;

/** It holds no plain space, at which `anyOf` would split it. */
const END = '[.。](?=\\s$)';

const AUXILIARY = 'is are was were has does can will must should would could might shall cannot';
const PREPOSITION = 'of with from into at for by';
const DETERMINER = 'the an your their its our my';
const SUBJECT = `he she we they (?:it|that)['’]s`;
const OPENER = 'if when although unless while whenever';

/** Forms that are never nouns or participles. */
const FINITE =
  wordSet(`${AUXILIARY} may did had isn't doesn't don't can't won't isn’t doesn’t don’t can’t won’t allows appears
  applies becomes begins came comes consists contains creates defines depends describes enables exists explains gave gives
  goes happens includes indicates involves keeps knows lets makes occurs provides receives represents requires says seems
  sends specifies takes tells took went`);
/** Each of these words begins a clause, which may end before the one around it does. */
const SUBORDINATING =
  wordSet(`${OPENER} that which who whom whose what whatever whichever whoever where wherever whereas how why
  whether as than because since so once until till before after though you we they he she i time way`);
const JOINING = wordSet('and or but nor yet then it there');

/** Whether the sentence has more finite verbs than clauses. */
function hasVerbTooMany(tokens: string[]): boolean {
  let clauses = 1;
  let lastVerb = -Infinity;
  for (const [place, token] of tokens.entries()) {
    if (FINITE.has(token)) {
      // A verb close after another is part of the same verb phrase, or of a question.
      if (place - lastVerb > 2 && --clauses < 0) return true;
      lastVerb = place;
    } else if (SUBORDINATING.has(token)) {
      const isSubject =
        /^(?:you|we|they|s?he|i)$/.test(token) && (place === 0 || SUBORDINATING.has(tokens[place - 1] ?? ''));
      if (!isSubject) clauses++;
    } else if (JOINING.has(token) || !/^\w/.test(token)) clauses = Math.max(1, clauses);
  }
  return false;
}

const ENGLISH: Rules = {
  neighbours: pairs(
    [
      word(DETERMINER),
      anyOf(`a this these it you him them his that there which what who if when and or but to as on in about be been have
        had [a-z]+['’](?:re|ve|ll|t) [,;:!?] ${DETERMINER} ${SUBJECT} ${PREPOSITION} ${AUXILIARY} ${END}`),
    ],
    [word('a'), anyOf('the a an this these it you we they')],
    [word('of from into at'), anyOf(`of with into to is are was were be has can would [;!] ${SUBJECT}`)],
    [word('and or but'), anyOf(`but [;!?] ${END}`)],
    [word('must should'), anyOf('is are was were has can of')],
  ),
  derailed: [
    { test: (line) => hasVerbTooMany(line.trim().split(' ')) },
    // A subject in the singular, and a verb in the plural.
    /^ (?:an?|this|each|it)(?: (?!(?:and|or|of|few|lot|you|we|they|that|which|who|to|not|[a-z]+s) )[a-z]+){1,3} (?:are|were) /,
    // A condition, and nothing that follows from it.
    new RegExp(
      `^${word(OPENER)}(?! .* ${anyOf(`[,:;—?] then`)} )(?!(?:.*? ${anyOf(`${AUXILIARY} you it we they he she i`)}(?= )){3})`,
    ),
  ],
};

/** A generator that ignores case starts a new sentence where none can have ended: “and It was”. */
const FALSE_START = new RegExp(
  `${word(`a and or but to in on as than ${DETERMINER} ${PREPOSITION}`)} ${anyOf(`And But The It This That They We He She
    You There What If When Is Are Was As At By For In Of On To With`)}(?= [a-z])`,
  'g',
);

const RUSSIAN_PREPOSITION = 'в на с для из от к о при у без над под об со';

/** Endings that no noun has. */
const RUSSIAN_VERB = anyOf(
  '[а-я]+[аяуе](?:ет|ют|ете) [а-я]+[еиюуя]тся [а-я]{3,}[ио]дит может могут можете будет будут',
);

const RUSSIAN: Rules = {
  neighbours: pairs(
    [
      word(RUSSIAN_PREPOSITION),
      anyOf(
        `${RUSSIAN_PREPOSITION} если но чтобы можно может будет быть вы мы он она они также \\S{2,}[ая]ет \\S+т[ь]?ся`,
      ),
    ],
    [word('в на для из от при без или но если чтобы'), END],
    [word('не'), anyOf('и или но а не если')],
    // These always follow a comma, or a preposition that does.
    [' [а-я]{6,} [а-я]{6,}', anyOf('который которая которые которое но')],
  ),
  derailed: [
    new RegExp(`^${word('если когда хотя поскольку чтобы')}(?!.* [,:;—–?-] )`),
    // Two verbs, and nothing to join them.
    new RegExp(` ${RUSSIAN_VERB}(?: (?!(?:и|или|либо|да|ни|быть) )[a-zа-яё]\\S*)+? ${RUSSIAN_VERB} `),
    / не только (?!.* (?:но|а|также|ещё|еще) )/,
  ],
};

const CHINESE: Rules = {
  neighbours: pairs(
    ['^', '[的了吗嗎呢们們]'],
    [word('的 和 与 與 或 把 被 从 從 而 但 也 都 将 將 这 這 则 則 很 并 並 该 該'), '的'],
    [word('的 和 与 與 或 把 被 很 该 該'), anyOf('了 也 但 则 則')],
    [word('和 与 與 或 把 被 从 從 而 但 都 将 將 这 這 很 该 該'), END],
  ),
  derailed: [
    new RegExp(
      `^${word('如.果 虽.然 雖.然 尽.管 儘.管 由.于 由.於 为.了 為.了 除.了 一.旦 即.使 当(?!.[前然年]) 當(?!.[前然年])')}(?!.* [，,：:；就则則] )`,
    ),
    /(?<![并並而]) 不 [仅僅但] (?!.* [而还還也且更又] )/,
    /^ [虽雖] 然 (?!.* [但却卻可仍还還也不] )/,
  ],
};

const RULES: Record<LanguageCode, Rules> = { en: ENGLISH, ru: RUSSIAN, zh: CHINESE };

export interface GrammarErrors {
  /** Words that cannot be neighbours. */
  pairs: string[];
  derailed: string[];
}

/** A longer sentence is a list or a run of code, and the patterns would be slow on it. */
const MAX_SENTENCE_TOKENS = 120;

/** In “an OR gate” and “the A side”, the capitals make a name of the second word. */
function namesWord(sentence: string, pair: string): boolean {
  const [first = '', second = ''] = pair.trim().split(' ');
  return /\p{Ll}/u.test(second) && sentence.includes(`${first.slice(1)} ${second.toUpperCase()} `);
}

export function grammarErrorsIn(sentences: Sentence[], language: LanguageCode): GrammarErrors {
  const { neighbours, derailed } = RULES[language];
  const errors: GrammarErrors = { pairs: [], derailed: [] };
  for (const { text, tokens } of sentences) {
    const line = ` ${tokens.join(' ')} `;
    for (const pair of line.match(neighbours) ?? []) if (!namesWord(text, pair)) errors.pairs.push(pair.trim());
    if (language === 'en') errors.pairs.push(...(text.match(FALSE_START) ?? []).map((pair) => pair.trim()));
    if (tokens.length <= MAX_SENTENCE_TOKENS && /[.。]$/.test(text) && derailed.some((pattern) => pattern.test(line))) {
      errors.derailed.push(text);
    }
  }
  return errors;
}
