import { Command } from 'commander';
import { addCrawlOptions, type CrawlFlags } from './crawl-options.ts';
import { flagFor } from './option-values.ts';

export const checkCommand = addCrawlOptions(
  new Command('check')
    .description('check just these URLs, and follow no links')
    .argument('[url...]', 'the URLs; - reads a list from standard input')
    .option('--list <file>', 'read URLs from a file, one a line or as CSV; - is standard input')
    .option('--column <name>', 'the column of a table that holds the URLs, by its name or number')
    .addOption(flagFor('expect')),
).action(async (args: string[], flags: CrawlFlags & { list?: string; column?: string }) => {
  const { list, column } = flags;
  const [{ runCrawlCommand }, { readUrlsToCheck }] = await Promise.all([
    import('./run-crawl.ts'),
    import('../input/urls-to-check.ts'),
  ]);
  const lists = new Set([...args.filter((arg) => arg === '-'), ...(list === undefined ? [] : [list])]);
  let urls = args.filter((arg) => arg !== '-');
  for (const path of lists) urls = urls.concat(await readUrlsToCheck(path, column));
  await runCrawlCommand('check', urls, flags);
});
