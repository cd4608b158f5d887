/** Turns the final answers of visits into stored rows and new tasks. Calls must not overlap. */
import { isSuccess } from '../../model/head.ts';
import { keepsContent } from '../../model/options.ts';
import { type Link, linksOf, NO_LINKS, type PackedLinks, packLinks } from '../../model/packed-links.ts';
import type { Head } from '../../model/ports.ts';
import type { SkipReason } from '../../model/skip-reasons.ts';
import { type Answered, batches, type Redirect, STARTS } from '../../model/tables.ts';
import type { VisitTask } from '../../model/task.ts';
import { staysOnSite } from '../../urls/scope/index.ts';
import { hostOf, originOf, splitFragment } from '../../urls/web-url.ts';
import { readsLinksAt } from '../context.ts';
import { isCacheHit, validatorsOf } from '../fetch/caching.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';
import type { RedirectTarget } from '../fetch/redirects.ts';
import type { RunningCrawl } from '../running-crawl.ts';
import { queueSitemaps } from './sitemap-recorder.ts';
import { keepUnchanged, replaceStored } from './stored-copy.ts';

/** A long list is stored a batch at a time. Its link list comes last, so a crawl that lacks that begins here again. */
export async function admitStartUrls(crawl: RunningCrawl): Promise<void> {
  const { options, buffer } = crawl;
  if (await buffer.read('links', STARTS)) return;
  const asLink = (start: string): Link => {
    const [url, fragment] = splitFragment(start);
    const link: Link = { url, fragment, text: '', line: 0, element: '', role: 'page' };
    return options.mode === 'crawl' ? crawl.admission.retargetLink(link) : crawl.admission.retarget(link);
  };
  const links = packLinks(options.startUrls.map(asLink));
  const targets: number[] = [];
  for (const urls of batches(links.urls)) {
    if (targets.length > 0) await buffer.flush();
    await buffer.recall(urls);
    for (const url of urls)
      targets.push(crawl.admission.visit({ url }, { depth: 0, hops: 0, start: !options.foundOn }));
  }
  buffer.putLinks(STARTS, '', links, targets);
}

export function recordSkippedVisit(task: VisitTask, reason: SkipReason, crawl: RunningCrawl): void {
  const { buffer } = crawl;
  buffer.put('visits', { id: task.urlId, url: task.url, outcome: 'skipped', reason });
  if (task.stored) buffer.deleteParsed(task.urlId);
  crawl.queue.finish(task);
}

/** Whether the answer is an HTML page whose links are followed. */
export function isFollowedPage(task: VisitTask, result: FetchResult, crawl: RunningCrawl): boolean {
  return result.facts?.page !== undefined && isFollowedContent(task, result, crawl);
}

export async function recordVisit(task: VisitTask, result: FetchResult, crawl: RunningCrawl): Promise<void> {
  const { buffer, state, options, scope } = crawl;
  const { reply, status } = result;
  if (reply.kind === 'guarded') return recordSkippedVisit(task, 'private-address', crawl);

  const unchanged = task.stored && status === 304 ? await keepUnchanged(task, result, crawl) : undefined;
  const isPage = unchanged
    ? unchanged.page !== undefined && scope.follows(task.url)
    : isFollowedPage(task, result, crawl);
  // Sitemaps are queued first, so that the host is held before any of the page's links can be leased.
  if (isPage && options.mode === 'crawl') await queueSitemaps(task.url, crawl);
  if (!unchanged) {
    const history = task.stored && (await replaceStored(task, result, crawl));
    const key = { id: task.urlId, url: task.url, isConfirmed: task.again };
    if (reply.kind === 'failure') buffer.put('visits', { ...key, outcome: 'failed', cause: reply.cause });
    else buffer.put('visits', Object.assign(await recordBody(task, result, reply, crawl), key, { history }));
  }
  crawl.queue.finish(task);

  state.counts.checked++;
  if ((status ?? 400) >= 400) state.counts.failed++;
  if (!isPage) return;
  state.counts.pages++;
  // At least one page is rendered for each script.
  if (state.browser && result.facts?.page?.hasScripts) crawl.ports.renderer?.prepare?.();
  if (result.facts?.page?.isLogin) state.hasLoginForms = true;
  if (result.facts?.page?.mayBeWall !== undefined) state.mayHaveWalls = true;
  if (options.maxPagesPerHost) state.pagesByHost[hostOf(task.url)] = (state.pagesByHost[hostOf(task.url)] ?? 0) + 1;
}

/** Stores an answer's content and links, and admits where they lead. */
async function recordBody(task: VisitTask, result: FetchResult, head: Head, crawl: RunningCrawl): Promise<Answered> {
  const { buffer, options, topic } = crawl;
  const { facts, redirect } = result;
  const status = result.status ?? 0;
  const { page, content } = (isSuccess(status) ? facts : undefined) ?? {};
  const cut = whyIncomplete(task, result, crawl);
  const mayFollow = readsLinksAt(task.url, crawl) && cut !== 'robots-unavailable' && page?.bare !== 'gate';
  const followed = mayFollow && isFollowedContent(task, result, crawl);
  const links = followed ? linksToFollow(task, result, crawl) : NO_LINKS;
  await buffer.recall(redirect ? [...links.urls, redirect.url] : links.urls);
  if (task.tool) await buffer.recall([task.url]);
  const isWeighed = followed && page !== undefined && !redirect;
  const novelty = isWeighed ? crawl.traps.weighPage(task, content, links) : undefined;
  const { sampleOf, isTool } = isWeighed
    ? crawl.tools.weighPage(task, page, content, links)
    : crawl.tools.weighOther(task, result);
  const relevance = content && topic?.scorePage(content);

  const answered: Answered = {
    outcome: 'answered',
    status,
    contentType: result.mediaType,
    at: result.startedAt,
    ms: Math.round(result.ms),
    size: result.size,
    validators: isSuccess(status) ? validatorsOf(head) : undefined,
    relevance,
    found: facts?.found,
    hosts: facts?.hosts,
    depth: task.depth,
    cached: isCacheHit(head.headers) || undefined,
    challenged: result.challenged || undefined,
    isError: result.isError,
    cut,
    page,
    disallowed: (page && crawl.robots.closesToSearch(task.url)) || undefined,
    hiders: facts?.hiders,
    brought: novelty?.brought,
    sampleOf,
    isTool,
    redirect: redirect && followRedirect(task, redirect, result, crawl),
  };
  if (content && keepsContent(options)) buffer.put('contents', { id: task.urlId, content });
  if (links.urls.length > 0) {
    const discovery = { depth: task.depth + 1, hops: 0, referrer: originOf(task.url) };
    const marker = page && crawl.tools.markerFor({ id: task.urlId, url: task.url, page, sampleOf, isTool });
    const targets = crawl.admission.links(links, discovery, {
      noveltyFor: novelty?.noveltyFor,
      marker,
      relevance,
      offTopic: task.offTopic,
    });
    buffer.putLinks(task.urlId, task.url, links, targets);
  }
  return answered;
}

function linksToFollow({ asset, url }: VisitTask, { facts, redirect }: FetchResult, crawl: RunningCrawl): PackedLinks {
  const links = crawl.admission.retargetAll(facts?.links ?? NO_LINKS);
  // A page served for an image may name that image again with a new token, and so on without end.
  if (asset && facts?.page && !redirect && url.includes('?'))
    return packLinks(linksOf(links).filter((link) => link.role !== 'asset' || !link.url.includes('?')));
  // A refresh that counts as a redirect is not a link as well.
  return redirect ? packLinks(linksOf(links).filter(({ element }) => element !== 'meta')) : links;
}

function whyIncomplete({ url }: VisitTask, { reply, facts }: FetchResult, crawl: RunningCrawl): SkipReason | undefined {
  const { options, robots } = crawl;
  if (reply.kind !== 'answer' || !isSuccess(reply.status)) return undefined;
  if (reply.cut === 'encoding') return 'unknown-encoding';
  if (!facts) return undefined;
  if (!options.ignoreRobots && robots.isUnavailable(url)) return 'robots-unavailable';
  if (reply.cut === 'broken') return 'broke-off';
  return reply.cut || facts.unreadable ? 'cut-short' : undefined;
}

function isFollowedContent(task: VisitTask, { status, challenged }: FetchResult, crawl: RunningCrawl): boolean {
  return isSuccess(status ?? 0) && !challenged && crawl.scope.follows(task.url);
}

/** Widens the scope to the start URL's folder on the origin that it redirects to. */
function addLanding(from: string, to: string, { scope, state }: RunningCrawl): void {
  const landing = originOf(to) + new URL(from).pathname;
  if (!scope.contains(from) || originOf(landing) === originOf(from) || state.landings.includes(landing)) return;
  if (!scope.isRoot(hostOf(landing))) scope.add(landing);
  state.landings.push(landing);
}

function followRedirect(
  task: VisitTask,
  target: RedirectTarget,
  { cookies, reply }: FetchResult,
  crawl: RunningCrawl,
): Redirect {
  const { url, via, delaySeconds, fragment } = target;
  const { depth, referrer, asset, lead, tool, offTopic, repeats } = task;
  const start = task.start && staysOnSite(task.url, url);
  if (start) addLanding(task.url, url, crawl);
  const expectedRelevance = offTopic === undefined ? undefined : 1 - task.priority;
  const discovery = { depth, referrer, asset, lead, tool, offTopic, expectedRelevance, start, hops: task.hops + 1 };
  const to = crawl.admission.visit(target, discovery);
  const setsCookie = reply.kind === 'answer' && reply.setCookies.length > 0;
  return { to, url, via, delaySeconds, ownFragment: fragment !== '', cookies, setsCookie, repeats };
}
