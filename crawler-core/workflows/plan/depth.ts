import type { Context } from '../../crawl/context.ts';
import type { Admission } from '../../crawl/frontier/admission.ts';
import { scan } from '../../model/tables.ts';
import { loadLinkGraph } from '../../profile/link-graph.ts';

/**
 * The crawl may reach a page by a long path before a short one. This admits the links that are within the depth limit
 * after all.
 */
export async function admitShortcuts({ options, ports, buffer }: Context, admission: Admission): Promise<void> {
  if (options.maxDepth === null) return;
  const graph = await loadLinkGraph(ports.store, { sitemaps: false });
  for await (const visits of scan(ports.store, 'visits')) {
    for (const visit of visits) {
      const depth = graph.depth[visit.id] ?? -1;
      if (visit.outcome !== 'skipped' || visit.reason !== 'max-depth' || depth < 0 || depth > options.maxDepth)
        continue;
      await buffer.recall([visit.url]);
      admission.visit(visit, { depth, hops: 0 });
    }
  }
}
