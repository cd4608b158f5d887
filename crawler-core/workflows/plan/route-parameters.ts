/**
 * A link such as `#/guide?id=setup` is first taken for a heading of `#/guide`. If that route has no such heading, the
 * link itself is rendered. Where it shows another page than the route does, the route's links become pages of their own.
 */
import type { Plan } from '../../audits/audit.ts';
import { hasAnchor, lacksAnchor } from '../../audits/broken-fragment/anchors.ts';
import type { Context } from '../../crawl/context.ts';
import type { Admission } from '../../crawl/frontier/admission.ts';
import type { Content } from '../../model/facts.ts';
import { packLinks } from '../../model/packed-links.ts';
import { STARTS, type Store } from '../../model/tables.ts';
import { findView, VISITOR_RENDER } from '../../model/views.ts';
import { is, loadLinkGraph } from '../../profile/link-graph.ts';
import { loadLinks, type StoredLink } from '../../profile/links.ts';
import { isTested, loadPageRecords, type PageRecord } from '../../profile/page-record.ts';
import { routeHeadingIn } from '../../urls/shapes/route-heading.ts';
import { originOf, splitFragment } from '../../urls/web-url.ts';
import { compareText } from '../../util/compare-text.ts';

/** More than one, since a link to a missing record may show what the bare route shows. */
const PROBES_PER_ROUTE = 3;

const isByParameter = ({ fragment }: StoredLink): boolean => routeHeadingIn(fragment)?.isParameter === true;
const urlAsLinked = (route: string, fragment: string): string => `${splitFragment(route)[0]}#${fragment}`;

/** Without menus, which mark the current heading, and without numbers, which may be a clock's. */
const mainTextOf = (content: Content | undefined): string | undefined =>
  content?.blocks.flatMap(([text, role]) => (role === 'chrome' ? [] : text.replace(/\d/g, ''))).join('\n');

/** The fragments that these pages' links name by a parameter, by the id of their route. */
async function fragmentsByRoute(store: Store, pages: number[]): Promise<Map<number, Set<string>>> {
  const fragments = new Map<number, Set<string>>();
  for await (const lists of loadLinks(store, pages)) {
    for (const { url, fragment } of lists.flatMap(({ links }) => links.filter(isByParameter)))
      fragments.set(url, (fragments.get(url) ?? new Set<string>()).add(fragment));
  }
  return fragments;
}

/** Asks for the probes that can tell, and is false until they have answered. */
async function selectsPages(store: Store, route: PageRecord, fragments: string[], plan: Plan): Promise<boolean> {
  const { id, url, visit, target, views, shown } = route;
  if (!isTested(findView(views, VISITOR_RENDER))) return false;
  const ownHeadings = (await fragmentsByRoute(store, [id])).get(id) ?? [];
  if ([...ownHeadings].some((fragment) => hasAnchor(visit, fragment))) return false;
  const missing = fragments.filter((fragment) => lacksAnchor(target, fragment)).sort(compareText);
  const probes = missing
    .slice(0, PROBES_PER_ROUTE)
    .map((fragment) => urlAsLinked(url, fragment))
    .map((linked) => plan.probe(`heading ${linked}`, linked, VISITOR_RENDER));
  return probes.some((probe) => probe && mainTextOf(probe.content) !== mainTextOf(shown.content));
}

export async function settleRouteParameters(context: Context, admission: Admission, plan: Plan): Promise<void> {
  const { state, ports, buffer } = context;
  const { store } = ports;
  if (!state.hasRouteParameters) return;
  const graph = await loadLinkGraph(store, { sitemaps: false });
  const pages = [...graph.flags.keys()].filter((id) => is(graph, id, 'mayLackAnchor'));
  const selectors = new Map<number, string>();
  for (const [id, fragments] of await fragmentsByRoute(store, pages)) {
    const [route] = await loadPageRecords(store, await store.get('visits', [id]));
    if (route && (await selectsPages(store, route, [...fragments], plan))) selectors.set(id, route.url);
  }

  const affected = pages.filter((id) => graph.links.of(id).some((target) => selectors.has(target)));
  for await (const lists of loadLinks(store, affected)) {
    for (const { id, url: page, links } of lists) {
      const discovery =
        id === STARTS
          ? { depth: 0, hops: 0, start: true }
          : { depth: Math.max(0, graph.depth[id] ?? 0) + 1, hops: 0, referrer: originOf(page) };
      for (const link of links.filter(isByParameter)) {
        const route = selectors.get(link.url);
        if (!route) continue;
        const url = urlAsLinked(route, link.fragment);
        await buffer.recall([url]);
        link.fragment = '';
        link.url = admission.visit({ ...link, url }, discovery);
      }
      const packed = packLinks(links);
      buffer.putLinks(id, page, packed, packed.urls);
    }
  }
}
