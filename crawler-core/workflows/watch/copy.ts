/** A recrawl in a store of its own, so that the earlier crawl stays as it was. */

import { ADJUSTABLE_OPTIONS, type CrawlInput, type CrawlOptions, completeOptions } from '../../model/options.ts';
import type { Ports } from '../../model/ports.ts';
import { loadCrawl } from '../../model/stored-crawl.ts';
import { byId, type Store, scan, type Table } from '../../model/tables.ts';
import { reopenCrawl } from '../crawl/recrawl.ts';
import { createCrawl, RESULT_TABLES } from '../crawl/run.ts';

const REPORT_TABLES: Table[] = ['overview', 'pages', 'findings'];

/** These do not change what is stored of a page. `disabled` does, since an audit that is off extracts nothing. */
const HARMLESS_OPTIONS = [...ADJUSTABLE_OPTIONS.filter((name) => name !== 'disabled'), 'retest', 'topicWords'];

async function canRecrawl(earlier: Store, options: CrawlOptions, { renderer }: Ports): Promise<boolean> {
  const { settings, state } = await loadCrawl(earlier);
  const isSame = (name: keyof CrawlOptions): boolean =>
    HARMLESS_OPTIONS.includes(name) || JSON.stringify(settings.options[name]) === JSON.stringify(options[name]);
  return (
    // A crawl that reached its page limit would spend it on the same pages, and never follow a new link.
    state.ending.kind === 'finished' &&
    state.browser === (options.render !== 'off' && renderer !== undefined) &&
    (Object.keys({ ...settings.options, ...options }) as (keyof CrawlOptions)[]).every(isSame)
  );
}

/** Replaces what the store holds with a recrawl of `earlier`, or with a new crawl if that one cannot be used. */
export async function createRecrawl(ports: Ports, input: CrawlInput, earlier?: Store): Promise<void> {
  const { store } = ports;
  const options = completeOptions(input);
  const tables: Table[] = ['settings', 'state', ...RESULT_TABLES];
  for (const table of tables) await store.clear(table);
  if (!earlier || !(await canRecrawl(earlier, options, ports))) return createCrawl(ports, input);

  for (const table of tables.filter((each) => !REPORT_TABLES.includes(each)))
    for await (const rows of scan(earlier, table)) await store.write({ [table]: byId(rows) });
  // This throws if the earlier crawl was deleted meanwhile, and the copy is therefore incomplete.
  const { settings } = await loadCrawl(earlier);
  await reopenCrawl(ports);
  await store.write({ settings: byId([{ ...settings, options: { ...settings.options, ...options } }]) });
}
