import { hasLittleText } from '../audits/doorway/funnel.ts';
import { anchorsIn } from '../page/anchors.ts';
import type { Dossier } from '../profile/dossier.ts';
import type { SiteProfile } from '../profile/site.ts';
import { siteKeyOf } from '../urls/site.ts';
import { spamTermsIn } from '../wording/spam.ts';

/**
 * What in a page's source may turn out to be hidden text or a wall of banners. Pages that share a hint are likely to
 * use it alike, so one of them is rendered for all.
 */
export function hintsOf({ url, visit, content }: Dossier, site: SiteProfile): string[] {
  if (!content || !site.kinds.some((kind) => kind === 'hidden-text' || kind === 'doorway')) return [];
  const { styling, outside, blocks } = content;
  const isBare = outside.length > 0 && hasLittleText(content, site.templateOf(url));
  const terms = [...new Set(spamTermsIn(blocks.map(([text]) => text).join('\n')))];
  return [
    ...styling.marks,
    ...styling.classes.flatMap(([name, uses]) => (site.hiders.has(`.${name}`) ? `.${name} ${uses}` : [])),
    ...anchorsIn(visit.page?.anchors ?? '').flatMap((id) => (site.hiders.has(`#${id}`) ? `#${id}` : [])),
    ...new Set(outside.flatMap(([link, text]) => (isBare || text.length <= 1 ? `${isBare} ${siteKeyOf(link)}` : []))),
    ...(terms.length > 1 ? [terms.sort().join()] : []),
  ];
}
