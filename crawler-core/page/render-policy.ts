/** The limits that both renderers, the extension's and the command line's, put on a page. */
import { hostOf, isInDomain, isWebUrl } from '../urls/web-url.ts';

/** As a response header, this stops dialogs, new windows, downloads and links that start other programs. */
export const SANDBOX = 'sandbox allow-scripts allow-same-origin allow-forms';

/** A page that has navigated more often than this is in a loop. */
export const MAX_HOPS = 10;

/** A refresh that waits longer than this is not waited for. */
export const MAX_REFRESH_SECONDS = 5;

/** `hosts` are `host:port` or `host`, each with its subdomains. */
export const isOnSite = (url: string, hosts: string[]): boolean =>
  isWebUrl(url) && hosts.some((host) => isInDomain(hostOf(url), host));
