/** Marks the answers that look like pages, and are known to stand in for others only because several URLs give them. */
import type { Context } from '../../crawl/context.ts';
import { isSameSize } from '../../crawl/sight/summary.ts';
import type { Obstacle } from '../../model/report.ts';
import { isLoginUrl } from '../../model/sight.ts';
import { type Answered, BATCH, scan, type Visit } from '../../model/tables.ts';
import { compareText } from '../../util/compare-text.ts';
import { groupBy } from '../../util/group-by.ts';

type PageVisit = Visit & Answered;

/** A notice's own style sheet and pictures may answer with the notice too, and so count as pages. */
const MAX_NOTICE_COPIES = 10;

const pathOf = ({ url }: PageVisit): string => url.replace(/(\/|(\/index)?\.(html?|php))?(\?.*)?$/s, '');

/** A site whose only page is a notice, and which serves that notice for its sitemap too, is closed or down. */
async function outagesAmong(visits: PageVisit[], { ports, state }: Context): Promise<PageVisit[]> {
  const sizes = (await ports.store.list('sitemaps', BATCH)).flatMap(({ pageSize }) => pageSize ?? []);
  const notices = visits.filter(
    ({ page, size }) => page?.bare === 'notice' && sizes.some((each) => isSameSize(each, size)),
  );
  const isAll = notices.length === state.counts.pages && new Set(notices.map(({ page }) => page?.title)).size === 1;
  return isAll && notices.length <= MAX_NOTICE_COPIES ? notices : [];
}

/** One message that runs a script and leads nowhere, in the place of several pages, is a wall. */
function wallsAmong(visits: PageVisit[], hasBrowser: boolean): PageVisit[] {
  // A shell is left to the browser, if there is one.
  const suspects = visits.filter(
    ({ page }) => page?.mayBeWall !== undefined && page.bare && !(page.bare === 'shell' && hasBrowser),
  );
  const groups = [...groupBy(suspects, ({ page }) => page?.mayBeWall).values()];
  return groups.filter((group) => new Set(group.map(pathOf)).size > 1).flat();
}

/** Of the pages that show one login form, returns those that are not the login page itself. */
function behindLogin(pages: PageVisit[], isSignedIn: boolean): PageVisit[] {
  const others = pages
    .filter(({ url }) => !isLoginUrl(url))
    .sort((a, b) => a.depth - b.depth || compareText(a.url, b.url));
  const [first] = others;
  if (!first || (isSignedIn && first.depth === 0)) return others;
  const isReal = (page: PageVisit): boolean => others.length === pages.length && pathOf(page) === pathOf(first);
  // Forms that share a title but not their size are different pages, such as a copy of another site's login.
  const hasTwin = (page: PageVisit): boolean =>
    pages.some((other) => isSameSize(other.size, page.size) && pathOf(other) !== pathOf(page));
  return others.filter((page) => !isReal(page) && hasTwin(page));
}

function loginsAmong(visits: PageVisit[], isSignedIn: boolean): PageVisit[] {
  const forms = visits.filter(({ page }) => page?.isLogin);
  return [...groupBy(forms, ({ page }) => page?.title).values()].flatMap((pages) => behindLogin(pages, isSignedIn));
}

export async function markStandIns(context: Context): Promise<void> {
  const { ports, buffer, scope, state } = context;
  if (state.counts.pages > MAX_NOTICE_COPIES && !state.hasLoginForms && !state.mayHaveWalls) return;
  const suspects: PageVisit[] = [];
  for await (const visits of scan(ports.store, 'visits')) {
    for (const visit of visits.filter((each) => each.outcome === 'answered'))
      if ((visit.page?.bare || visit.page?.isLogin) && !visit.redirect && scope.contains(visit.url))
        suspects.push(visit);
  }
  const mark = (visits: PageVisit[], standIn: Obstacle): void => {
    for (const visit of visits) if (!visit.standIn) buffer.put('visits', { ...visit, standIn });
  };
  mark(await outagesAmong(suspects, context), 'outage');
  mark(wallsAmong(suspects, state.browser), 'wall');
  mark(loginsAmong(suspects, ports.credentials !== undefined), 'login');
  await buffer.settle();
}
