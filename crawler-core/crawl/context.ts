import { type SignIn, signInAt } from '../model/credentials.ts';
import type { Extras } from '../model/facts.ts';
import { type CrawlOptions, inventoryDomainOf, isInFolder, keepsContent, rootsOf } from '../model/options.ts';
import type { Fetcher, HostLimits, Ports } from '../model/ports.ts';
import { loadCrawl } from '../model/stored-crawl.ts';
import type { CrawlState } from '../model/tables.ts';
import type { AddressSpace } from '../urls/scope/address-space.ts';
import type { Scope } from '../urls/scope/index.ts';
import { originOf } from '../urls/web-url.ts';
import { localFetcher } from './fetch/fetcher.ts';
import { reachFor } from './fetch/guard.ts';
import { Visitor } from './fetch/visitor.ts';
import { Frontier } from './frontier/frontier.ts';
import { Robots } from './frontier/robots.ts';
import { hostLimitsFor } from './frontier/rules.ts';
import { Topic } from './frontier/topic.ts';
import { WriteBuffer } from './record/write-buffer.ts';

/** What the parts of a running crawl share. */
export interface Context {
  ports: Ports;
  options: CrawlOptions;
  /** Changed in place, and stored with every batch. */
  state: CrawlState;
  scope: Scope;
  robots: Robots;
  /** The most sensitive address space (public, private, link-local) that a request to this host may connect to. */
  reachOf(hostname: string): AddressSpace;
  limitsOf(host: string): HostLimits;
  visitor: Visitor;
  signIn(): SignIn | undefined;
  fetcher: Fetcher;
  /** What the parser extracts from every body, besides links. */
  extras: Extras;
  topic: Topic | undefined;
  frontier: Frontier;
  buffer: WriteBuffer;
  /** Other sites that kept failing. Their remaining links are skipped. */
  givenUpHosts: Set<string>;
}

/** Whether the host's pages are crawled, as opposed to having single links checked. */
export const isCrawledHost = (host: string, { options, scope }: Context): boolean =>
  options.mode === 'crawl' && scope.audits(host);

/** Whether the links of the page at this URL are read. `check` reads only those of the files that were named. */
export const readsLinksAt = (url: string, { ports: { folder }, options }: Context): boolean =>
  folder && isInFolder(url) ? folder.isRead(url) : options.mode === 'crawl';

export async function openContext(ports: Ports): Promise<Context> {
  const { settings, state, scope } = await loadCrawl(ports.store);
  const { options } = settings;
  const robots = new Robots(ports.folder?.isPlainFile);
  const topic = Topic.of(options);
  const reachOf = reachFor(settings);
  const limitsOf = hostLimitsFor(options, scope, robots);
  // A list has many start URLs and few origins.
  const origins = [...new Set(rootsOf(options).map(originOf))];
  state.browser = options.render !== 'off' && ports.renderer !== undefined;
  state.browserProblem = undefined;
  state.isSignedIn = ports.credentials !== undefined;
  return {
    ports,
    options,
    state,
    scope,
    robots,
    reachOf,
    limitsOf,
    visitor: new Visitor(reachOf),
    signIn: () => ports.credentials && signInAt(origins, state.landings, ports.credentials),
    fetcher: ports.fetcher ?? localFetcher(ports),
    topic,
    extras: {
      withContent: keepsContent(options) || topic !== undefined,
      find: options.find,
      domain: inventoryDomainOf(options),
    },
    frontier: new Frontier(ports.clock, limitsOf),
    buffer: new WriteBuffer(ports.store, state),
    givenUpHosts: new Set(),
  };
}
