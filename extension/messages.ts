import browser from 'webextension-polyfill';
import type { HiddenTextEvidence } from '../crawler-core/audits/index.ts';
import type { CrawlOptions } from '../crawler-core/model/index.ts';
import type { LinkSettings, Period } from '../crawler-core/workflows/index.ts';
import type { PageCheck } from './page-checks.ts';

export interface NewCrawl extends Partial<Pick<CrawlOptions, 'perTemplate' | 'topic' | 'like' | 'find'>> {
  url: string;
  scope: CrawlOptions['scope'];
  maxPages: number;
  /** The id of an earlier crawl to compare this one with. */
  baseline?: number;
  /** Crawls with one connection and a pause between requests. */
  gently?: boolean;
}

/** What the extension's pages ask of the background. State flows back through the databases. */
export type Commands = CrawlCommands & LinkCommands & ProtectionCommands & WatchCommands;

export interface CrawlCommands {
  /** Resolves to the new crawl's id. Fails while another crawl is running. */
  start(request: NewCrawl): Promise<number>;
  pause(id: number): Promise<void>;
  /** Continues a paused crawl, or one that ended early. One that saw no page starts afresh. */
  resume(id: number, changes?: Partial<Pick<NewCrawl, 'maxPages' | 'gently'>>): Promise<void>;
  /** Ends a running or paused crawl and reports what it has. */
  stop(id: number): Promise<void>;
  remove(id: number): Promise<void>;
  /** Begins to repeat the requests behind these findings. The outcomes are noted in the crawl's entry. */
  recheck(id: number, findingIds: string[]): Promise<void>;
  stopRecheck(id: number): Promise<void>;
  /** Ignores findings in this crawl and in later ones of its site. With no reason, it stops ignoring them. */
  ignore(id: number, findingIds: string[], reason?: string): Promise<void>;
}

export interface LinkCommands {
  changeSettings(changes: Partial<LinkSettings>): Promise<void>;
  clearLog(): Promise<void>;
  /** Fails for a URL that must not be requested again, such as a sign-out link. */
  checkPage(tabId: number, url: string): Promise<PageCheck>;
  /** Outlines the suspect passages that the tab hides, and returns them. */
  revealHidden(tabId: number, url: string): Promise<HiddenTextEvidence['passages']>;
  /** Fails on a page that extensions may not read. */
  highlight(tabId: number): Promise<void>;
  /** Returns the text on which the context menu was used, and forgets it. */
  takeSelection(): Promise<string>;
}

export interface ProtectionCommands {
  /** Reads the site of this page, and keeps its fingerprints. Keeps nothing of a site that `needs-scripts`. */
  protect(url: string): Promise<'protected' | 'needs-scripts'>;
  importProtected(text: string, fileName: string): Promise<void>;
  unprotect(url: string): Promise<void>;
}

export interface WatchChoices {
  period: Period;
  /** Whether its crawls may open tabs. */
  runsScripts: boolean;
}

export interface WatchCommands {
  /** Begins to watch a site. Without a `baseline`, the first crawl begins at once and raises no alert. */
  watch(request: NewCrawl, choices: WatchChoices): Promise<void>;
  changeWatch(id: number, changes: Partial<WatchChoices>): Promise<void>;
  /** Makes the next crawl due now. */
  crawlWatched(id: number): Promise<void>;
  /** Dismisses these alerts, and the one of an outage. */
  markRead(id: number, keys: string[]): Promise<void>;
  /** Its finished crawls stay. */
  unwatch(id: number): Promise<void>;
}

export interface CommandMessage {
  command: keyof Commands;
  args: unknown[];
}

/** Rejects with a message that is fit to show. */
export function send<Name extends keyof Commands>(
  command: Name,
  ...args: Parameters<Commands[Name]>
): Promise<Awaited<ReturnType<Commands[Name]>>> {
  return browser.runtime.sendMessage({ command, args } satisfies CommandMessage);
}
