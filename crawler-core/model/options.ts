import type { DomainLists } from '../urls/deception/index.ts';
import type { ScopeKind } from '../urls/scope/index.ts';
import type { Partition } from '../urls/scope/partition.ts';
import { domainOf } from '../urls/site.ts';
import { hasScheme, parseTypedUrl } from '../urls/web-url.ts';
import { UserError } from '../util/errors.ts';
import type { Fingerprints } from './fingerprints.ts';
import type { IgnoreRule, Kind, Severity } from './report.ts';

export const TUNABLE_KINDS = ['near-duplicate', 'borrowed-text', 'generated-text', 'site-clone'] as const;
export type TunableKind = (typeof TUNABLE_KINDS)[number];

/** A host that is not audited gets one connection, and at least this pause between requests. */
export const OUTSIDE_PAUSE_MS = 250;

/** The default limits with `scope: 'any'`, where a crawl would otherwise never end and would read other sites whole. */
const OFF_SITE_LIMITS = { maxPages: 1000, maxPagesPerHost: 50 };

export interface OptionSpec {
  /** The option's type is the type of this value. An array means that the flag can be repeated. */
  default: unknown;
  /** The command's flag. Its name in camel case is the key in the config file. */
  flag?: string;
  help?: string;
  choices?: string[];
  /** Makes the option a whole number. */
  min?: number;
  /** The highest value that the flag accepts. */
  max?: number;
  /** Users give the value in seconds, and it is stored in milliseconds. */
  inSeconds?: boolean;
  /** Only these options may change on resuming. A stored crawl can also be judged again with new `judging` options. */
  adjustable?: 'pace' | 'judging';
}

/** The first choice is the default. */
const oneOf = <Choice extends string>(...choices: [Choice, ...Choice[]]) => ({ default: choices[0], choices });
const limit = (min: number) => ({ default: null as number | null, min });

/** The options of a crawl. Their type and defaults, the flags, the config file and the options page derive from it. */
export const OPTIONS = {
  /** `check` judges only the start URLs, and follows no link. */
  mode: oneOf('crawl', 'check'),
  /** The page whose links a `check` tests. That page, and not the start URLs, then defines the user's site. */
  foundOn: { default: null as string | null },
  /** `any` follows links to other sites too, but audits only the sites of the start URLs. */
  scope: {
    ...oneOf<ScopeKind>('site', 'folder', 'domain', 'any'),
    flag: '--scope <scope>',
    help: 'each URL’s host with its subdomains (default), its folder, its whole domain, or any site',
  },
  external: {
    ...oneOf('check', 'skip', 'block'),
    flag: '--external <mode>',
    help: 'links that leave the scope: ask for their status (default), only record them, or let no request of any kind leave',
  },
  /** Patterns for URLs, or for paths if they start with `/`. A `*` matches anything. */
  include: {
    default: [] as string[],
    flag: '--include <pattern>',
    help: 'request only the pages that fit, as in "/docs/*"',
  },
  exclude: { default: [] as string[], flag: '--exclude <pattern>', help: 'request nothing that fits' },
  /** URL prefixes to replace in links. A path is resolved against the first start URL. */
  rewrite: {
    default: [] as [from: string, to: string][],
    flag: '--rewrite <from=to>',
    help: 'take links that start with FROM to start with TO',
  },
  maxPages: {
    ...limit(1),
    adjustable: 'pace',
    flag: '--max-pages <n>',
    help: `read at most this many HTML pages (default: no limit; ${OFF_SITE_LIMITS.maxPages} with --scope any)`,
  },
  maxPagesPerHost: {
    ...limit(1),
    flag: '--max-pages-per-host <n>',
    help: `the same for each host (default: no limit; ${OFF_SITE_LIMITS.maxPagesPerHost} with --scope any)`,
  },
  perTemplate: { ...limit(1), flag: '--per-template <n>', help: 'read only this many pages of each URL template' },
  topic: { default: null as string | null, flag: '--topic <words>', help: 'read the pages on this topic first' },
  like: { default: null as string | null, flag: '--like <url>', help: 'the same, for the topic of this page' },
  find: {
    default: [] as string[],
    flag: '--find <text>',
    help: 'list the pages whose source holds this text, in any view',
  },
  maxDepth: {
    ...limit(0),
    flag: '--max-depth <n>',
    help: 'go at most this many links from a start URL (default: no limit)',
  },
  render: {
    ...oneOf('auto', 'all', 'off'),
    flag: '--render <mode>',
    help: 'which pages are opened in an installed Chromium, Chrome or Edge: those that need it and samples (default), every page, or none',
  },
  checks: {
    ...oneOf('all', 'links'),
    flag: '--checks <set>',
    help: 'run every detector (default), or check only links, fragments and redirects',
  },
  views: {
    ...oneOf('sample', 'all'),
    flag: '--views <pages>',
    help: 'which pages are seen as every audience, and not only as Googlebot: samples, until one cloaks (default), or all',
  },
  expect: {
    default: null as 'gone' | 'moved' | null,
    choices: ['gone', 'moved'],
    flag: '--expect <state>',
    help: 'report only the URLs that are not gone (404 or 410) in every view, or that have not moved for good to a live page',
  },
  /** With `expect: 'moved'`, where start URLs are to lead. A target that is a path may be on any host. */
  moves: { default: [] as [from: string, to: string][] },
  /** The command line reads this folder. A crawl only keeps the text of its pages for that. */
  sources: {
    default: null as string | null,
    flag: '--sources <folder>',
    help: 'the Markdown that the site was built from: name the file and line of each link there',
  },
  concurrency: {
    default: 4,
    min: 1,
    max: 64,
    adjustable: 'pace',
    flag: '--concurrency <n>',
    help: 'most connections to one audited host',
  },
  delayMs: {
    default: 0,
    min: 0,
    adjustable: 'pace',
    flag: '--delay <ms>',
    help: `least time between requests to a host; outside hosts get at least ${OUTSIDE_PAUSE_MS}`,
  },
  timeoutMs: {
    default: 20_000,
    min: 1,
    inSeconds: true,
    adjustable: 'pace',
    flag: '--timeout <seconds>',
    help: 'for each request',
  },
  ignoreRobots: { default: false, flag: '--ignore-robots', help: 'disregard the rules and Crawl-delay of robots.txt' },
  /** Kinds of finding that are not reported. */
  disabled: { default: ['borrowed-text'] as Kind[], adjustable: 'judging' },
  severities: { default: {} as Partial<Record<Kind, Severity>>, adjustable: 'judging' },
  ignore: { default: [] as IgnoreRule[], adjustable: 'judging' },
  /** The score, from 0 to 1, at which a page is reported. Each audit has its own default. */
  thresholds: { default: {} as Partial<Record<TunableKind, number>>, adjustable: 'judging' },
  /** Pages that get every view and a render, because an earlier crawl found something there. */
  retest: { default: [] as string[] },
  /** Whether the transport can also send requests from a second IP address. */
  hasProxy: { default: false },
  /** The domains that the user trusts and blocks, for judging deceptive links. */
  domains: { default: {} as DomainLists },
} satisfies Record<string, OptionSpec>;

type OptionTable = typeof OPTIONS;
export type OptionName = keyof OptionTable;
export type OptionValues = { [Name in keyof OptionTable]: OptionTable[Name]['default'] };

export interface CrawlOptions extends OptionValues {
  startUrls: string[];
  /** The words that were taken from the `like` page when the crawl began. */
  topicWords?: [word: string, weight: number][];
  /** The sites and files that the user named to protect, and their fingerprints from when the crawl began. */
  protect?: string[];
  fingerprints?: Fingerprints[];
  /** This crawl's share of the hosts, when other crawls take the rest. */
  partition?: Partition;
}

export type CrawlInput = Pick<CrawlOptions, 'startUrls'> & Partial<CrawlOptions>;

type Adjustable<Group> = {
  [Name in OptionName as OptionTable[Name] extends { adjustable: Group } ? Name : never]?: OptionValues[Name];
};
export type Judging = Adjustable<'judging'>;
export type Adjustment = Adjustable<'judging' | 'pace'>;

export const OPTION_SPECS = Object.entries(OPTIONS) as [OptionName, OptionSpec][];
export const ADJUSTABLE_OPTIONS: string[] = OPTION_SPECS.filter(([, spec]) => spec.adjustable).map(([name]) => name);
export const DEFAULT_OPTIONS = Object.fromEntries(
  OPTION_SPECS.map(([name, spec]) => [name, spec.default]),
) as OptionValues;

export const GENTLE_PACE = { concurrency: 1, delayMs: 1000 } satisfies Adjustment;

/** Where a built folder is served. The same in every run, so that findings keep their ids. */
export const FOLDER_URL = 'http://site.localhost/';

/** Stands for the folder above, which a Markdown file's `../` can reach and a URL cannot. */
export const ABOVE_FOLDER_URL = `${FOLDER_URL}..%2F`;

export const isInFolder = (url: string): boolean => url.startsWith(FOLDER_URL);

/** The URLs that define the scope, and decide whether private addresses may be requested. */
export const rootsOf = ({ foundOn, startUrls }: CrawlOptions): string[] => (foundOn ? [foundOn] : startUrls);

/** Whether the text of pages is read and stored. */
export const keepsContent = ({ checks, render, sources }: CrawlOptions): boolean =>
  checks === 'all' || render !== 'off' || Boolean(sources);

/** The domain whose subdomains the inventory lists, if there is to be one. */
export function inventoryDomainOf({ checks, mode, startUrls: [start] }: CrawlOptions): string | undefined {
  const hostname = start && checks === 'all' && mode === 'crawl' ? new URL(start).hostname : '';
  return /^(\[|[\d.]*$)/.test(hostname) ? undefined : domainOf(hostname);
}

/** Fills in what `input` leaves out from `base`, and throws a `UserError` for invalid options. */
export function completeOptions(input: CrawlInput, base = DEFAULT_OPTIONS): CrawlOptions {
  const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined));
  const options = { ...base, ...given, startUrls: [...new Set(input.startUrls.map(parseTypedUrl))] };
  if (options.startUrls.length === 0) throw new UserError('Give at least one URL.');
  // Rewrites are stored with the crawl, so this refuses any that holds a login.
  for (const side of options.rewrite.flat()) if (hasScheme(side)) parseTypedUrl(side);
  if (options.scope === 'any') {
    options.maxPages ??= OFF_SITE_LIMITS.maxPages;
    options.maxPagesPerHost ??= OFF_SITE_LIMITS.maxPagesPerHost;
  }
  if (options.expect === 'moved' && options.mode !== 'check')
    throw new UserError('To test a move, check the old URLs.');
  if (options.expect === 'gone' && (options.mode !== 'check' || options.checks !== 'all')) {
    throw new UserError('To prove that URLs are gone, check them with every detector.');
  }
  for (const [name, { min, default: defaultValue }] of OPTION_SPECS) {
    const value = options[name];
    if (min === undefined || (value === null && defaultValue === null)) continue;
    if (!Number.isInteger(value) || Number(value) < min) {
      throw new UserError(`${name} must be a whole number of at least ${min}, not ${value}.`);
    }
  }
  return options;
}
