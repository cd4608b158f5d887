// Menus, tabs and dialogs are hidden too, so a passage is judged by what it says and where it links.
import { allText, type Content } from '../../model/facts.ts';
import { type HiddenPassage, type HidingTrick, mayMatter } from '../../model/rendered.ts';
import { readsAsSpam } from '../../text/phrases/spam.ts';
import { readsAsKeywords } from '../../text/stuffing.ts';
import { sizeOf } from '../../text/words.ts';
import { isWidget } from '../../urls/actions/widgets.ts';
import { isSameSite } from '../../urls/site.ts';
import { isWebUrl } from '../../urls/web-url.ts';
import type { HiddenTextEvidence } from './kinds.ts';

type Suspicion = HiddenTextEvidence['passages'][number];

/** No honest page hides this many words by these tricks. Screen readers are given a sentence or two off the screen. */
const SUSPICIOUS_WORD_COUNT: Partial<Record<HidingTrick, number>> = {
  'same-colour': 8,
  tiny: 8,
  covered: 25,
  'off-screen': 50,
};

/** Nobody pays for a link to these sites. */
const EVERYDAY_SITE =
  /^https?:\/\/([^/]+\.)?((facebook|instagram|twitter|x|linkedin|youtube|pinterest|tiktok|github|google|microsoft|apple|vk|weibo|browsehappy)\.com|(wikipedia|mozilla|w3|schema|creativecommons|wordpress)\.org)\//;

function signOf(
  { trick, excuse, text, prose }: HiddenPassage,
  links: string[],
  page: Content,
): Suspicion['sign'] | undefined {
  // The page’s text includes the passage itself, unless that is `display: none` or invisible.
  const otherBlocks = allText(page).filter((block) => !text.includes(block) && !block.includes(text));
  if (readsAsSpam(text, [page.title, ...otherBlocks].join('\n'))) return 'spam';
  if (excuse) return undefined;
  if (readsAsKeywords(prose)) return 'keywords';
  if (links.length > 0) return 'links';
  return sizeOf([prose]) >= (SUSPICIOUS_WORD_COUNT[trick] ?? Infinity) ? 'trick' : undefined;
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
