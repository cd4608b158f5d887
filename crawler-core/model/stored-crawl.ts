import { Scope } from '../urls/scope/index.ts';
import { UserError } from '../util/errors.ts';
import { type CrawlOptions, rootsOf } from './options.ts';
import type { CrawlState, Settings, Store } from './tables.ts';

export const scopeOf = (options: CrawlOptions, landings: string[]): Scope =>
  new Scope(options.scope, [...rootsOf(options), ...landings]);

export async function loadCrawl(store: Store): Promise<{ settings: Settings; state: CrawlState; scope: Scope }> {
  const [[settings], [state]] = await Promise.all([store.get('settings', ['crawl']), store.get('state', ['crawl'])]);
  if (!settings || !state) throw new UserError('There is no stored crawl.');
  return { settings, state, scope: scopeOf(settings.options, state.landings) };
}
