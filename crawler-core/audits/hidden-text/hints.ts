import { anchorsIn } from '../../model/anchors.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { spamTermsIn } from '../../text/phrases/spam.ts';
import { siteKeyOf } from '../../urls/site.ts';
import { overrides } from './orders.ts';

/** Returns signs in a page’s source that it may hide text. Of the pages that share a sign, one is rendered for all. */
export function hintsOf({ url, visit, content }: PageRecord, site: SiteProfile): string[] {
  if (!content || !site.inScope(url)) return [];
  const { styling, outside, blocks } = content;
  const written = blocks.map(([text]) => text).join('\n');
  const terms = [...new Set(spamTermsIn(written))];
  return [
    ...styling.marks,
    ...styling.classes.flatMap(([name, uses]) => (site.hiders.has(`.${name}`) ? `.${name} ${uses}` : [])),
    ...anchorsIn(visit.page?.anchors ?? '').flatMap((id) => (site.hiders.has(`#${id}`) ? `#${id}` : [])),
    ...outside.flatMap(([link, text]) => (text.length <= 1 ? `no text ${siteKeyOf(link)}` : [])),
    ...(terms.length > 1 ? [terms.sort().join()] : []),
    ...(overrides(written) ? ['orders'] : []),
  ];
}
