/** Menus, tabs and dialogs are hidden too, so a passage is judged by what it says and where it links. */

import type { Content } from '../../model/facts.ts';
import { allText } from '../../model/facts.ts';
import type { HiddenPassage, HidingTrick } from '../../model/rendered.ts';
import { mayMatter } from '../../model/rendered.ts';
import { readsAsKeywords, readsAsSpam } from '../../text/phrases/keywords.ts';
import { sizeOf } from '../../text/words.ts';
import { isWidget } from '../../urls/actions/widgets.ts';
import { isSameSite } from '../../urls/site.ts';
import { isWebUrl } from '../../urls/web-url.ts';
import type { HiddenTextEvidence } from './kinds.ts';

type Suspicion = HiddenTextEvidence['passages'][number];

/** Words, from which a trick has no honest use. Screen readers are given a sentence or two off the screen. */
const TOO_MUCH: Partial<Record<HidingTrick, number>> = { 'same-colour': 8, tiny: 8, covered: 25, 'off-screen': 50 };

/** Nobody pays for a link to these. */
const EVERYDAY_SITE =
  /^https?:\/\/([^/]+\.)?((facebook|instagram|twitter|x|linkedin|youtube|pinterest|tiktok|github|google|microsoft|apple|vk|weibo|browsehappy)\.com|(wikipedia|mozilla|w3|schema|creativecommons|wordpress)\.org)\//;

function signOf(
  { trick, excuse, text, prose }: HiddenPassage,
  links: string[],
  page: Content,
): Suspicion['sign'] | undefined {
  // What is displayed includes the passage itself, unless it is `display: none` or invisible.
  const usual = [page.title, ...allText(page).filter((block) => !text.includes(block) && !block.includes(text))].join(
    '\n',
  );
  if (readsAsSpam(text, usual)) return 'spam';
  if (excuse) return undefined;
  if (readsAsKeywords(prose)) return 'keywords';
  if (links.length > 0) return 'links';
  return sizeOf([prose]) >= (TOO_MUCH[trick] ?? Number.POSITIVE_INFINITY) ? 'trick' : undefined;
}

export function suspicionOf(passage: HiddenPassage, url: string, page: Content): Suspicion | undefined {
  if (!mayMatter(passage)) return undefined;
  const isForeign = (link: string): boolean =>
    isWebUrl(link) &&
    URL.canParse(link) &&
    !isSameSite(link, url) &&
    !EVERYDAY_SITE.test(link) &&
    !isWidget(new URL(link));
  const links = [...new Set(passage.links.filter(isForeign))];
  const sign = signOf(passage, links, page);
  return sign && { trick: passage.trick, sign, text: passage.text, links };
}
