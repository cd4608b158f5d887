import { Command } from 'commander';
import { UserError } from '../../crawler-core/util/index.ts';
import type { Columns } from '../input/url-list.ts';
import { addCrawlOptions, type CrawlFlags } from './crawl-options.ts';
import { flagFor } from './option-values.ts';

/** These choose among the links that a crawl follows. */
const CRAWL_ONLY = ['--scope', '--max-depth', '--topic', '--like'];

export const checkCommand = addCrawlOptions(
  new Command('check')
    .description('check just these URLs, or the links in these Markdown or HTML files')
    .argument('[url...]', 'the URLs or files; - reads a list from standard input')
    .option(
      '--list <file>',
      'read URLs from a file, one a line, as CSV, or from a sitemap or a JSON report; - is standard input',
    )
    .option('--column <name>', 'the column of a table that holds the URLs, by its name or number')
    .option('--target-column <name>', 'with --expect moved, the column that says where each URL is to lead')
    .addOption(flagFor('expect')),
).action(async (args: string[], flags: CrawlFlags & Columns & { list?: string; expect?: string }) => {
  const { list, targetColumn } = flags;
  if (targetColumn !== undefined && flags.expect !== 'moved')
    throw new UserError('--target-column needs --expect moved.');
  const [{ runCrawlCommand }, { readUrlsToCheck }] = await Promise.all([
    import('./run-crawl.ts'),
    import('../input/urls-to-check.ts'),
  ]);
  const lists = new Set([...args.filter((arg) => arg === '-'), ...(list === undefined ? [] : [list])]);
  if (targetColumn !== undefined && lists.size === 0) throw new UserError('--target-column needs a table in --list.');
  const read = [];
  for (const path of lists) read.push(await readUrlsToCheck(path, flags));
  const urls = [...args.filter((arg) => arg !== '-'), ...read.flatMap((each) => each.urls)];
  const moves = targetColumn === undefined ? undefined : read.flatMap((each) => each.moves);
  await runCrawlCommand('check', urls, { ...flags, moves });
});

// They stay as hidden options, so that the refusal can say more than "unknown option".
for (const option of checkCommand.options.filter(({ long = '' }) => CRAWL_ONLY.includes(long))) {
  option.hideHelp().argParser(() => {
    throw new UserError(`${option.long} is an option of "linksift crawl". "check" does not go from page to page.`);
  });
}
