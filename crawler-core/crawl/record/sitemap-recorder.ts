import type { Link } from '../../model/packed-links.ts';
import { linksOf, NO_LINKS, packLinks } from '../../model/packed-links.ts';
import type { SkipReason } from '../../model/skip-reasons.ts';
import type { SitemapTask } from '../../model/task.ts';
import { resolverFor } from '../../urls/resolve.ts';
import { hostOf, isWebUrl, originOf } from '../../urls/web-url.ts';
import type { Context } from '../context.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';
import type { Admission } from '../frontier/admission.ts';
import type { TaskQueue } from '../frontier/task-queue.ts';

/** Finds a site's sitemaps, and admits what they list. Calls must not overlap. */
export class SitemapRecorder {
  readonly #context: Context;
  readonly #queue: TaskQueue;
  readonly #admission: Admission;
  readonly #sought = new Set<string>();

  constructor(context: Context, queue: TaskQueue, admission: Admission) {
    this.#context = context;
    this.#queue = queue;
    this.#admission = admission;
  }

  /** Call it at an origin's first page, by when the start URL's redirects have settled the scope. */
  async seek(pageUrl: string): Promise<void> {
    const { robots, buffer, scope, options } = this.#context;
    const origin = originOf(pageUrl);
    if (this.#sought.has(origin) || !scope.contains(pageUrl)) return;
    this.#sought.add(origin);
    if (!options.ignoreRobots && robots.isUnavailable(pageUrl)) return;
    const targets = [...robots.sitemaps(origin), '/sitemap.xml']
      .flatMap((href) => resolverFor(`${origin}/`)(href) ?? [])
      .map((target) => this.#admission.retarget(target));
    await buffer.recall(targets.map(({ url }) => url));
    for (const target of targets) {
      const guessed = target === targets.at(-1);
      this.#admission.sitemap(target, { holds: hostOf(pageUrl), hops: 0, nesting: 0, guessed });
    }
  }

  async record(task: SitemapTask, { facts, redirect, reply, status, mediaType, size }: FetchResult): Promise<void> {
    const { buffer, scope, state, robots } = this.#context;
    const entries = this.#admission.retargetAll(facts?.links ?? NO_LINKS);
    await buffer.recall(redirect ? [redirect.url] : entries.urls);
    this.#queue.finish(task);
    const { holds, nesting, guessed, asRobot } = task;
    if (redirect) return this.#admission.sitemap(redirect, { holds, nesting, guessed, asRobot, hops: task.hops + 1 });

    const listed: Link[] = [];
    let problem: SkipReason | undefined;
    for (const entry of linksOf(entries)) {
      if (entry.role === 'sitemap') this.#admission.sitemap(entry, { holds, asRobot, nesting: nesting + 1, hops: 0 });
      // Only what people were not shown is news.
      else if (asRobot && buffer.seen(entry.url)?.asked.includes('visit')) continue;
      else if (entry.malformed || (isWebUrl(entry.url) && scope.contains(entry.url))) listed.push(entry);
      else if (!isWebUrl(entry.url) || !scope.audits(hostOf(entry.url))) problem = 'sitemap-outside';
    }
    const unreadable = !facts || facts.unreadable || (reply.kind === 'answer' && reply.cut);
    if (unreadable && (!guessed || entries.urls.length > 0)) problem = 'sitemap-unreadable';

    const links = packLinks(listed);
    const targets = this.#admission.links(links, { depth: 1, hops: 0, listed: true, referrer: originOf(task.url) });
    const isDisallowed = (url = ''): boolean => isWebUrl(url) && robots.refusal(url, 'Googlebot') === 'robots';
    buffer.put('sitemaps', {
      id: 2 * task.urlId + Number(asRobot === true),
      url: task.url,
      targets,
      uses: links.uses,
      anchors: [],
      details: links.details,
      disallowed: targets.filter((_, index) => isDisallowed(links.urls[index])),
      problem: asRobot ? undefined : problem,
      pageSize: status === 200 && mediaType === 'text/html' && unreadable ? size : undefined,
    });
    state.counts.listed += targets.length;
  }
}
