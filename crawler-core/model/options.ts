import type { DomainLists } from '../urls/deception/index.ts';
import type { ScopeKind } from '../urls/scope/index.ts';
import type { Partition } from '../urls/scope/partition.ts';
import { domainOf } from '../urls/site.ts';
import { hasScheme, parseTypedUrl } from '../urls/web-url.ts';
import { UserError } from '../util/errors.ts';
import type { Fingerprints } from './fingerprints.ts';
import type { Kind, Severity } from './report.ts';

export const TUNABLE_KINDS = ['near-duplicate', 'borrowed-text', 'generated-text', 'site-clone'] as const;
export type TunableKind = (typeof TUNABLE_KINDS)[number];

export interface CrawlOptions {
  startUrls: string[];
  /** `check` judges the start URLs alone and follows no link. */
  mode: 'crawl' | 'check';
  /** For a `check` of one page's links: that page. It then stands for the user's site, in place of the start URLs. */
  foundOn: string | null;
  /** `any` follows links to other sites too, but audits only the start URLs' own. */
  scope: ScopeKind;
  /** Patterns for URLs, or for paths if they start with `/`, where `*` stands for anything. */
  include: string[];
  exclude: string[];
  /** Links that start with the first are taken to start with the second. A path is on the first start URL's origin. */
  rewrite: [from: string, to: string][];
  /** The most pages of one URL template. */
  perTemplate: number | null;
  /** Pages on this topic go first. It is given in words, or as the URL of a page that is `like` it. */
  topic: string | null;
  like: string | null;
  /** What was taken from that page when the crawl began. */
  topicWords?: [word: string, weight: number][];
  /** Texts to look for in the source of every page and view. */
  find: string[];
  /** For `check`: report the URLs that are not gone in every view, and nothing else. */
  expect: 'gone' | null;
  /** Pages that get every view and a render, since an earlier crawl found something there. */
  retest: string[];
  external: 'check' | 'skip' | 'block';
  render: 'auto' | 'all' | 'off';
  checks: 'all' | 'links';
  /** Kinds of finding that are not reported. */
  disabled: Kind[];
  severities: Partial<Record<Kind, Severity>>;
  ignore: IgnoreRule[];
  /** For the kinds that have one, the score from 0 to 1 that makes a finding. Each audit has its own default. */
  thresholds: Partial<Record<TunableKind, number>>;
  /** Which pages are seen as every audience. With `sample`, all are once one cloaks. */
  views: 'sample' | 'all';
  /** The transport has a second address to ask from. */
  hasProxy: boolean;
  /** The most connections to one audited host. */
  concurrency: number;
  /** The least time between requests to one host. */
  delayMs: number;
  timeoutMs: number;
  maxPages: number | null;
  maxPagesPerHost: number | null;
  maxDepth: number | null;
  ignoreRobots: boolean;
  /** What the user trusts and blocks, for judging deceptive links. */
  domains: DomainLists;
  /** The sites and files that the user named to protect, and what was taken from them when the crawl began. */
  protect?: string[];
  fingerprints?: Fingerprints[];
  /** The share of the hosts that this crawl takes, when others take the rest. */
  partition?: Partition;
}

export type CrawlInput = Pick<CrawlOptions, 'startUrls'> & Partial<CrawlOptions>;

/** The options that may change when a crawl is resumed. The others would make its parts disagree. */
export const PACE_OPTIONS = ['concurrency', 'delayMs', 'timeoutMs', 'maxPages'] as const;

/** The options that a stored crawl can be judged by again. */
export const JUDGING_OPTIONS = ['disabled', 'thresholds', 'severities', 'ignore'] as const;
export type Judging = Partial<Pick<CrawlOptions, (typeof JUDGING_OPTIONS)[number]>>;

export type Adjustment = Judging & Partial<Pick<CrawlOptions, (typeof PACE_OPTIONS)[number]>>;

export const DEFAULT_OPTIONS: Omit<CrawlOptions, 'startUrls'> = {
  mode: 'crawl',
  foundOn: null,
  scope: 'site',
  include: [],
  exclude: [],
  rewrite: [],
  perTemplate: null,
  topic: null,
  like: null,
  find: [],
  expect: null,
  retest: [],
  external: 'check',
  render: 'auto',
  checks: 'all',
  disabled: ['borrowed-text'],
  severities: {},
  ignore: [],
  thresholds: {},
  views: 'sample',
  hasProxy: false,
  concurrency: 4,
  delayMs: 0,
  timeoutMs: 20_000,
  maxPages: null,
  maxPagesPerHost: null,
  maxDepth: null,
  ignoreRobots: false,
  domains: {},
};

/** A host that is not audited gets one connection, and at least this pause. */
export const OUTSIDE_PAUSE_MS = 250;

export const GENTLE_PACE = { concurrency: 1, delayMs: 1000 } satisfies Adjustment;

/** The URLs that set the scope, and how far inward requests may go. */
export const rootsOf = ({ foundOn, startUrls }: CrawlOptions): string[] => (foundOn ? [foundOn] : startUrls);

/** Whether the text of pages is read and stored. */
export const keepsContent = ({ checks, render }: CrawlOptions): boolean => checks === 'all' || render !== 'off';

/** The domain whose subdomains the inventory lists, if there is to be one. */
export function inventoryDomainOf({ checks, mode, startUrls: [start] }: CrawlOptions): string | undefined {
  const hostname = start && checks === 'all' && mode === 'crawl' ? new URL(start).hostname : '';
  return /^(\[|[\d.]*$)/.test(hostname) ? undefined : domainOf(hostname);
}

const LEAST = {
  concurrency: 1,
  delayMs: 0,
  timeoutMs: 1,
  maxPages: 1,
  maxPagesPerHost: 1,
  maxDepth: 0,
  perTemplate: 1,
};
/** The web has no end, and other people's sites are not to be read whole. */
export const BUDGET_OFF_SITE = { maxPages: 1000, maxPagesPerHost: 50 };

/** Fills in what `input` leaves out from `base`, and refuses what cannot work. */
export function completeOptions(input: CrawlInput, base = DEFAULT_OPTIONS): CrawlOptions {
  const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined));
  const options = { ...base, ...given, startUrls: [...new Set(input.startUrls.map(parseTypedUrl))] };
  if (options.startUrls.length === 0) throw new UserError('Give at least one URL.');
  // These are stored too, so they may hold no login.
  for (const side of options.rewrite.flat()) if (hasScheme(side)) parseTypedUrl(side);
  if (options.scope === 'any') {
    options.maxPages ??= BUDGET_OFF_SITE.maxPages;
    options.maxPagesPerHost ??= BUDGET_OFF_SITE.maxPagesPerHost;
  }
  if (options.expect && (options.mode !== 'check' || options.checks !== 'all')) {
    throw new UserError('To prove that URLs are gone, check them with every detector.');
  }
  for (const [name, least] of Object.entries(LEAST)) {
    const value = options[name as keyof typeof LEAST];
    if (value === null && DEFAULT_OPTIONS[name as keyof typeof LEAST] === null) continue;
    if (!Number.isInteger(value) || Number(value) < least) {
      throw new UserError(`${name} must be a whole number of at least ${least}, not ${value}.`);
    }
  }
  return options;
}

/** It sets aside the findings that fit all that it names. */
export interface IgnoreRule {
  reason: string;
  id?: string;
  kind?: Kind;
  /** A pattern, as for `--exclude`. */
  url?: string;
}
