import { needsAnchor } from '../../model/anchors.ts';
import type { Store } from '../../model/tables.ts';
import { is, loadLinkGraph } from '../../profile/link-graph.ts';
import { loadLinks } from '../../profile/links.ts';
import { loadTargets } from '../../profile/targets.ts';
import type { Planner } from '../audit.ts';
import { lacksAnchor } from './anchors.ts';

/** The pages that lack an anchor which some link names. A script may add it, so they are rendered first. */
async function pagesLackingAnchors(store: Store): Promise<Set<number>> {
  const graph = await loadLinkGraph(store, { sitemaps: false });
  const pages = new Set<number>();
  for await (const lists of loadLinks(
    store,
    [...graph.flags.keys()].filter((id) => is(graph, id, 'mayLackAnchor')),
  )) {
    const links = lists.flatMap((list) => list.links.filter(({ fragment }) => needsAnchor(fragment)));
    const targets = await loadTargets(store, await store.get('visits', [...new Set(links.map(({ url }) => url))]));
    for (const { url, fragment } of links) {
      const target = targets.get(url);
      if (target && lacksAnchor(target, fragment)) pages.add(target.end.id);
    }
  }
  return pages;
}

export function planRenders(): Planner {
  let lacking = new Set<number>();
  let checkedBefore = -1;
  return {
    async begin({ state, store }) {
      if (state.browser && state.counts.checked !== checkedBefore) lacking = await pagesLackingAnchors(store);
      checkedBefore = state.counts.checked;
    },
    page: ({ id, visit }) => (lacking.has(id) && visit.page?.hasScripts ? { renderFor: [] } : undefined),
  };
}
