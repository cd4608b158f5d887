import { isSuccess } from '../../model/head.ts';
import { keepsContent } from '../../model/options.ts';
import type { Link } from '../../model/packed-links.ts';
import { linksOf, NO_LINKS, type PackedLinks, packLinks } from '../../model/packed-links.ts';
import type { SkipReason } from '../../model/skip-reasons.ts';
import { type Answered, STARTS } from '../../model/tables.ts';
import type { VisitTask } from '../../model/task.ts';
import { saysNoindex } from '../../page/noindex.ts';
import { staysOnSite } from '../../urls/scope/index.ts';
import { hostOf, originOf, splitFragment } from '../../urls/web-url.ts';
import type { Context } from '../context.ts';
import { isCacheHit, validatorsOf } from '../fetch/caching.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';
import type { Onward } from '../fetch/redirects.ts';
import type { Admission } from '../frontier/admission.ts';
import type { TaskQueue } from '../frontier/task-queue.ts';
import type { TrapWatch } from '../traps/watch.ts';
import type { SitemapRecorder } from './sitemap-recorder.ts';
import { keepUnchanged, replaceStored } from './stored-copy.ts';

/** Turns the final answers of visits into stored rows and new tasks. Calls must not overlap. */
export class VisitRecorder {
  readonly #context: Context;
  readonly #queue: TaskQueue;
  readonly #admission: Admission;
  readonly #traps: TrapWatch;
  readonly #sitemaps: SitemapRecorder;

  constructor(context: Context, queue: TaskQueue, admission: Admission, traps: TrapWatch, sitemaps: SitemapRecorder) {
    this.#context = context;
    this.#queue = queue;
    this.#admission = admission;
    this.#traps = traps;
    this.#sitemaps = sitemaps;
  }

  starts(): void {
    const { options, buffer } = this.#context;
    const asLink = (start: string): Link => {
      const [url, fragment] = splitFragment(start);
      return this.#admission.retarget({ url, fragment, text: '', line: 0, element: '', role: 'page' });
    };
    const links = packLinks(options.startUrls.map(asLink));
    const targets = links.urls.map((url) =>
      this.#admission.visit({ url }, { depth: 0, hops: 0, start: !options.foundOn }),
    );
    buffer.putLinks(STARTS, '', links, targets);
  }

  skipped(task: VisitTask, reason: SkipReason): void {
    const { buffer } = this.#context;
    buffer.put('visits', { id: task.urlId, url: task.url, outcome: 'skipped', reason });
    if (task.stored) buffer.deleteParsed(task.urlId);
    this.#queue.finish(task);
  }

  /** Whether the answer is an HTML page whose links are followed. */
  isPage(task: VisitTask, fetchResult: FetchResult): boolean {
    return fetchResult.facts?.page !== undefined && this.#isContent(task, fetchResult);
  }

  async visit(task: VisitTask, fetchResult: FetchResult): Promise<void> {
    const { buffer, state, options, scope } = this.#context;
    const { reply, status } = fetchResult;
    if (reply.kind === 'guarded') return this.skipped(task, 'private-address');

    const unchanged = task.stored && status === 304 ? await keepUnchanged(task, fetchResult, this.#context) : undefined;
    const isPage = unchanged ? unchanged.page !== undefined && scope.follows(task.url) : this.isPage(task, fetchResult);
    // First, so that the host is held before any of the page's links can be leased.
    if (isPage && options.mode === 'crawl') await this.#sitemaps.seek(task.url);
    if (!unchanged) {
      const history = task.stored && (await replaceStored(task, fetchResult, this.#context));
      const outcome =
        reply.kind === 'failure'
          ? { outcome: 'failed' as const, cause: reply.cause }
          : { ...(await this.#read(task, fetchResult, reply.headers)), history };
      buffer.put('visits', { id: task.urlId, url: task.url, isConfirmed: task.again, ...outcome });
    }
    this.#queue.finish(task);

    state.counts.checked++;
    if ((status ?? 400) >= 400) state.counts.failed++;
    if (isPage) state.counts.pages++;
    if (isPage && fetchResult.facts?.page?.isLogin) state.hasLoginForms = true;
    if (isPage && fetchResult.facts?.page?.mayBeWall !== undefined) state.mayHaveWalls = true;
    if (isPage && options.maxPagesPerHost)
      state.pagesByHost[hostOf(task.url)] = (state.pagesByHost[hostOf(task.url)] ?? 0) + 1;
  }

  /** Stores an answer's content and links, and admits where they lead. */
  async #read(task: VisitTask, fetchResult: FetchResult, headers: Record<string, string>): Promise<Answered> {
    const { buffer, options, focus } = this.#context;
    const { facts, redirect } = fetchResult;
    const status = fetchResult.status ?? 0;
    const [page, content] = isSuccess(status) ? [facts?.page, facts?.content] : [];
    const cut = this.#cutOf(task, fetchResult);
    const mayFollow = options.mode === 'crawl' && cut !== 'robots-unavailable' && page?.bare !== 'gate';
    const followed = mayFollow && this.#isContent(task, fetchResult);
    const links = followed ? this.#linksOf(task, fetchResult) : NO_LINKS;
    await buffer.recall(redirect ? [...links.urls, redirect.url] : links.urls);
    const reading = followed && page && !redirect ? this.#traps.read(task, content, links) : undefined;
    const relevance = content && focus?.topic.ofPage(content);

    const answered: Answered = {
      outcome: 'answered',
      status,
      contentType: fetchResult.mediaType,
      at: fetchResult.startedAt,
      ms: Math.round(fetchResult.ms),
      size: fetchResult.size,
      validators: isSuccess(status) ? validatorsOf(headers) : undefined,
      relevance,
      found: facts?.found,
      hosts: facts?.hosts,
      depth: task.depth,
      cached: isCacheHit(headers) || undefined,
      challenged: fetchResult.challenged || undefined,
      cut,
      page: page && saysNoindex(headers['x-robots-tag']) ? { ...page, noindex: true } : page,
      hiders: facts?.hiders,
      brought: reading?.brought,
      redirect: redirect && this.#follow(task, redirect, fetchResult),
    };
    if (content && keepsContent(options)) buffer.put('contents', { id: task.urlId, content });
    if (links.urls.length > 0) {
      const route = { depth: task.depth + 1, hops: 0, referrer: originOf(task.url) };
      const targets = this.#admission.links(links, route, { ...reading, relevance, offTopic: task.offTopic });
      buffer.putLinks(task.urlId, task.url, links, targets);
    }
    return answered;
  }

  #linksOf({ asset, url }: VisitTask, { facts, redirect }: FetchResult): PackedLinks {
    const links = this.#admission.retargetAll(facts?.links ?? NO_LINKS);
    // A page in a picture's place may name that picture again with a new token, and so on without end.
    if (asset && facts?.page && !redirect && url.includes('?'))
      return packLinks(linksOf(links).filter((link) => link.role !== 'asset' || !link.url.includes('?')));
    // A refresh that counts as a redirect is not a link as well.
    return redirect ? packLinks(linksOf(links).filter(({ element }) => element !== 'meta')) : links;
  }

  #cutOf({ url }: VisitTask, { reply, facts }: FetchResult): SkipReason | undefined {
    const { options, robots } = this.#context;
    if (reply.kind !== 'answer' || !isSuccess(reply.status)) return undefined;
    if (reply.cut === 'encoding') return 'unknown-encoding';
    if (!facts) return undefined;
    if (!options.ignoreRobots && robots.isUnavailable(url)) return 'robots-unavailable';
    if (reply.cut === 'broken') return 'broke-off';
    return reply.cut || facts.unreadable ? 'cut-short' : undefined;
  }

  #isContent(task: VisitTask, { status, challenged }: FetchResult): boolean {
    return isSuccess(status ?? 0) && !challenged && this.#context.scope.follows(task.url);
  }

  #follow(task: VisitTask, onward: Onward, { cookies, reply }: FetchResult): Answered['redirect'] {
    const { scope, state } = this.#context;
    const start = task.start && staysOnSite(task.url, onward.url);
    // The same folder on the new origin, wherever the redirect itself leads.
    const landing = start ? originOf(onward.url) + new URL(task.url).pathname : undefined;
    if (
      landing &&
      scope.contains(task.url) &&
      originOf(landing) !== originOf(task.url) &&
      !state.landings.includes(landing)
    ) {
      if (!scope.isRoot(hostOf(landing))) scope.add(landing);
      state.landings.push(landing);
    }
    const { depth, referrer, asset, lead, offTopic } = task;
    const promise = offTopic === undefined ? undefined : 1 - task.priority;
    const to = this.#admission.visit(onward, {
      depth,
      referrer,
      asset,
      lead,
      offTopic,
      promise,
      start,
      hops: task.hops + 1,
    });
    const { url, via, delaySeconds } = onward;
    const setsCookie = reply.kind === 'answer' && reply.setCookies.length > 0;
    return {
      to,
      url,
      via,
      delaySeconds,
      ownFragment: onward.fragment !== '',
      cookies,
      setsCookie,
      repeats: task.repeats,
    };
  }
}
