import { Command } from 'commander';
import { addCrawlOptions, type CrawlFlags } from './crawl-options.ts';

export const crawlCommand = addCrawlOptions(
  new Command('crawl')
    .description('crawl the sites and report their problems')
    .argument('[url...]', 'where to start, or a folder of HTML or Markdown files such as ./dist'),
).action(async (urls: string[], flags: CrawlFlags) => {
  const { runCrawlCommand } = await import('./run-crawl.ts');
  await runCrawlCommand('crawl', urls, flags);
});
