/** What became of the URLs that pages name as their canonical or as an edition. */
import { isSuccess } from '../../model/head.ts';
import { isInFolder } from '../../model/options.ts';
import type { Answered, Store, Visit } from '../../model/tables.ts';
import { loadTargets, obstacleOf, redirectOf, type Target } from '../../profile/targets.ts';

/** By URL, for those that the crawl came upon. */
export async function loadTargetsAt(store: Store, urls: string[]): Promise<Map<string, Target>> {
  const seen = await store.get('seen', [...new Set(urls)]);
  const visits = await store.get('visits', [...new Set(seen.map(({ urlId }) => urlId))]);
  return new Map(Array.from((await loadTargets(store, visits)).values(), (target) => [target.url, target]));
}

/** Whether the URL leads elsewhere. A redirect to a dead end, a login or a wall is another kind's fault. */
export function hasMoved(target: Target): boolean {
  const { url, end, finalUrl, loops } = target;
  if (finalUrl === url || loops || end.outcome !== 'answered') return false;
  // Some hosts add a folder's slash by a redirect and some do not, and the files cannot tell which.
  if (isInFolder(url) && finalUrl === `${url}/`) return false;
  return redirectOf(end) !== undefined || (isSuccess(end.status) && (obstacleOf(target) ?? 'scripts') === 'scripts');
}

/** The page at this very URL, if it was seen. */
export function pageAt(target: Target | undefined): (Visit & Answered) | undefined {
  if (!target || target.finalUrl !== target.url || target.loops || obstacleOf(target)) return undefined;
  return target.end.outcome === 'answered' && target.end.page ? target.end : undefined;
}
