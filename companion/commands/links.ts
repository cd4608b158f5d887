import { Command } from 'commander';

export const linksCommand = new Command('links')
  .description('list the links to a URL in a stored crawl: page, line, target and text, with tabs between')
  .requiredOption('--db <file>', 'the database written by "linksift crawl --db"')
  .requiredOption('--to <url>', 'a URL, or a pattern such as "*.example.net/*"')
  .action(async (flags) => {
    const { runLinksCommand } = await import('./run-stored.ts');
    await runLinksCommand(flags);
  });
