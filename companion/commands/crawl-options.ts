import { type Command, Option } from 'commander';
import {
  BUDGET_OFF_SITE,
  type CrawlOptions,
  DEFAULT_OPTIONS,
  OUTSIDE_PAUSE_MS,
} from '../../crawler-core/model/index.ts';
import type { RouteInput } from '../route.ts';
import type { StoreFlags } from '../stored-crawl.ts';
import { addClusterOptions, type ClusterFlags } from './cluster-options.ts';
import { addJudgingOptions, type JudgingFlags } from './judging-options.ts';
import { choice, domains, repeated, rewrites, seconds, wholeNumber } from './option-values.ts';
import { addReportOptions, type ReportFlags } from './report-options.ts';

/** The flags that are a crawl's options as they stand. */
export const PLAIN_FLAGS = [
  'scope',
  'external',
  'render',
  'checks',
  'views',
  'concurrency',
  'maxPages',
  'maxPagesPerHost',
  'maxDepth',
  'perTemplate',
  'ignoreRobots',
  'include',
  'exclude',
  'rewrite',
  'topic',
  'like',
  'find',
  'expect',
  'protect',
] as const;

/** Flags have no defaults of their own, so that a resumed crawl can tell which were given. */
export interface CrawlFlags
  extends Partial<Pick<CrawlOptions, (typeof PLAIN_FLAGS)[number]>>,
    ClusterFlags,
    JudgingFlags,
    ReportFlags,
    RouteInput,
    StoreFlags {
  /** From the config file. */
  urls?: string[];
  delay?: number;
  timeout?: number;
  trustDomain?: string[];
  blockDomain?: string[];
  cookies?: string;
  progress: boolean;
}

export const renderOption = (): Option =>
  choice(
    '--render <mode>',
    'which pages are opened in an installed Chromium, Chrome or Edge: those that need it and samples (default), every page, or none',
    ['auto', 'all', 'off'],
  );

export function addPolitenessOptions(command: Command): Command {
  const { concurrency, delayMs, timeoutMs } = DEFAULT_OPTIONS;
  return command
    .optionsGroup('Manners:')
    .option('--concurrency <n>', `most connections to one audited host (default: ${concurrency})`, wholeNumber(1, 64))
    .option(
      '--delay <ms>',
      `least time between requests to a host (default: ${delayMs}; outside hosts get at least ${OUTSIDE_PAUSE_MS})`,
      wholeNumber(0),
    )
    .option('--timeout <seconds>', `for each request (default: ${timeoutMs / 1000})`, seconds)
    .option('--ignore-robots', 'disregard the rules and Crawl-delay of robots.txt');
}

export function addCrawlOptions(command: Command): Command {
  addReportOptions(addJudgingOptions(command))
    .option('--no-progress', 'show no progress bar')
    .optionsGroup('Storage:')
    .option('--db <file>', 'keep the crawl in this SQLite file (default: in your cache folder, until it finishes)')
    .option('--resume', 'continue an unfinished crawl')
    .addOption(
      new Option('--recrawl', 'refresh the crawl in --db, and fetch only what has changed').conflicts('resume'),
    )
    .optionsGroup('Credentials (sent to the audited origins only, and never stored):')
    .option('--header <line>', 'as in "Authorization: Bearer …"; repeatable', repeated)
    .addOption(new Option('--auth <user:password>', 'HTTP Basic authentication').env('LINKSIFT_AUTH'))
    .option('--cookies <file>', 'a cookies.txt, as curl and browser extensions write it');
  return addPolitenessOptions(addClusterOptions(command))
    .optionsGroup('What is checked:')
    .addOption(
      choice(
        '--scope <scope>',
        'each URL’s host with its subdomains (default), its folder, its whole domain, or any site',
        ['site', 'folder', 'domain', 'any'],
      ),
    )
    .addOption(
      choice(
        '--external <mode>',
        'links that leave the scope: ask for their status (default), only record them, or let no request of any kind leave',
        ['check', 'skip', 'block'],
      ),
    )
    .option('--include <pattern>', 'request only the pages that fit, as in "/docs/*"; repeatable', repeated)
    .option('--exclude <pattern>', 'request nothing that fits; repeatable', repeated)
    .option('--rewrite <from=to>', 'take links that start with FROM to start with TO; repeatable', rewrites)
    .option(
      '--max-pages <n>',
      `read at most this many HTML pages (default: no limit; ${BUDGET_OFF_SITE.maxPages} with --scope any)`,
      wholeNumber(1),
    )
    .option(
      '--max-pages-per-host <n>',
      `the same for each host (default: no limit; ${BUDGET_OFF_SITE.maxPagesPerHost} with --scope any)`,
      wholeNumber(1),
    )
    .option('--per-template <n>', 'read only this many pages of each URL template', wholeNumber(1))
    .option('--topic <words>', 'read the pages on this topic first')
    .option('--like <url>', 'the same, for the topic of this page')
    .option('--find <text>', 'list the pages whose source holds this text, in any view; repeatable', repeated)
    .option('--max-depth <n>', 'go at most this many links from a start URL (default: no limit)', wholeNumber(0))
    .addOption(renderOption())
    .addOption(
      choice('--checks <set>', 'run every detector (default), or check only links, fragments and redirects', [
        'all',
        'links',
      ]),
    )
    .option('--trust-domain <domain>', 'links to it are never deceptive, and imitations of it are; repeatable', domains)
    .option('--block-domain <domain>', 'report every link to it as deceptive; repeatable', domains)
    .option(
      '--protect <url|file>',
      'report pages that copy this site, or the sites in a file from "linksift protect"; repeatable',
      repeated,
    )
    .optionsGroup('Cloaking:')
    .addOption(
      choice(
        '--views <pages>',
        'which pages are seen as every audience, and not only as Googlebot: samples, until one cloaks (default), or all',
        ['sample', 'all'],
      ),
    )
    .option(
      '--proxy <url>',
      'also see pages from this http or https proxy, for cloaking by address; a login in the URL is never stored',
    )
    .option(
      '--resolve <host:ip>',
      'connect to this address for the host, to go past a CDN or cache; repeatable',
      repeated,
    );
}
