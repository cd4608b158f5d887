import type { VNode } from 'preact';
import browser from 'webextension-polyfill';
import { dashboardUrl } from '../dashboard-url.ts';

interface Props {
  route?: string | number;
  class?: string;
  children: string;
}

export function DashboardLink({ route, ...anchor }: Props): VNode {
  const url = dashboardUrl(route);

  // The popup is closed explicitly, as Firefox would leave it open over the new tab.
  async function open(event: Event): Promise<void> {
    event.preventDefault();
    await browser.tabs.create({ url });
    window.close();
  }

  return <a {...anchor} href={url} onClick={open} />;
}
