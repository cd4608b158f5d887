import { MemoryStore } from '../../model/memory-store.ts';
import type { CrawlInput } from '../../model/options.ts';
import type { Ports } from '../../model/ports.ts';
import { isGone } from '../../model/sight.ts';
import { FIRST_URL_ID } from '../../model/tables.ts';
import { loadTargets, statusOf } from '../../profile/targets.ts';
import { createCrawl, runCrawl } from './run.ts';

async function leadsNowhere(url: string, input: CrawlInput, platform: Ports, signal?: AbortSignal): Promise<boolean> {
  const { timeoutMs, ignoreRobots, domains } = input;
  const store = new MemoryStore();
  const ports = { ...platform, store, renderer: undefined };
  const options = { timeoutMs, ignoreRobots, domains };
  await createCrawl(ports, { ...options, startUrls: [url], mode: 'check', checks: 'links', render: 'off' });
  await runCrawl(ports, { signal });
  const [target] = (await loadTargets(store, await store.get('visits', [FIRST_URL_ID]))).values();
  return target !== undefined && isGone(statusOf(target.end));
}

/** Picks the start URL for a crawl launched from a visited page: that page, or the home page if that page is gone. */
export async function livingStart(input: CrawlInput, ports: Ports, signal?: AbortSignal): Promise<string> {
  const [visited = ''] = input.startUrls;
  const home = new URL('/', visited).href;
  // A crawl of one folder tries the folder's index before the home page.
  const candidates = new Set([visited, ...(input.scope === 'folder' ? [new URL('.', visited).href] : [])]);
  for (const url of candidates) if (url === home || !(await leadsNowhere(url, input, ports, signal))) return url;
  return home;
}
