import { type SignIn, signInAt } from '../model/credentials.ts';
import type { Extras } from '../model/facts.ts';
import { type CrawlOptions, inventoryDomainOf, keepsContent, rootsOf } from '../model/options.ts';
import type { Fetcher, HostLimits, Ports } from '../model/ports.ts';
import { loadCrawl } from '../model/stored-crawl.ts';
import type { CrawlState } from '../model/tables.ts';
import type { AddressSpace } from '../urls/scope/address-space.ts';
import type { Scope } from '../urls/scope/index.ts';
import { localFetcher } from './fetch/fetcher.ts';
import { reachFor } from './fetch/guard.ts';
import { Visitor } from './fetch/visitor.ts';
import { Focus } from './frontier/focus.ts';
import { Frontier } from './frontier/frontier.ts';
import { Robots } from './frontier/robots.ts';
import { hostLimitsFor } from './frontier/rules.ts';
import { WriteBuffer } from './record/write-buffer.ts';

/** What the parts of a running crawl share. */
export interface Context {
  ports: Ports;
  options: CrawlOptions;
  /** Changed in place, and stored with every batch. */
  state: CrawlState;
  scope: Scope;
  robots: Robots;
  reachOf(hostname: string): AddressSpace;
  limitsOf(host: string): HostLimits;
  visitor: Visitor;
  signIn(): SignIn | undefined;
  fetcher: Fetcher;
  /** What every reading of the site's own bodies is to give. */
  extras: Extras;
  focus: Focus | undefined;
  frontier: Frontier;
  buffer: WriteBuffer;
}

export async function openContext(ports: Ports): Promise<Context> {
  const { settings, state, scope } = await loadCrawl(ports.store);
  const { options } = settings;
  const robots = new Robots();
  const focus = Focus.of(options);
  const reachOf = reachFor(settings);
  state.browser = options.render !== 'off' && ports.renderer !== undefined;
  state.browserProblem = undefined;
  state.isSignedIn = ports.credentials !== undefined;

  const limitsOf = hostLimitsFor(options, scope, robots);

  return {
    ports,
    options,
    state,
    scope,
    robots,
    reachOf,
    limitsOf,
    visitor: new Visitor(reachOf),
    signIn: () => ports.credentials && signInAt(rootsOf(options), state.landings, ports.credentials),
    fetcher: ports.fetcher ?? localFetcher(ports),
    focus,
    extras: {
      withContent: keepsContent(options) || focus !== undefined,
      find: options.find,
      domain: inventoryDomainOf(options),
    },
    frontier: new Frontier(ports.clock, limitsOf),
    buffer: new WriteBuffer(ports.store, state),
  };
}
