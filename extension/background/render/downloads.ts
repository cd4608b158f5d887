// The sandbox stops the downloads that a page starts, but not an opening address that turns out to be a file.
import type { DeclarativeNetRequest } from 'webextension-polyfill';

type Condition = DeclarativeNetRequest.Rule['condition'];

const PAGE_TYPES = ['text/html', 'application/xhtml+xml'];

/** For Firefox, where a listener can cancel an answer. */
export function isDownload(header: (name: string) => string | undefined): boolean {
  const type = header('content-type')?.toLowerCase() ?? '';
  return (
    !PAGE_TYPES.some((page) => type.startsWith(page)) || !/^inline/i.test(header('content-disposition') ?? 'inline')
  );
}

/** For Chrome, whose rules can look at an answer's headers since version 128. */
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
