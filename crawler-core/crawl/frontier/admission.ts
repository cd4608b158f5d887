import { LIMITS } from '../../model/limits.ts';
import { type Link, linksOf, type PackedLinks, packLinks, unpackLinks } from '../../model/packed-links.ts';
import { type SeenUrl, sitemapKey } from '../../model/tables.ts';
import type { SitemapTask } from '../../model/task.ts';
import { sessionTokenIn } from '../../urls/actions/guards.ts';
import { mayBeImperative } from '../../urls/actions/imperatives.ts';
import { acts, actsForAll } from '../../urls/actions/index.ts';
import type { Resolved } from '../../urls/resolve.ts';
import { isLeftToOthers } from '../../urls/scope/partition.ts';
import { rewritten } from '../../urls/scope/rewrite.ts';
import { routeHeadingIn } from '../../urls/shapes/route-heading.ts';
import { isHashRoute } from '../../urls/shapes/section.ts';
import { isWebUrl } from '../../urls/web-url.ts';
import type { Context } from '../context.ts';
import type { LinkMarker } from '../tools/marker.ts';
import type { ToolWatch } from '../tools/watch.ts';
import type { PageNovelty, TrapWatch } from '../traps/watch.ts';
import {
  type Discovery,
  labelOf,
  mayLeaveFor,
  refusalOfLink,
  refusalOfUrl,
  seemsToAct,
  type Target,
} from './refusals.ts';
import type { TaskQueue } from './task-queue.ts';
import { TemplateQuota } from './template-quota.ts';

type LinkingPage = Partial<PageNovelty> & { marker?: LinkMarker; relevance?: number; offTopic?: number };

/** Files that contain no links, so a HEAD request is enough to check them. */
const OPAQUE_FILE =
  /\.(a?png|jpe?g|gif|webp|avif|ico|bmp|tiff?|svg|woff2?|[ot]tf|eot|mp[34]|m4[av]|webm|og[gv]|wav|mov|avi|mkv|pdf|epub|zip|gz|tgz|bz2|xz|7z|rar|tar|iso|dmg|exe|msi|deb|rpm|apk|jar|(doc|xls|ppt)x?)$/i;

export const isOpaqueFile = (url: string): boolean => OPAQUE_FILE.test(url.split('?', 1)[0] ?? '');

/** If a page links to one URL several times, puts the links with side effects first, so that they block the URL. */
function actingFirst(links: Link[]): Link[] {
  const urls = new Set<string>();
  // Adding a URL that is already in the set leaves its size unchanged.
  const repeats = links.filter(({ url }) => urls.size === urls.add(url).size);
  const acting = repeats
    .filter((link) => link.role === 'action' || mayBeImperative(labelOf(link)))
    .filter((link) => !link.malformed && isWebUrl(link.url) && seemsToAct(link, new URL(link.url)));
  return acting.length > 0 ? [...acting, ...links] : links;
}

const NOTHING_LISTED = { targets: [], uses: '', anchors: [], details: '', disallowed: [] };

/** A URL with a query is often a variant of another page, so it is queued as if it were two links deeper. */
const QUERY_PENALTY = 2;

/** Gives each URL its id, and decides whether it is requested. Call `WriteBuffer.recall` on the URLs first. */
export class Admission {
  readonly #context: Context;
  readonly #queue: TaskQueue;
  readonly #traps: TrapWatch;
  readonly #tools: ToolWatch;
  readonly #quota: TemplateQuota | undefined;

  constructor(context: Context, queue: TaskQueue, traps: TrapWatch, tools: ToolWatch) {
    this.#context = context;
    this.#queue = queue;
    this.#traps = traps;
    this.#tools = tools;
    const { perTemplate } = context.options;
    this.#quota = perTemplate === null ? undefined : new TemplateQuota(perTemplate);
  }

  /** Applies the user's rewrites. Where pages are rendered, a hash route of the site is a page of its own. */
  retarget<Found extends Resolved>(link: Found): Found {
    const url = rewritten(link.url, this.#context.options);
    const isRoute = isHashRoute(link.fragment) && this.#rendersRoutesOf(url);
    return isRoute ? { ...link, url: `${url}#${link.fragment}`, fragment: '' } : { ...link, url };
  }

  /** Like `retarget`, but a link to a heading of a hash route leads to the route, and keeps its whole fragment. */
  readonly retargetLink = (link: Link): Link => {
    const whole = this.retarget(link);
    const heading = routeHeadingIn(link.fragment);
    if (!heading || !this.#rendersRoutesOf(whole.url) || seemsToAct(whole, new URL(whole.url))) return whole;
    if (heading.isParameter) this.#context.state.hasRouteParameters = true;
    return { ...this.retarget({ ...link, fragment: heading.route }), fragment: link.fragment };
  };

  retargetAll(links: PackedLinks, retarget = this.retargetLink): PackedLinks {
    const { state, options } = this.#context;
    const mayChange = options.rewrite.length > 0 || (state.browser && links.hasRoutes);
    return mayChange ? packLinks(linksOf(links).map(retarget)) : links;
  }

  #rendersRoutesOf(url: string): boolean {
    return this.#context.state.browser && isWebUrl(url) && this.#context.scope.contains(url);
  }

  /** Admits a page's links, and returns the id of each URL. Only links to undecided URLs are unpacked. */
  links(
    packed: PackedLinks,
    asPage: Pick<Discovery, 'depth' | 'hops' | 'referrer' | 'listed'>,
    { relevance, offTopic, noveltyFor, marker }: LinkingPage = {},
  ): number[] {
    const { topic, buffer } = this.#context;
    const ids = packed.urls.map((url) => this.#settledId(url));
    if (!ids.includes(undefined)) return ids as number[];
    const open = unpackLinks(packed.urls, packed.details, (index) => ids[index] === undefined);
    const overQuota = this.#quota?.findExcess(open.flatMap((link) => (this.#isPageLink(link) ? link.url : [])));
    const sessionToken = sessionTokenIn(packed.urls);
    const { depth, hops, referrer, listed } = asPage;
    for (const link of actingFirst(open)) {
      const asset = link.role === 'asset' || undefined;
      const known = buffer.seen(link.url);
      const score = asset ? undefined : topic?.scoreLink(link, relevance, offTopic);
      // Written out, as spreading objects would cost more than all the rest.
      const discovery: Discovery = {
        depth,
        hops,
        referrer,
        listed,
        asset,
        expectedRelevance: score?.expectedRelevance,
        offTopic: score?.offTopic,
        lead: asset ? undefined : noveltyFor?.(link),
        sessionToken: asset ? undefined : sessionToken,
        tool: known?.asked.includes('visit') && !known.mayBeTool ? undefined : marker?.markOf(link),
      };
      this.visit(link, discovery, overQuota?.has(link.url));
    }
    return ids.map((id, index) => id ?? buffer.seen(packed.urls[index] ?? '')?.urlId ?? 0);
  }

  /**
   * Returns the URL's id. A URL that is refused through one link is still requested if another link allows it, in
   * either order, unless it has a side effect.
   */
  visit(target: Target, discovery: Discovery, isOverQuota = false): number {
    const { buffer, options } = this.#context;
    const { url } = target;
    const known = buffer.seen(url);
    if (known?.asked.includes('visit')) {
      const lead = known.lead && discovery.lead !== 'nothing' ? discovery.lead : known.lead;
      const mayBeTool = discovery.tool ? known.mayBeTool : undefined;
      if (lead !== known.lead || mayBeTool !== known.mayBeTool) buffer.see({ ...known, lead, mayBeTool });
      return known.urlId;
    }
    const seen = known ?? this.#identify(url);
    const id = seen.urlId;
    if (target.malformed) {
      if (!known) buffer.put('visits', { id, url, outcome: 'malformed' });
      return id;
    }
    const { depth, hops, referrer, start, asset, lead, offTopic, listed, expectedRelevance, tool: mark } = discovery;
    const head = isOpaqueFile(url) && !start;
    const tool = mark === 'skip' || head ? undefined : mark;
    const reason =
      refusalOfLink(target, discovery, this.#context) ??
      (isLeftToOthers(url, options.partition, depth + hops === 0) ? 'other-partition' : undefined) ??
      (isOverQuota ? 'per-template' : undefined) ??
      (mark === 'skip' || (tool && this.#tools.isTool(tool)) ? 'site-tool' : undefined) ??
      (this.#traps.refuses(url, lead, !known) ? 'spider-trap' : undefined);
    if (reason) {
      if (!known || known.asked.length > 0) buffer.put('visits', { id, url, outcome: 'skipped', reason });
      if (reason === 'action') this.#noteAction(target, seen);
      return id;
    }
    if (known) buffer.delete('visits', id);
    buffer.see({ id: url, urlId: id, asked: [...seen.asked, 'visit'], lead, mayBeTool: tool && true, acts: seen.acts });
    const priority =
      expectedRelevance === undefined
        ? depth + (url.includes('?') && !listed ? QUERY_PENALTY : 0)
        : 1 - expectedRelevance;
    this.#queue.add({
      kind: 'visit',
      url,
      urlId: id,
      priority,
      depth,
      hops,
      referrer,
      start,
      asset,
      lead,
      offTopic,
      head,
      tool,
    });
    return id;
  }

  /**
   * Queues a sitemap. The host's other tasks wait meanwhile, so that listed pages are crawled before their variants.
   */
  sitemap(target: Target, discovery: Pick<SitemapTask, 'holds' | 'hops' | 'nesting' | 'guessed' | 'asRobot'>): void {
    const { buffer, options, robots } = this.#context;
    const { url } = target;
    const known = buffer.seen(url);
    const kind = discovery.asRobot ? 'robot-sitemap' : 'sitemap';
    if (target.malformed || !mayLeaveFor(url, this.#context) || known?.asked.includes(kind)) return;
    const seen = known ?? this.#identify(url);
    buffer.see({ ...seen, asked: [...seen.asked, kind] });
    const tooFar = discovery.nesting > LIMITS.sitemapNesting || discovery.hops > LIMITS.redirects;
    const problem = tooFar ? 'sitemap-unreadable' : options.ignoreRobots ? undefined : robots.refusal(url);
    if (!problem) this.#queue.add({ ...discovery, kind: 'sitemap', url, urlId: seen.urlId, priority: 1 });
    else if (!discovery.guessed && !discovery.asRobot)
      buffer.put('sitemaps', { ...NOTHING_LISTED, id: sitemapKey(seen.urlId), url, problem });
  }

  /** Returns the URL's id if no further link can change whether it is requested. */
  #settledId(url: string): number | undefined {
    const seen = this.#context.buffer.seen(url);
    if (!seen) return undefined;
    const isSettled = seen.asked.includes('visit')
      ? !seen.lead && !seen.mayBeTool
      : seen.asked.length === 0 && refusalOfUrl(url, this.#context);
    return isSettled ? seen.urlId : undefined;
  }

  #isPageLink({ url, role, malformed }: Link): boolean {
    const { scope, buffer } = this.#context;
    const isNew = !buffer.seen(url)?.asked.includes('visit');
    return isNew && role === 'page' && !malformed && isWebUrl(url) && scope.follows(url) && !isOpaqueFile(url);
  }

  #noteAction(target: Target, seen: SeenUrl): void {
    const url = new URL(target.url);
    if (!acts(url) && actsForAll(url, labelOf(target), target.role === 'action'))
      this.#context.buffer.see({ ...seen, acts: true });
  }

  #identify(url: string): SeenUrl {
    const seen = { id: url, urlId: this.#context.state.nextUrlId++, asked: [] };
    this.#context.buffer.see(seen);
    return seen;
  }
}
