import { Command, InvalidArgumentError, Option } from 'commander';
import { parseTypedUrl } from '../../crawler-core/urls/index.ts';
import type { DedupeFlags } from '../terminal/deduped.ts';
import { wholeNumber } from './option-values.ts';

function site(typed: string): string {
  try {
    return parseTypedUrl(typed);
  } catch {
    throw new InvalidArgumentError('Give a site, such as https://example.com.');
  }
}

export const dedupeCommand = new Command('dedupe')
  .description('print the first URL of each group')
  .argument('[file...]', 'lists or CSV files; - or none reads standard input')
  .addOption(
    new Option('--by <what>', 'group the pages of one template, or only the spellings of one page')
      .choices(['shape', 'canonical'])
      .default('shape'),
  )
  .option('--distance <bits>', 'how far the parameter names of one shape may differ (default: 1)', wholeNumber(0, 64))
  .option('--base <url>', 'read bare paths, and the lines of an access log, as on this site', site)
  .option('--column <name>', 'the column of a table that holds the URLs, by its name or number')
  .option('--groups', 'print each group’s count, template and first URL; with --json, all its members')
  .option('--defang', 'write URLs so that nothing makes them clickable')
  .option('--json', 'print one JSON object a line')
  .action(async (files: string[], flags: DedupeFlags) => {
    const { printDeduped } = await import('../terminal/deduped.ts');
    await printDeduped(files.length ? files : ['-'], flags);
  });
