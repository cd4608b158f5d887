import { anchorsIn } from '../../model/anchors.ts';
import type { Content } from '../../model/facts.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { spamTermsIn } from '../../text/phrases/spam.ts';
import { siteKeyOf } from '../../urls/site.ts';
import { overrides } from './orders.ts';

const NONE: string[] = [];

function hintsInText({ blocks }: Content): string[] {
  const written = blocks.map(([text]) => text).join('\n');
  const terms = [...new Set(spamTermsIn(written))];
  const hints = [...(terms.length > 1 ? [terms.sort().join()] : []), ...(overrides(written) ? ['orders'] : [])];
  return hints.length > 0 ? hints : NONE;
}

/** Finds signs in a page’s source that it may hide text. Of the pages that share a sign, one is rendered for all. */
export function hintFinder(): (record: PageRecord, site: SiteProfile) => string[] {
  /** By page, so that its text is searched once and not in every round of planning. */
  const inText: string[][] = [];
  return ({ id, url, visit, content }, site) => {
    if (!content || !site.inScope(url)) return [];
    const { styling, outside } = content;
    inText[id] ??= hintsInText(content);
    return [
      ...styling.marks,
      ...styling.classes.flatMap(([name, uses]) => (site.hiders.has(`.${name}`) ? `.${name} ${uses}` : [])),
      ...anchorsIn(visit.page?.anchors ?? '').flatMap((name) => (site.hiders.has(`#${name}`) ? `#${name}` : [])),
      ...outside.flatMap(([link, text]) => (text.length <= 1 ? `no text ${siteKeyOf(link)}` : [])),
      ...inText[id],
    ];
  };
}
