import { groupUrls } from '../../urls/dedupe/index.ts';
import { type CountedLink, domainOf } from './link.ts';

export type Grouping = 'domain' | 'template';

function namerOf(links: CountedLink[], by: Grouping): (link: CountedLink) => string {
  if (by === 'domain') return ({ url }) => domainOf(url) ?? url.slice(0, url.indexOf(':') + 1);
  const groups = groupUrls(links.map(({ key }) => key));
  const templates = new Map(groups.flatMap(({ template, members }) => members.map((key) => [key, template])));
  return ({ key }) => templates.get(key) ?? key;
}

/** The largest group first. */
export function groupLinks<Link extends CountedLink>(links: Link[], by: Grouping): [name: string, links: Link[]][] {
  const nameOf = namerOf(links, by);
  const groups = new Map<string, Link[]>();
  for (const link of links) {
    const name = nameOf(link);
    if (!groups.get(name)?.push(link)) groups.set(name, [link]);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}
