/** The messages between content scripts and the rest of the extension. */
import browser from 'webextension-polyfill';
import type { DomainLists } from '../../crawler-core/urls/index.ts';
import type { CheckRequest, CountedLink, LinkVerdict, PageLink } from '../../crawler-core/workflows/index.ts';

export interface PageSettings {
  domains: DomainLists;
  logsLinks: boolean;
  /** The asking frame's own site is under "Never scan". */
  isExcepted: boolean;
}

/** The requests that a content script may send to the background, which trusts none of their arguments. */
export interface PageRequests {
  settings(): Promise<PageSettings>;
  /** Adds links to the link log. `page` is where they were seen; a single-page app may have navigated since. */
  log(links: CountedLink[], page: string): Promise<void>;
  /** Returns the URL that a short link, such as one from bit.ly, redirects to. */
  expand(url: string): Promise<string>;
  /** Injects the content script into each of the tab's frames that does not have it yet. */
  injectIntoFrames(): Promise<void>;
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

/** A command to a tab's content scripts. Each replies with whether it is now highlighting. */
export type TabCommand = 'start' | 'stop' | 'reread-settings' | 'ping';

/** Resolves to whether the tab is highlighting, which is false if it has no content script. */
export const sendToTab = (tabId: number, message: TabCommand): Promise<boolean> =>
  browser.tabs.sendMessage(tabId, message).then(Boolean, () => false);

/** For each link check, the content script opens a `runtime.Port` and sends these. Closing the port stops the check. */
export type CheckCommand = CheckRequest['links'] | 'stop';
export type CheckUpdate = { waiting: number } | { verdicts: LinkVerdict[] } | { error: string };

/** The popup sends these to all of a tab's frames, over one `runtime.Port`. */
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
