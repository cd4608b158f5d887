import browser, { type Menus, type Tabs } from 'webextension-polyfill';
import { dashboardUrl } from '../dashboard-url.ts';
import { t } from '../i18n.ts';
import { highlight } from './scanning.ts';

/** The selected text is passed in memory, since in the paste box's URL it would end up in the browser's history. */
let selection = '';

export async function createMenus(): Promise<void> {
  const { contextMenus } = browser;
  await contextMenus.removeAll();
  contextMenus.create({ id: 'selection', title: t('listTheLinksInThisText'), contexts: ['selection'] });
  contextMenus.create({
    id: 'highlight',
    title: t('highlightLinksOnThisPage'),
    contexts: ['page', 'frame'],
    documentUrlPatterns: ['http://*/*', 'https://*/*'],
  });
}

export async function onMenuClick(
  { menuItemId, selectionText = '' }: Menus.OnClickData,
  tab?: Tabs.Tab,
): Promise<void> {
  if (menuItemId === 'selection') {
    selection = selectionText;
    await browser.tabs.create({ url: dashboardUrl('paste') });
  } else if (tab?.id !== undefined) await highlight(tab.id);
}

export async function takeSelection(): Promise<string> {
  const text = selection;
  selection = '';
  return text;
}
