import { groupUrls } from '../../urls/dedupe/index.ts';
import { groupBy } from '../../util/group-by.ts';
import { type CountedLink, domainOf } from './link.ts';

export type Grouping = 'domain' | 'template';

function namerOf(links: CountedLink[], by: Grouping): (link: CountedLink) => string {
  if (by === 'domain') return ({ url }) => domainOf(url) ?? url.slice(0, url.indexOf(':') + 1);
  const groups = groupUrls(links.map(({ key }) => key));
  const templates = new Map(groups.flatMap(({ template, members }) => members.map((key) => [key, template])));
  return ({ key }) => templates.get(key) ?? key;
}

/** Returns the groups with the largest first. */
export function groupLinks<Link extends CountedLink>(links: Link[], by: Grouping): [name: string, links: Link[]][] {
  return [...groupBy(links, namerOf(links, by))].sort(([, a], [, b]) => b.length - a.length);
}
