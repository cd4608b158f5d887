/**
 * The clues of a page on another site. Its template and its siblings are unknown, and it may be linked in another
 * language, so it is a suspect only if it gives a sign of its own.
 */
import { readsAsNotice } from '../../../text/notices/index.ts';
import { blamesVisit, withoutQuotations } from '../../../text/phrases/missing.ts';
import { isAtMost } from '../../../text/words.ts';
import { isHome } from '../addresses.ts';
import { isAboutErrors } from '../wording.ts';
import { addressOf } from './address.ts';
import { type Clue, cluesAmong } from './clues.ts';
import { isTitle } from './names.ts';
import { errorClassesOf, isOnlyNotice, noticeOf, openingOf, opensLikeNotice, speaksOfLoss } from './notice.ts';
import { type Body, textsOf } from './outline.ts';
import { lengthClues, MAX_NOTICE_WORDS } from './page-clues.ts';
import type { Reading } from './reader.ts';
import { MAX_BARE_WORDS } from './siblings.ts';

/** A logo, a slogan or an entry of a menu has no more words than this. */
const MAX_LABEL_WORDS = 6;
/** An app keeps a place ready for any error or empty result, so only these names count on a page with scripts. */
const GONE_CLASS = /not-?_?found|(?<![a-z\d])404(?![a-z\d])|expired|removed|deleted|tombstone/i;

/** The site's masthead cannot be learned from one page, so the labels above the text are taken for it. */
function withoutMasthead(body: Body): Body {
  const start = body.message.findIndex(
    ({ text }) => speaksOfLoss(text) || !isAtMost([text], MAX_LABEL_WORDS) || readsAsNotice(text),
  );
  return { ...body, message: body.message.slice(Math.max(0, start)) };
}

const blamesPage = (text: string): boolean => speaksOfLoss(text) && !blamesVisit(text);

export function outsidePageClues({ record, outline, body }: Reading): Set<Clue> {
  const { url, target } = record;
  if (body.words > MAX_NOTICE_WORDS || isAboutErrors(url)) return new Set();
  const { headline, content } = outline;
  const text = withoutMasthead(body);
  if ([headline, ...openingOf(text)].some(blamesVisit)) return new Set();
  const notice = isAboutErrors(target.finalUrl) ? 'explicit' : noticeOf(outline, text);
  // A short report under a headline of its own may well speak of something that was removed.
  const hasSubject = isTitle(headline) && !speaksOfLoss(headline);
  const isReport = hasSubject && body.words > MAX_BARE_WORDS;
  const { isItem } = addressOf(url);
  const mayBeNotice = !hasSubject && !isHome(url);
  // A form keeps messages ready for what is invalid or has expired, and an app one for when it fails to load.
  const hasLossWord = textsOf(text.message).map(withoutQuotations).some(blamesPage);
  const hints = content.forms.length === 0 && (hasLossWord || (!content.hasScripts && opensLikeNotice(outline, text)));
  const hasErrorClass = errorClassesOf(outline).some((name) => !content.hasScripts || GONE_CLASS.test(name));
  const isOnly = !isReport && (notice === 'explicit' || !content.hasScripts) && isOnlyNotice(outline, text);
  const signs = cluesAmong({
    'only-notice': isOnly,
    'says-missing': isOnly || (notice === 'explicit' && !isReport),
    'hints-missing': ((notice === 'vague' && isItem) || (notice !== 'explicit' && hints)) && mayBeNotice,
    'error-markup': hasErrorClass && mayBeNotice && isItem && !textsOf(body.message).some(blamesVisit),
  });
  return signs.size > 0 ? new Set([...signs, ...cluesAmong(lengthClues(body))]) : signs;
}
