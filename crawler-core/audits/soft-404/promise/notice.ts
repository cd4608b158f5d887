/** Whether a thin page says that it was removed: in words, or in the names of its classes, which are English on most sites. */

import { noticeOdds, readsAsNotice } from '../../../text/notices/index.ts';
import { explainsShortness, isErrorHeadline, saysMissing, withoutQuotations } from '../../../text/phrases/missing.ts';
import { namesContent, saysRemoved } from '../../../text/phrases/removed.ts';
import { isAtMost } from '../../../text/words.ts';
import { comesBackIn, isTelling, shareBack, stemsOf } from './names.ts';
import { type Body, type Outline, QUOTED, textsOf } from './outline.ts';

const OPENING_PASSAGES = 3;
/** A byline or an apology may come before a notice. A finished sentence that is longer is the page's own text. */
const MAX_PREAMBLE_WORDS = { unfinished: 25, sentence: 10 };
const MAX_SENTENCE_WORDS = 35;
/** An apology that ends in a full stop is shorter than one that may be an exclamation. */
const MAX_APOLOGY_WORDS = { plain: 3, any: 5 };
/** A sentence is taken for a notice above these log-odds, sooner if it names a page, a product or the like. */
const SURE_ODDS = { namingContent: 2, any: 3.5 };
/** Short words of a headline come back by chance. */
const MAX_SHARE_OF_HEADLINE = 0.25;
const SENTENCE_END = /(?<=[.!?؟])\s+|(?<=[。！？])/;
const ERROR_CLASS =
  /error|not-?_?found|404|expired|removed|deleted|tombstone|unpublished|no-?_?(article|content|result|data|item|post|record)/i;
/** The headline as a word of its own, and not as the start of a plural. */
const NAMES_HEADLINE = new RegExp(`${QUOTED}(?!\\p{Ll})`, 'u');
const UNSEEN_FIELD = /^(hidden|submit)$/;

/** Vowel marks are optional in Arabic and Hebrew. */
const plain = (text: string): string => withoutQuotations(text).replace(/[\u0591-\u05c7\u064b-\u0652]/g, '');

const sentencesOf = (text: string): string[] => plain(text).split(SENTENCE_END);

/** What follows a real paragraph, such as "no reviews found", is about a part of the page. */
export function openingOf({ message }: Body): string[] {
  const first = message.slice(0, OPENING_PASSAGES).filter(({ within }) => within !== 'pre');
  const paragraph = first.findIndex(
    ({ text }) => !isAtMost([text], MAX_PREAMBLE_WORDS[/[.。]$/.test(text) ? 'sentence' : 'unfinished']),
  );
  return first.slice(0, paragraph < 0 ? undefined : paragraph + 1).map(({ key }) => key);
}

export const speaksOfLoss = (text: string): boolean => saysMissing(text) || saysRemoved(text);

const isStatement = (sentence: string): boolean =>
  isAtMost([sentence], MAX_SENTENCE_WORDS) && !/[?？؟]$/.test(sentence);

const statesLoss = (sentence: string): boolean => isStatement(sentence) && speaksOfLoss(sentence);

const namesWhatIsGone = (sentence: string): boolean => namesContent(sentence) || NAMES_HEADLINE.test(sentence);

/** Under a headline, the model alone would take “This event has passed” for a notice, so a known word must agree. */
function isSureNotice(sentence: string, headline: string): boolean {
  const namesThing = namesContent(sentence);
  if (!isStatement(sentence) || (headline && !(namesThing && speaksOfLoss(sentence)))) return false;
  return noticeOdds(sentence) > (namesThing ? SURE_ODDS.namingContent : SURE_ODDS.any);
}

/** Under a headline, a notice may follow a byline or an apology. After a plain statement it is about something else. */
function leadingOf([first = '', second = '']: string[], headline: string): string[] {
  if (!headline || !second) return [first, second];
  const isOwnText = /[.。]$/.test(first) && !isAtMost([first], MAX_APOLOGY_WORDS.plain) && !readsAsNotice(first);
  return isOwnText ? [first] : [first, second];
}

/** Whether the page opens by saying that it is gone, in whatever words, and then says nothing of its subject. */
export function isOnlyNotice({ headline, ownTitle }: Outline, body: Body): boolean {
  const isSure = (sentence: string): boolean => isSureNotice(sentence, headline);
  const opening = openingOf(body);
  if (!leadingOf(opening.flatMap(sentencesOf), headline).some(isSure) || opening.some(explainsShortness)) return false;
  const rest = body.message.flatMap(({ key }) => sentencesOf(key)).filter((each) => !isSure(each) && !statesLoss(each));
  const isOnSubject = comesBackIn(headline || ownTitle, rest);
  return !isOnSubject && !rest.some((sentence) => sentence.includes(QUOTED));
}

/** Whether the page opens like a removal notice, in whatever words. */
export function opensLikeNotice({ headline }: Outline, body: Body): boolean {
  const [first = '', second = ''] = openingOf(body).map(plain);
  const texts = [first, `${first} ${second}`, `${plain(headline)} ${first} ${second}`];
  return texts.some(readsAsNotice) && !texts.some(explainsShortness);
}

/** `explicit` if a sentence also says what is gone: the page, the product, or the thing that its headline names. */
export function noticeOf({ headline, content }: Outline, body: Body): 'explicit' | 'vague' | undefined {
  if (isErrorHeadline(plain(content.title).trim())) return 'explicit';
  const passages = [headline, ...openingOf(body)].map((text) => leadingOf(sentencesOf(text), headline));
  const sentences = passages.flat().filter(statesLoss);
  if (sentences.length === 0 || openingOf(body).some(explainsShortness)) return undefined;
  if (sentences.some(namesWhatIsGone)) return 'explicit';
  // After a sentence about something else, it is that thing that is gone.
  const opensWithLoss = ([first = '', second = '']: string[]): boolean =>
    statesLoss(first) || (statesLoss(second) && isAtMost([first], MAX_APOLOGY_WORDS.any));
  return passages.some(opensWithLoss) ? 'vague' : undefined;
}

/** Whether the page speaks of "this article" or the like and not of its subject, before a heading or a colon that brings in others. */
export function speaksOnlyOfItself({ headline, ownTitle }: Outline, { message }: Body): boolean {
  const last = message.at(-1);
  const said = textsOf(last?.role === 'heading' ? message.slice(0, -1) : message);
  const isClosed = (last?.role === 'heading' || /[:：]$/.test(last?.text ?? '')) && said.length <= OPENING_PASSAGES;
  const subject = headline || ownTitle;
  return (
    isClosed &&
    isTelling(subject) &&
    said.some(namesContent) &&
    shareBack(subject, stemsOf(said)) < MAX_SHARE_OF_HEADLINE
  );
}

/** Any form but a search box keeps a place ready for its errors. */
export function errorClassesOf({ content: { forms, styling } }: Outline): string[] {
  const hasForm = forms.some(({ fields }) => fields.filter(([, type]) => !UNSEEN_FIELD.test(type)).length > 1);
  return hasForm ? [] : styling.classes.flatMap(([name]) => (ERROR_CLASS.test(name) ? name : []));
}
