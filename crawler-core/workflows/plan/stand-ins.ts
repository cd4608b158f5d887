import type { Context } from '../../crawl/context.ts';
import { isSameSize } from '../../crawl/sight/summary.ts';
import { isLoginUrl } from '../../model/sight.ts';
import { type Answered, BATCH, scan, type Visit } from '../../model/tables.ts';
import { compareText } from '../../util/compare-text.ts';

type Page = Visit & Answered;

const pathOf = ({ url }: Page): string => url.replace(/(\/|(\/index)?\.(html?|php))?(\?.*)?$/s, '');

/** Of the pages that show one login form, those that are not the login page itself. */
function behindLogin(pages: Page[], isSignedIn: boolean): Page[] {
  const others = pages
    .filter(({ url }) => !isLoginUrl(url))
    .sort((a, b) => a.depth - b.depth || compareText(a.url, b.url));
  const [first] = others;
  if (!first || (isSignedIn && first.depth === 0)) return others;
  return others.length < pages.length ? others : others.filter((page) => pathOf(page) !== pathOf(first));
}

async function markLogins({ ports, buffer, scope, state }: Context): Promise<void> {
  if (!state.hasLoginForms) return;
  const byTitle = new Map<string, Page[]>();
  for await (const visits of scan(ports.store, 'visits')) {
    for (const visit of visits) {
      if (visit.outcome !== 'answered' || !visit.page?.isLogin || visit.redirect || !scope.contains(visit.url))
        continue;
      const pages = byTitle.get(visit.page.title) ?? [];
      byTitle.set(visit.page.title, pages);
      pages.push(visit);
    }
  }
  for (const pages of byTitle.values()) {
    for (const page of behindLogin(pages, ports.credentials !== undefined))
      if (!page.standIn) buffer.put('visits', { ...page, standIn: 'login' });
  }
}

/** One message that runs a script and leads nowhere, in the place of several pages, is a wall. */
async function markWalls({ ports, buffer, scope, state }: Context): Promise<void> {
  if (!state.mayHaveWalls) return;
  const byGist = new Map<number, Page[]>();
  for await (const visits of scan(ports.store, 'visits')) {
    for (const visit of visits) {
      if (visit.outcome !== 'answered' || visit.redirect || !scope.contains(visit.url)) continue;
      const { bare, mayBeWall: gist } = visit.page ?? {};
      // A shell is left to the browser, if there is one.
      if (gist === undefined || !bare || (bare === 'shell' && state.browser)) continue;
      const pages = byGist.get(gist) ?? [];
      byGist.set(gist, pages);
      pages.push(visit);
    }
  }
  for (const pages of byGist.values()) {
    if (new Set(pages.map(pathOf)).size < 2) continue;
    for (const page of pages) if (!page.standIn) buffer.put('visits', { ...page, standIn: 'wall' });
  }
}

/** A notice's own style sheet and pictures may answer with the notice too, and so count as pages. */
const MOST_COPIES = 10;

/** A site whose only page is a notice, and which gives that for its sitemap too, is closed or down. */
async function markLoneNotice({ ports, buffer, state, scope }: Context): Promise<void> {
  if (state.counts.pages > MOST_COPIES) return;
  const sizes = (await ports.store.list('sitemaps', BATCH)).flatMap(({ pageSize }) => pageSize ?? []);
  const notices: Page[] = [];
  for await (const visits of scan(ports.store, 'visits')) {
    for (const visit of visits) {
      if (visit.outcome !== 'answered' || visit.page?.bare !== 'notice' || visit.redirect || !scope.contains(visit.url))
        continue;
      if (sizes.some((size) => isSameSize(size, visit.size))) notices.push(visit);
    }
  }
  const isAll = notices.length === state.counts.pages && new Set(notices.map(({ page }) => page?.title)).size === 1;
  if (isAll) for (const notice of notices) buffer.put('visits', { ...notice, standIn: 'outage' });
}

/** Some answers look like pages, and are known for stand-ins only because other URLs give them too. */
export async function markStandIns(context: Context): Promise<void> {
  await markLoneNotice(context);
  await markWalls(context);
  await markLogins(context);
  await context.buffer.settle();
}
