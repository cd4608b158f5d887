/** The latest checks of visited pages. They are kept in the browser's memory, out of content scripts' reach. */
import browser from 'webextension-polyfill';
import type { Report } from '../crawler-core/model/index.ts';
import { addressToCheck } from '../crawler-core/workflows/index.ts';

export interface PageCheck {
  /** The URL as it was requested. */
  url: string;
  report: Report;
}

const MAX_KEPT_CHECKS = 50;
/** A page that is visited again within this time is not requested again. */
const FRESH_MS = 30 * 60_000;

async function keptChecks(): Promise<PageCheck[]> {
  return ((await browser.storage.session.get('checks')).checks as PageCheck[] | undefined) ?? [];
}

export async function keptCheck(visited: string): Promise<PageCheck | undefined> {
  const address = addressToCheck(visited);
  return (await keptChecks()).find(({ url }) => url === address);
}

export async function freshCheck(visited: string): Promise<PageCheck | undefined> {
  const check = await keptCheck(visited);
  return check && Date.now() - Date.parse(check.report.summary.startedAt) < FRESH_MS ? check : undefined;
}

export async function keepCheck(check: PageCheck): Promise<void> {
  const others = (await keptChecks()).filter(({ url }) => url !== check.url);
  await browser.storage.session.set({ checks: [check, ...others].slice(0, MAX_KEPT_CHECKS) });
}
