// Keeps a render from downloading a file. The sandbox stops a page's downloads, but not a first URL that is a file.
import type { DeclarativeNetRequest } from 'webextension-polyfill';

type Condition = DeclarativeNetRequest.Rule['condition'];

const PAGE_TYPES = ['text/html', 'application/xhtml+xml'];

/** Used in Firefox, where a listener can cancel a response. */
export function isDownload(header: (name: string) => string | undefined): boolean {
  const type = header('content-type')?.toLowerCase() ?? '';
  return (
    !PAGE_TYPES.some((page) => type.startsWith(page)) || !/^inline/i.test(header('content-disposition') ?? 'inline')
  );
}

/** Used in Chrome, whose rules can match response headers since version 128. */
export function downloadConditions(siteDomains: string[]): Condition[] {
  const version = Number(/Chrome\/(\d+)/.exec(navigator.userAgent)?.[1] ?? 0);
  if (version < 128 || siteDomains.length === 0) return [];
  const opening: Condition = { resourceTypes: ['main_frame'], excludedInitiatorDomains: siteDomains };
  const page = { header: 'content-type', values: PAGE_TYPES.map((type) => `${type}*`) };
  return [
    { excludedResponseHeaders: [page, { header: 'location' }] },
    { responseHeaders: [{ header: 'content-disposition', excludedValues: ['inline*'] }] },
  ].map((answer) => ({ ...opening, ...answer }));
}
