import { anchorNameOf, needsAnchor } from '../../model/anchors.ts';
import type { Store } from '../../model/tables.ts';
import { findView, VISITOR_RENDER } from '../../model/views.ts';
import { is, loadLinkGraph } from '../../profile/link-graph.ts';
import { loadLinks } from '../../profile/links.ts';
import { loadTargets } from '../../profile/targets.ts';
import { decodePercent } from '../../urls/web-url.ts';
import type { Planner } from '../audit.ts';
import { lacksAnchor } from './anchors.ts';
import { ScriptGroup } from './script-group.ts';

/** The anchors that links name and pages lack, by page. */
async function missingAnchors(store: Store): Promise<Map<number, Set<string>>> {
  const graph = await loadLinkGraph(store, { sitemaps: false });
  const pages = new Map<number, Set<string>>();
  for await (const lists of loadLinks(
    store,
    [...graph.flags.keys()].filter((id) => is(graph, id, 'mayLackAnchor')),
  )) {
    const links = lists.flatMap((list) => list.links.filter(({ fragment }) => needsAnchor(fragment)));
    const targets = await loadTargets(store, await store.get('visits', [...new Set(links.map(({ url }) => url))]));
    for (const { url, fragment } of links) {
      const target = targets.get(url);
      if (!target || !lacksAnchor(target, fragment)) continue;
      const names = pages.get(target.end.id) ?? new Set<string>();
      pages.set(target.end.id, names.add(decodePercent(anchorNameOf(fragment))));
    }
  }
  return pages;
}

/** A script may add a missing anchor, so pages that lack one are rendered first, or others for them. */
export function planRenders(): Planner {
  let missing = new Map<number, Set<string>>();
  let checkedBefore = -1;
  let groups = new Map<string, ScriptGroup>();
  return {
    async begin({ state, store }) {
      if (state.browser && state.counts.checked !== checkedBefore) missing = await missingAnchors(store);
      checkedBefore = state.counts.checked;
      groups = new Map();
    },
    page(record, site) {
      const { id, url, visit, views } = record;
      const names = missing.get(id);
      const isRendered = findView(views, VISITOR_RENDER) !== undefined;
      if (!(names || isRendered) || !visit.page?.hasScripts || !site.state.browser || !site.inScope(url)) return;
      const scripts = visit.page.digest?.scripts.join() ?? '';
      const group = groups.get(scripts) ?? new ScriptGroup();
      groups.set(scripts, group);
      if (isRendered) group.addRendered(visit.page.scriptedAnchors);
      if (names) group.addLacking(record, names);
      return undefined;
    },
    end(plan) {
      for (const group of groups.values()) for (const page of group.pagesToRender()) plan.view(page, VISITOR_RENDER);
    },
  };
}
