import { type Command, InvalidArgumentError, Option } from 'commander';
import type { OptionName } from '../../crawler-core/model/index.ts';
import type { RouteInput } from '../route.ts';
import type { StoreFlags } from '../stored-crawl.ts';
import { addClusterOptions, type ClusterFlags } from './cluster-options.ts';
import { putEverydayFirst } from './help.ts';
import { addJudgingOptions, type JudgingFlags } from './judging-options.ts';
import { addGroup, FLAGGED_OPTIONS, flagFor, ListOption } from './option-values.ts';
import { addReportOptions, type ReportFlags } from './report-options.ts';

/** The flags that the command reads by name. `optionsFromFlags` reads those of the core's option table. */
export interface CrawlFlags extends ClusterFlags, JudgingFlags, ReportFlags, RouteInput, StoreFlags {
  /** Only the config file can set this. */
  urls?: string[];
  protect?: string[];
  trustDomain?: string[];
  blockDomain?: string[];
  cookies?: string;
  /** In milliseconds. */
  cache?: number;
  sources?: string;
  /** From the list of `check`. */
  moves?: [from: string, to: string][];
  progress: boolean;
}

const POLITENESS_OPTIONS: OptionName[] = ['concurrency', 'delayMs', 'timeoutMs', 'ignoreRobots'];
/** The help lists every other flag of the option table under "What is checked". Only `check` has `--expect`. */
const LISTED_ELSEWHERE: OptionName[] = [...POLITENESS_OPTIONS, 'views', 'expect'];

function parseDomain(text: string): string {
  if (/^[^\s/,*]+$/.test(text) && URL.canParse(`http://${text}`)) return text;
  throw new InvalidArgumentError('Give one domain, such as example.com.');
}

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };

function parseDuration(text: string): number {
  const [, count, unit = ''] = /^(\d+(?:\.\d+)?) ?([a-z])$/.exec(text.trim()) ?? [];
  const seconds = UNIT_SECONDS[unit];
  if (seconds) return 1000 * seconds * Number(count);
  throw new InvalidArgumentError('Give a number and one of s, m, h, d and w, as in 12h or 7d.');
}

export const addPolitenessOptions = (command: Command): Command =>
  addGroup(command, 'Politeness:', POLITENESS_OPTIONS.map(flagFor));

export function addCrawlOptions(command: Command): Command {
  addReportOptions(addJudgingOptions(command)).option('--no-progress', 'show no progress bar');
  addGroup(command, 'Storage:', [
    new Option('--db <file>', 'keep the crawl in this SQLite file (default: in your cache folder, until it finishes)'),
    new Option('--resume', 'continue an unfinished crawl'),
    new Option('--recrawl', 'refresh the crawl in --db, and fetch only what has changed').conflicts('resume'),
    new Option(
      '--cache <duration>',
      'do not ask again for outside links that were fine within this time, as in 12h or 7d',
    ).argParser(parseDuration),
  ]);
  addGroup(command, 'Credentials (sent to the audited origins only, and never stored):', [
    new ListOption('--header <line>', 'as in "Authorization: Bearer …"'),
    new Option('--auth <user:password>', 'HTTP Basic authentication').env('LINKSIFT_AUTH'),
    new Option('--cookies <file>', 'a cookies.txt, as curl and browser extensions write it'),
  ]);
  addPolitenessOptions(addClusterOptions(command));
  addGroup(command, 'What is checked:', [
    ...FLAGGED_OPTIONS.filter((name) => !LISTED_ELSEWHERE.includes(name)).map(flagFor),
    new ListOption('--trust-domain <domain>', 'links to it are never deceptive, and imitations of it are', parseDomain),
    new ListOption('--block-domain <domain>', 'report every link to it as deceptive', parseDomain),
    new ListOption(
      '--protect <url|file>',
      'report pages that copy this site, or the sites in a file from "linksift protect"',
    ),
  ]);
  addGroup(command, 'Cloaking:', [
    flagFor('views'),
    new Option(
      '--proxy <url>',
      'also see pages from this http or https proxy, for cloaking by address; a login in the URL is never stored',
    ),
    new ListOption('--resolve <host:ip>', 'connect to this address for the host, to go past a CDN or cache'),
  ]);
  return putEverydayFirst(command);
}
