/** What passes between content scripts and the rest of the extension. */
import browser from 'webextension-polyfill';
import type { DomainLists } from '../../crawler-core/urls/index.ts';
import type { CheckRequest, CountedLink, LinkVerdict, PageLink } from '../../crawler-core/workflows/index.ts';

export interface PageSettings {
  domains: DomainLists;
  isLogged: boolean;
}

/** All that a content script may ask of the background, besides a check. The background trusts no argument. */
export interface PageRequests {
  settings(): Promise<PageSettings>;
  /** `page` is where the links were seen. A single-page app may have left it since. */
  log(links: CountedLink[], page: string): Promise<void>;
  expand(url: string): Promise<string>;
  /** Starts the script in the tab's frames that lack it. */
  enterFrames(): Promise<void>;
}

export interface RequestMessage {
  request: keyof PageRequests;
  args: unknown[];
}

export function ask<Name extends keyof PageRequests>(
  request: Name,
  ...args: Parameters<PageRequests[Name]>
): Promise<Awaited<ReturnType<PageRequests[Name]>>> {
  return browser.runtime.sendMessage({ request, args } satisfies RequestMessage);
}

/** A command to a tab's content scripts. Each answers whether it is now highlighting. */
export type TabCommand = 'start' | 'stop' | 'reread-settings' | 'ping';

/** Also resolves to false for a tab with no content script. */
export const sendToTab = (tabId: number, message: TabCommand): Promise<boolean> =>
  browser.tabs.sendMessage(tabId, message).then(Boolean, () => false);

/** A check has a port from the page to the background, and ends if the page goes away. */
export type CheckCommand = CheckRequest['links'] | 'stop';
export type CheckUpdate = { waiting: number } | { verdicts: LinkVerdict[] } | { error: string };

/** The popup has one port to all of a tab's frames. */
export type PopupCommand = { kind: 'check' | 'stop-check' } | { kind: 'reveal'; frame: number; key: string };

export interface FrameReport {
  /** A random id, since a port does not tell which frame sent a message. */
  frame: number;
  page: string;
  links: (PageLink & { verdict?: LinkVerdict })[];
  /** URLs still to request, while a check runs. */
  waiting?: number;
  error?: string;
}
