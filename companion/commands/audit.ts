import { Command } from 'commander';
import { addJudgingOptions } from './judging-options.ts';
import { addReportOptions } from './report-options.ts';

const command = new Command('audit')
  .description('analyse a stored crawl again, without using the network')
  .option('--db <file>', 'the database written by "linksift crawl --db" or "linksift check --db"');

export const auditCommand = addReportOptions(addJudgingOptions(command)).action(async (flags) => {
  const { runAuditCommand } = await import('./run-stored.ts');
  await runAuditCommand(flags);
});
