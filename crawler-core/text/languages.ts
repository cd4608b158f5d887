import { wordSet } from '../util/word-set.ts';

export type LanguageCode = 'en' | 'ru' | 'zh';

export interface Language {
  code: LanguageCode;
  /** Words that carry grammar and no topic. In Chinese they are single characters. */
  functionWords: ReadonlySet<string>;
  /** Returns roughly the same stem for all forms of one word. */
  stemOf(word: string): string;
  /** Matches the language’s ordinary words, and no names or code. */
  plainText: RegExp;
  /** How many tokens make a run of about four words. */
  phraseLength: number;
}

const ENGLISH: Language = {
  code: 'en',
  functionWords: wordSet(`
    a about above after again against all almost along already also although always am among an and another any are
    around as at back be because been before being below between both but by can cannot case could did different do
    does doing done down during each either else enough even ever every example few first following for from further
    get give given go good had has have having he her here him his how however i if in instead into is it its itself
    just last least less let like made make makes many may me might more most much must my need neither never new next
    no nor not now of off often on once one only onto or other others otherwise our out over own per possible quite
    rather really said same see several shall she should simply since so some something still such take than that the
    their them themselves then there therefore these they thing things this those though through thus time to too two
    under unless until up upon us use used uses using usually very via want was way we well were what when where
    whether which while who whom whose why will with within without would yet you your`),
  stemOf: (word) => word.replace(/(?<=...)(?:ing|ed|es|ies|ied|[esy])$/, '').slice(0, 6),
  plainText: / [a-z]+(?=[ ,.;:!?])/g,
  phraseLength: 4,
};

const RUSSIAN: Language = {
  code: 'ru',
  functionWords: wordSet(`
    а без более больше будет будут бы был была были было быть в вам вас ваш во вот время все всегда всего всех всё вы
    где да даже для до должен должна должны другие других другой его ее ей если есть еще ещё её же за затем здесь и из
    или им имеет именно иногда их к каждый как какие когда которая которого которое которой котором которую которые
    который которым которых кроме кто ли либо лишь между меня мне много могут может можете можно мы на над надо нам
    например нас не него нее нет неё несколько ни них но нужно о об образом обычно один однако он она они оно от очень
    перед по под после потом потому поэтому при про просто с сам свои своих свой свою себе себя случае со так такие
    таким также такой там тем то тогда того тоже только том тот ты у уже хотя чем через что чтобы эта эти этим этих это
    этого этой этом этот эту я является`),
  stemOf: (word) => word.replace(/(?<=...)(?:[ая]ми|[ое]го|[ое]му|[аеиоуыэюя]{1,2}[вймх]?|[йь])$/, '').slice(0, 6),
  plainText: / [а-яё]+/g,
  phraseLength: 4,
};

const CHINESE: Language = {
  code: 'zh',
  functionWords: new Set(
    '的了是在和与與或及也就都而但这這那此其它他她我你您们們一个個些不有可以要会會将將被把从從为為于於之所如果则則很还還并並且等着吗嗎呢吧么麼使该該',
  ),
  stemOf: (word) => word,
  plainText: /[\u4e00-\u9fff]+/g,
  phraseLength: 7,
};

export const LANGUAGES: Record<LanguageCode, Language> = { en: ENGLISH, ru: RUSSIAN, zh: CHINESE };

/** Words that are frequent in English and absent from related languages. */
const ENGLISH_WORDS = /\b(?:the|and|of|to|that|with|this|you|are|be|it|from|by|which|not|or|can|have|his|they|were)\b/g;
/** For text without function words: spellings that are rare outside English. */
const ENGLISH_SPELLINGS = /[a-z]{2}(?:[^e ]ed|ly|ness|ings?|ous|ful|ght|[rtl]y)\b|\bwh/g;

/** Words that are frequent in other languages of the Latin script. A page that is half translated is not judged. */
const FOREIGN_WORDS =
  / (?:de|la|le|les|el|en|que|un|una|und|der|das|ist|di|che|yang|dan|untuk|og|och|som|att|er|het|een|van|na|się|je|se|ve|bir|và|của|și)(?= )/g;
/** The sample is taken evenly from the paragraphs. */
const SAMPLE = { characters: 1600, paragraphs: 8 };

function sampleOf(paragraphs: string[]): string {
  const step = Math.ceil(paragraphs.length / SAMPLE.paragraphs);
  const taken = paragraphs.filter((_, place) => place % step === 0);
  return taken.map((paragraph) => paragraph.slice(0, SAMPLE.characters / taken.length)).join(' ');
}

const countIn = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Detects English, Russian or Chinese: first by script, then by what sets it apart from others in that script. */
export function languageOf(paragraphs: string[]): Language | undefined {
  const text = sampleOf(paragraphs).toLowerCase();
  const words = countIn(text, / /g) + 1;
  const han = countIn(text, /[\u4e00-\u9fff]/g);
  if (han > words) {
    // Japanese and Korean have letters of their own, and classical Chinese lacks the modern particles.
    const isModern = countIn(text, /[的了这這们們个個是在]/g) > han / 60;
    return isModern && countIn(text, /[\u3041-\u30fa\uac00-\ud7a3]/g) < han / 20 ? CHINESE : undefined;
  }
  const cyrillic = countIn(text, /[\u0400-\u04ff]+/g);
  if (cyrillic > words / 3) {
    // Bulgarian lacks these two letters, and the other languages add some of their own.
    const isRussian = countIn(text, /[ыэ]/g) > cyrillic / 40 && countIn(text, /[\u0452-\u04ff]/g) < cyrillic / 50;
    return isRussian ? RUSSIAN : undefined;
  }
  if (countIn(text, FOREIGN_WORDS) > words / 50) return undefined;
  return countIn(text, ENGLISH_WORDS) + countIn(text, ENGLISH_SPELLINGS) > words / 8 ? ENGLISH : undefined;
}

/** Tests all three languages. A pair of Chinese characters is a function word if either character is. */
export const isFunctionWord = (word: string): boolean =>
  word.length === 1 ||
  ENGLISH.functionWords.has(word) ||
  RUSSIAN.functionWords.has(word) ||
  [...word].some((character) => CHINESE.functionWords.has(character));
