import { UserError } from '../errors.ts';
import type { Extras } from '../page/facts.ts';
import type { Fetcher, Frontier, Ports, Store } from '../ports.ts';
import type { CrawlState, Settings } from '../tables.ts';
import type { AddressSpace } from '../urls/address-space.ts';
import { Scope } from '../urls/scope.ts';
import { type SignIn, signInAt } from './credentials.ts';
import { localFetcher } from './fetcher.ts';
import { Focus } from './focus/index.ts';
import { LocalFrontier } from './frontier.ts';
import { reachFor } from './guard.ts';
import { Journal } from './journal.ts';
import type { Allowance } from './manners.ts';
import { type CrawlOptions, inventoryDomainOf, keepsContent, rootsOf } from './options.ts';
import { Robots } from './robots.ts';
import { allowanceFor } from './rules.ts';
import { Visitor } from './visitor.ts';

/** What the parts of a running crawl share. */
export interface Context {
  ports: Ports;
  options: CrawlOptions;
  /** Changed in place, and stored with every batch. */
  state: CrawlState;
  scope: Scope;
  robots: Robots;
  reachOf(hostname: string): AddressSpace;
  allowanceOf(host: string): Allowance;
  visitor: Visitor;
  signIn(): SignIn | undefined;
  fetcher: Fetcher;
  /** What every reading of the site's own bodies is to give. */
  extras: Extras;
  focus: Focus | undefined;
  frontier: Frontier;
  journal: Journal;
}

export async function loadCrawl(store: Store): Promise<{ settings: Settings; state: CrawlState; scope: Scope }> {
  const [[settings], [state]] = await Promise.all([store.get('settings', ['crawl']), store.get('state', ['crawl'])]);
  if (!settings || !state) throw new UserError('There is no stored crawl.');
  const { options } = settings;
  return { settings, state, scope: new Scope(options.scope, [...rootsOf(options), ...state.landings]) };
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

  const allowanceOf = allowanceFor(options, scope, robots);

  return {
    ports,
    options,
    state,
    scope,
    robots,
    reachOf,
    allowanceOf,
    visitor: new Visitor(reachOf),
    signIn: () => ports.credentials && signInAt(rootsOf(options), state.landings, ports.credentials),
    fetcher: ports.fetcher ?? localFetcher(ports),
    focus,
    extras: {
      withContent: keepsContent(options) || focus !== undefined,
      find: options.find,
      domain: inventoryDomainOf(options),
    },
    frontier: new LocalFrontier(ports.clock, allowanceOf),
    journal: new Journal(ports.store, state),
  };
}
