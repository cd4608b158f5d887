import { Command } from 'commander';
import { addReportOptions } from './report-options.ts';

const command = new Command('report')
  .description('print or export the report of a stored crawl')
  .option('--db <file>', 'the database written by "linksift crawl --db" or "linksift check --db"');

export const reportCommand = addReportOptions(command).action(async (flags) => {
  const { runReportCommand } = await import('./run-stored.ts');
  await runReportCommand(flags);
});
