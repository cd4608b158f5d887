import { allText, type Content } from '../../model/facts.ts';
import { firstUrlOf, type StoredView } from '../../model/views.ts';
import type { Template } from '../../profile/template.ts';
import {
  blamesVisit,
  isDefaultTitle,
  isErrorHeadline,
  namesBasket,
  saysDomainIsOffered,
  saysMissing,
  saysNoSuchThing,
  saysPageIsMissing,
  saysParked,
  withoutQuotations,
} from '../../text/phrases/missing.ts';
import { saysRemoved } from '../../text/phrases/removed.ts';
import { saysLogIn } from '../../text/phrases/walls.ts';
import { isAtMost } from '../../text/words.ts';
import { echoOf } from './likeness.ts';

/** Limits on a page's main text. A longer page that says "not found" is an article about that. */
const MAX_WORDS = { withoutHeadline: 30, withHeadline: 60, heading: 12, apology: 15, parked: 200, defaultPage: 500 };

/** A page such as `/glossary/page-not-found` explains the phrase, and is not missing. */
export function isAboutErrors(url: string): boolean {
  const { pathname } = new URL(url);
  const name = [...echoOf(pathname)];
  return name.includes('404') || saysMissing(name.join(' ')) || /\/(error|not-?found)(\.\w+)?\/?$/i.test(pathname);
}

/** An exclamation such as “Oops!” belongs to the sentence after it. */
const firstSentenceOf = (text: string): string => text.split(/\. |。/, 1)[0] ?? '';

/** Whether the page says that it is missing, and little else. */
export function saysNotFound(view: StoredView, template: Template): boolean {
  const { content } = view;
  if (!content) return false;
  const prose = template.prose(content);
  if (!isAtMost(prose, MAX_WORDS.withHeadline)) return false;
  const heading = template.main(content).find(([, role]) => role === 'heading')?.[0];
  const headline = withoutQuotations(heading ?? content.title).trim();
  // A code sample may show an error page.
  const sentences = template
    .main(content)
    .flatMap(([text, role, within]) => (role === 'link' || within === 'pre' ? [] : withoutQuotations(text)));
  // A template may keep its notice ready, and hidden, below the item's own text.
  const paragraph = sentences.findIndex((text) => !isAtMost([text], MAX_WORDS.apology));
  const opening = paragraph < 0 ? sentences : sentences.slice(0, paragraph + 1);
  const isSaid =
    (isAtMost([headline], MAX_WORDS.heading) && isErrorHeadline(headline)) ||
    (isAtMost(prose, MAX_WORDS.withoutHeadline) && opening.map(firstSentenceOf).some(saysPageIsMissing));
  return isSaid && !isAboutErrors(firstUrlOf(view));
}

/** A parking page speaks of the domain as such, or by its name. */
export function isParked(view: StoredView, template: Template): boolean {
  const { content } = view;
  if (!content) return false;
  const name = new URL(firstUrlOf(view)).hostname.replace(/^www\./, '');
  const saysSo = (text: string): boolean =>
    saysParked(text) || saysDomainIsOffered(text.toLowerCase().split(name)[1] ?? '');
  const prose = template.prose(content);
  return isAtMost(prose, MAX_WORDS.parked) && [content.title, ...prose.slice(0, 6)].some(saysSo);
}

/** Apache's own page has two words and no title. */
export function isDefaultPage(content: Content): boolean {
  if (!content.title) return content.blocks.length === 1 && content.blocks[0]?.[0] === 'It works!';
  return isDefaultTitle(content.title) && isAtMost(allText(content), MAX_WORDS.defaultPage);
}

/** Whether a script says that the page is gone and leaves. Boards turn guests away in the same manner. */
export const alertsOfLoss = ({ alert }: Content): boolean =>
  alert !== undefined &&
  [saysMissing, saysRemoved, saysNoSuchThing].some((says) => says(alert)) &&
  ![saysLogIn, namesBasket, blamesVisit].some((says) => says(alert));
