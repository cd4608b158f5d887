// Whether a hidden passage advertises the trades of spam, which news and menus also mention.
import type { HiddenPassage } from '../../model/rendered.ts';
import { namesVice, readsAsSpam, spamTermsIn } from '../../text/phrases/spam.ts';
import { decodePercent } from '../../urls/web-url.ts';
import { type HiddenLink, isSearchTerm } from './links.ts';
import type { ShownPage } from './shown-page.ts';

/** With no link to promote, a text must be little else than spam terms. A teaser about a casino is not. */
const MIN_DENSITY_WITHOUT_LINK = 0.1;

function wordsInAddress(url: string): string {
  const { hostname, pathname } = new URL(url);
  return decodePercent(hostname + pathname).replace(/[^\p{L}]+/gu, ' ');
}

export function advertisesSpam({ excuse, text, prose }: HiddenPassage, links: HiddenLink[], page: ShownPage): boolean {
  // A menu may well have a section of the site on loans or betting.
  const said = excuse ? [prose, ...links.map(({ anchor }) => anchor)].join('\n') : text;
  const promotes = links.some((link) => isSearchTerm(link) || spamTermsIn(link.anchor).length > 0);
  if (readsAsSpam(said, page.text, promotes ? undefined : MIN_DENSITY_WITHOUT_LINK)) return true;
  if (excuse) return false;
  // A link with few words or none is judged by its address too.
  return links
    .filter((link) => !page.links.has(link.url) && (isSearchTerm(link) || !link.anchor.includes(' ')))
    .map(({ url, anchor }) => `${anchor} ${wordsInAddress(url)}`)
    .some((words) => namesVice(words, page.text) || readsAsSpam([...new Set(spamTermsIn(words))].join(), page.text));
}
