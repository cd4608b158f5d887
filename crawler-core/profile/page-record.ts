import type { Content } from '../model/facts.ts';
import { loadCrawl } from '../model/stored-crawl.ts';
import { type Answered, byId, type Store, scan, type Visit } from '../model/tables.ts';
import { Families } from '../model/trap-families.ts';
import { findView, type StoredView, VISITOR_RENDER, type ViewResult } from '../model/views.ts';
import { endingAt, hopsOf, loadTargets, redirectOf, type Target } from './targets.ts';

/** All that is stored about one URL that answered. */
export interface PageRecord {
  id: number;
  url: string;
  visit: Visit & Answered;
  target: Target;
  /** The page that this URL itself was served, even if that page redirects. */
  content: Content | undefined;
  /** The further requests for this URL, as other audiences or in a browser. */
  views: StoredView[];
  /** The page as it was served, after HTTP and meta redirects but before any script ran. */
  served: StoredView;
  /** What an ordinary visitor ends up seeing: after every redirect, and rendered where that was done. */
  shown: StoredView;
}

/** Each holds a page's text. So few are gone before the garbage collector has to move them. */
export const RECORDS_AT_ONCE = 32;

export const isTested = (view: ViewResult | undefined): view is StoredView => view !== undefined && !view.untested;

/** The visitor's render, if it stayed on the page. */
export function renderOf(views: StoredView[]): StoredView | undefined {
  const render = findView(views, VISITOR_RENDER);
  return isTested(render) && render.content ? render : undefined;
}

/** Cuts the redirect chain at its first script redirect. */
const servedPart = (target: Target): Target =>
  endingAt(
    target,
    target.chain.findIndex((visit) => redirectOf(visit)?.via === 'script'),
  );

export async function loadPageRecords(store: Store, visits: Visit[]): Promise<PageRecord[]> {
  const targets = [...(await loadTargets(store, visits)).values()].filter(({ loops }) => !loops);
  const ids = [...new Set(targets.flatMap((target) => target.chain.map(({ id }) => id)))];
  const contents = byId(await store.get('contents', ids));
  const views = byId(await store.get('looks', ids));

  const asView = (target: Target, at: number): StoredView => {
    const { end } = target;
    const cached = end.outcome === 'answered' && end.cached;
    const content = end.url === target.finalUrl ? contents.get(end.id)?.content : undefined;
    return { audience: 'visitor', round: -1, at, hops: hopsOf(target), content, cached };
  };

  return targets.flatMap((target) => {
    const [visit] = target.chain;
    if (visit?.outcome !== 'answered') return [];
    const served = asView(servedPart(target), visit.at);
    const fetched = asView(target, visit.at);
    const render = renderOf(views.get(target.end.id)?.looks ?? []);
    const shown = render ? { ...render, hops: fetched.hops } : fetched;
    const own = (views.get(visit.id)?.looks ?? []).map((view) =>
      view.same ? { ...view, content: served.content, found: visit.found } : view,
    );
    return {
      id: visit.id,
      url: visit.url,
      visit,
      target,
      content: contents.get(visit.id)?.content,
      views: own,
      served,
      shown,
    };
  });
}

/** Yields every URL that answered with a page, a redirect or an error. Markdown, traps and the site's tools are left out. */
export async function* scanPageRecords(store: Store): AsyncGenerator<PageRecord> {
  const { state, scope } = await loadCrawl(store);
  const families = new Families(state.traps, scope);
  for await (const visits of scan(store, 'visits', RECORDS_AT_ONCE)) {
    const mayBePage = (visit: Visit): boolean =>
      visit.outcome === 'answered' &&
      !visit.unjudged &&
      (visit.page ? !visit.page.isMarkdown : visit.status >= 300) &&
      !families.isInsideTrap(visit);
    yield* await loadPageRecords(store, visits.filter(mayBePage));
  }
}
