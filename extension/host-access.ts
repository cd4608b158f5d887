import browser from 'webextension-polyfill';
import { t } from './i18n.ts';

/** External links and redirects can lead to any host. Without access, a fetch fails just like a dead host. */
const ALL_HOSTS = { origins: ['http://*/*', 'https://*/*'] };

export const hasHostAccess = (): Promise<boolean> => browser.permissions.contains(ALL_HOSTS);

/** Call this before any await in a click handler, or Firefox refuses to show the prompt. */
export const requestHostAccess = (): Promise<boolean> => browser.permissions.request(ALL_HOSTS);

export async function assertHostAccess(): Promise<void> {
  if (!(await hasHostAccess())) throw new Error(t('allowAccessInPopup'));
}
