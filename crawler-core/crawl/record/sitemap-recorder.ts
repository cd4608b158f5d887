/** Finds a site's sitemaps, and admits what they list. Calls must not overlap. */

import { type Link, linksOf, NO_LINKS, packLinks } from '../../model/packed-links.ts';
import type { SkipReason } from '../../model/skip-reasons.ts';
import { type SeenUrl, sitemapKey } from '../../model/tables.ts';
import type { SitemapTask } from '../../model/task.ts';
import { resolverFor } from '../../urls/resolve.ts';
import { hostOf, isWebUrl, originOf } from '../../urls/web-url.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';
import type { RunningCrawl } from '../running-crawl.ts';

/** Call it at an origin's first page, by when the start URL's redirects have settled the scope. */
export async function queueSitemaps(pageUrl: string, crawl: RunningCrawl): Promise<void> {
  const { robots, buffer, scope, options, admission } = crawl;
  const origin = originOf(pageUrl);
  if (crawl.originsWithSitemapsQueued.has(origin) || !scope.contains(pageUrl)) return;
  crawl.originsWithSitemapsQueued.add(origin);
  if (!options.ignoreRobots && robots.isUnavailable(pageUrl)) return;
  const targets = [...robots.sitemaps(origin), '/sitemap.xml']
    .flatMap((href) => resolverFor(`${origin}/`)(href) ?? [])
    .map((target) => admission.retarget(target));
  await buffer.recall(targets.map(({ url }) => url));
  for (const target of targets) {
    const guessed = target === targets.at(-1);
    admission.sitemap(target, { holds: hostOf(pageUrl), hops: 0, nesting: 0, guessed });
  }
}

const isKnownToVisitors = (seen: SeenUrl | undefined): boolean =>
  seen?.asked.includes('visit') === true && !seen.isForRobots;

export async function recordSitemap(
  task: SitemapTask,
  { facts, redirect, reply, status, mediaType, size }: FetchResult,
  crawl: RunningCrawl,
): Promise<void> {
  const { buffer, scope, state, robots, admission } = crawl;
  const entries = admission.retargetAll(facts?.links ?? NO_LINKS, (entry) => admission.retarget(entry));
  await buffer.recall(redirect ? [redirect.url] : entries.urls);
  crawl.queue.finish(task);
  const { holds, nesting, guessed, asRobot } = task;
  if (redirect) return admission.sitemap(redirect, { holds, nesting, guessed, asRobot, hops: task.hops + 1 });

  const listed: Link[] = [];
  let problem: SkipReason | undefined;
  for (const entry of linksOf(entries)) {
    if (entry.role === 'sitemap') admission.sitemap(entry, { holds, asRobot, nesting: nesting + 1, hops: 0 });
    // In a robot's copy, only the URLs that visitors were not shown matter.
    else if (asRobot && isKnownToVisitors(buffer.seen(entry.url))) continue;
    else if (entry.malformed || (isWebUrl(entry.url) && scope.contains(entry.url))) listed.push(entry);
    // Editions often live on other domains.
    else if (entry.role === 'edition') continue;
    else if (!isWebUrl(entry.url) || !scope.audits(hostOf(entry.url))) problem = 'sitemap-outside';
  }
  const unreadable = !facts || facts.unreadable || (reply.kind === 'answer' && reply.cut);
  if (unreadable && (!guessed || entries.urls.length > 0)) problem = 'sitemap-unreadable';

  const links = packLinks(listed);
  const targets = admission.links(links, { depth: 1, hops: 0, listed: true, referrer: originOf(task.url) });
  const isDisallowed = (url = ''): boolean => isWebUrl(url) && robots.closesToSearch(url);
  buffer.put('sitemaps', {
    id: sitemapKey(task.urlId, asRobot),
    url: task.url,
    targets,
    uses: links.uses,
    anchors: [],
    details: links.details,
    disallowed: targets.filter((_, index) => isDisallowed(links.urls[index])),
    editions: asRobot ? undefined : facts?.editions,
    problem: asRobot ? undefined : problem,
    pageSize: status === 200 && mediaType === 'text/html' && unreadable ? size : undefined,
  });
  state.counts.listed += targets.length;
}
