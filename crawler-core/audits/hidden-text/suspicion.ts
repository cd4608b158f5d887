// Hiding is ordinary, so a passage is judged by what it says and where it links.
import type { Content } from '../../model/facts.ts';
import { type HiddenPassage, type HidingTrick, mayMatter } from '../../model/rendered.ts';
import { sizeOf } from '../../text/words.ts';
import { isStuffed } from './keywords.ts';
import type { HiddenTextEvidence } from './kinds.ts';
import { areWrittenToRank, foreignLinksOf, type HiddenLink } from './links.ts';
import { givesOrders } from './orders.ts';
import { foreignShareOf, type ShownPage, shownPageOf } from './shown-page.ts';
import { advertisesSpam } from './spam.ts';

type Suspicion = HiddenTextEvidence['passages'][number];

/** No honest page hides this many words by these tricks. Screen readers are given a sentence or two off the screen. */
const SUSPICIOUS_WORD_COUNT: Partial<Record<HidingTrick, number>> = {
  'same-colour': 20,
  tiny: 20,
  covered: 50,
  'off-screen': 50,
};
/**
 * A hidden summary or copy of the page brings few words of its own. A player or a prompt may cover the article's own
 * paragraphs, which bring more.
 */
const MIN_FOREIGN_SHARE = { covered: 0.75, other: 0.5 };

function signOf(passage: HiddenPassage, links: HiddenLink[], page: ShownPage): Suspicion['sign'] | undefined {
  const { trick, excuse, prose } = passage;
  // A page that shows such orders is about them.
  if (givesOrders(prose) && !(excuse && givesOrders(page.text))) return 'orders';
  if (advertisesSpam(passage, links, page)) return 'spam';
  if (excuse) return undefined;
  if (isStuffed(passage)) return 'keywords';
  if (areWrittenToRank(links, passage, page)) return 'links';
  const isLong = sizeOf([prose]) >= (SUSPICIOUS_WORD_COUNT[trick] ?? Infinity);
  const minShare = MIN_FOREIGN_SHARE[trick === 'covered' ? trick : 'other'];
  return isLong && foreignShareOf(prose, page) >= minShare ? 'trick' : undefined;
}

/** Judges each of a page's hidden passages. An honest one has `undefined` in its place. */
export function suspicionsOf(hidden: HiddenPassage[], url: string, content: Content): (Suspicion | undefined)[] {
  if (hidden.length === 0) return [];
  const page = shownPageOf(url, content, hidden.filter(mayMatter));
  return hidden.map((passage) => {
    if (!mayMatter(passage)) return undefined;
    const links = foreignLinksOf(passage, page);
    const sign = signOf(passage, links, page);
    return sign && { trick: passage.trick, sign, text: passage.text, links: [...new Set(links.map(({ url }) => url))] };
  });
}
