import type { Finding, Page } from '../model/report.ts';
import { byId, type Store } from '../model/tables.ts';
import { changesBetween, urlsBehind } from './changes.ts';
import { type ComparableReport, collect, openReport, readPages } from './read.ts';

/** A stored report without its pages. */
export async function readCompared(store: Store): Promise<ComparableReport> {
  const { findings, ignored, pages, ...overview } = await openReport(store);
  return { ...overview, findings: await collect(findings()), ignored: await collect(ignored()) };
}

/** The stored report's pages that decide whether these earlier findings were tested again. */
export async function pagesBehind(store: Store, findings: Finding[]): Promise<Page[]> {
  const wanted = new Set(findings.flatMap(urlsBehind));
  const pages: Page[] = [];
  // A redirect's target may have no row of its own, so `finalUrl` is matched too.
  for await (const batch of wanted.size > 0 ? readPages(store) : [])
    pages.push(...batch.filter(({ url, finalUrl }) => wanted.has(url) || wanted.has(finalUrl)));
  return pages;
}

/** Adds to a stored report what has changed since the baseline. */
export async function compareWithBaseline(store: Store, baseline: ComparableReport): Promise<void> {
  const after = await readCompared(store);
  const pages = await pagesBehind(store, baseline.findings);
  const { findings, ignored, ...overview } = after;
  const changes = changesBetween(baseline, after, pages);
  await store.write({ overview: byId([{ ...overview, id: 'crawl' as const, changes }]) });
}
