import { unpackLinks } from '../model/packed-links.ts';
import type { Mention } from '../model/report.ts';
import { STARTS, type Store, scan } from '../model/tables.ts';
import { loadLinkGraph } from '../profile/link-graph.ts';
import { loadLinks, type PageLinks } from '../profile/links.ts';
import { matchesPattern } from '../urls/scope/pattern.ts';
import { splitFragment } from '../urls/web-url.ts';

/** Yields every link to a URL or pattern, directly or through redirects. A `#fragment` must match too, if given. */
export async function* linksTo(store: Store, sought: string): AsyncGenerator<Mention & { url: string }> {
  const [address, anchor] = splitFragment(sought);
  const patterns = [address, `${address}/`, ...(URL.canParse(address) ? [new URL(address).href] : [])];
  const graph = await loadLinkGraph(store);
  const matches = new Set<number>();
  for await (const visits of scan(store, 'visits')) {
    for (const { id, url } of visits)
      if (url === sought || patterns.some((pattern) => matchesPattern(url, pattern))) matches.add(id);
  }
  const ids = [...graph.depth.keys()];
  const targets = await store.get(
    'visits',
    ids.filter((id) => matches.has(id) || matches.has(graph.end[id] ?? 0)),
  );
  const urls = new Map(targets.map(({ id, url }) => [id, url]));

  const mentionsIn = ({ url: page, links }: PageLinks): (Mention & { url: string })[] =>
    links
      .filter(({ url, fragment }) => urls.has(url) && (!anchor || fragment === anchor || urls.get(url) === sought))
      .map(({ url, fragment, line, text, element }) => ({
        page,
        line,
        text,
        element,
        url: urls.get(url) + (fragment && `#${fragment}`),
      }));
  const pages = ids.filter(
    (id) => id !== STARTS && graph.depth[id] !== -1 && graph.links.of(id).some((target) => urls.has(target)),
  );
  for await (const lists of loadLinks(store, pages)) yield* lists.flatMap(mentionsIn);
  for await (const sitemaps of scan(store, 'sitemaps', 1)) {
    for (const { id, url, targets, details } of sitemaps)
      yield* mentionsIn({ id, url, links: unpackLinks(targets, details) });
  }
}
