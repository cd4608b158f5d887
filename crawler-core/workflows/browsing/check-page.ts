import { readRendered } from '../../crawl/fetch/render.ts';
import type { Fingerprints } from '../../model/fingerprints.ts';
import { MemoryStore } from '../../model/memory-store.ts';
import { linksOf } from '../../model/packed-links.ts';
import type { Ports } from '../../model/ports.ts';
import type { RenderedPage } from '../../model/rendered.ts';
import type { Kind, Report } from '../../model/report.ts';
import { loadCrawl } from '../../model/stored-crawl.ts';
import { byId, type CrawlState } from '../../model/tables.ts';
import type { StoredView } from '../../model/views.ts';
import { readReport } from '../../report/read.ts';
import type { DomainLists } from '../../urls/deception/index.ts';
import { withoutPasswordsIn } from '../../urls/passwords.ts';
import { createCrawl, runCrawl } from '../crawl/run.ts';
import { writeReport } from '../judge/write-report.ts';
import { addressToCheck, assertRepeatable } from './address.ts';
import { offersSignOut } from './signed-in.ts';

export interface VisitedPage {
  url: string;
  /** The user's tab, if it could be read. */
  reading: RenderedPage | undefined;
  domains: DomainLists;
  fingerprints?: Fingerprints[];
  /** From earlier checks, so that a firewall is not tried anew with every page. */
  robotWalls: CrawlState['robotWalls'];
}

/** Somebody is waiting. */
const TIMEOUT_MS = 10_000;

/** What a stranger is told of a page that is only for those who are signed in. */
const CLOSED_TO_STRANGERS: Kind[] = ['broken-link', 'soft-404', 'redirect-loop', 'js-only-content'];

async function addTab({ store, parser, clock }: Ports, url: string, reading: RenderedPage): Promise<void> {
  const [seen] = await store.get('seen', [url]);
  if (!seen) return;
  const { content, links } = await readRendered(parser, url, reading);
  const [earlier] = await store.get('looks', [seen.urlId]);
  const tab: StoredView = {
    audience: 'tab',
    rendered: true,
    round: 0,
    at: clock.now(),
    hops: [{ url, status: reading.status || 200 }],
    content,
    hidden: withoutPasswordsIn(reading.hidden),
    isSignedIn: offersSignOut(linksOf(links), content),
  };
  await store.write({ looks: byId([{ id: seen.urlId, looks: [...(earlier?.looks ?? []), tab] }]) });
}

/** Asks for a page that the user is on as every audience, with none of the user's cookies, and holds the tab beside them. */
export async function checkPage(
  platform: Omit<Ports, 'store'>,
  { url: visited, reading, domains, fingerprints, robotWalls }: VisitedPage,
): Promise<{ report: Report; robotWalls: CrawlState['robotWalls'] }> {
  assertRepeatable(visited);
  const [url, store] = [addressToCheck(visited), new MemoryStore()];
  const ports = { ...platform, store };
  await createCrawl(ports, { startUrls: [url], mode: 'check', domains, fingerprints, timeoutMs: TIMEOUT_MS });
  const { state, settings } = await loadCrawl(store);
  await store.write({ state: byId([{ ...state, robotWalls }]) });
  await runCrawl(ports);
  if (reading) await addTab(ports, url, reading);

  await writeReport(store);
  const { coverage } = await readReport(store);
  if (coverage.skipped.some(({ reason }) => reason === 'personal-tab')) {
    await writeReport(store, { disabled: [...settings.options.disabled, ...CLOSED_TO_STRANGERS] });
  }
  return { report: await readReport(store), robotWalls: (await loadCrawl(store)).state.robotWalls };
}
