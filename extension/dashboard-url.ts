import browser from 'webextension-polyfill';

/** `route` is a section's name or a crawl's id. Parameters may follow, as in `7?tab=findings&filter=new`. */
export const dashboardUrl = (route: string | number = ''): string =>
  browser.runtime.getURL(`extension/dashboard/index.html#${route}`);
