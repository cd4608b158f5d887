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
import { UserError } from '../../util/errors.ts';
import { createCrawl, runCrawl } from '../crawl/run.ts';
import { writeReport } from '../judge/write-report.ts';
import { addressToCheck, whyNotRepeated } from './address.ts';
import { offersSignOut } from './signed-in.ts';

export interface VisitedPage {
  url: string;
  /** The page as it is in the user's tab, if the tab could be read. */
  reading: RenderedPage | undefined;
  domains: DomainLists;
  fingerprints?: Fingerprints[];
  /** The hosts that blocked robots in earlier checks, so that a firewall is not provoked again with every page. */
  robotWalls: CrawlState['robotWalls'];
}

/** The timeout is short, since the user is waiting. */
const TIMEOUT_MS = 10_000;

/** The check sends no cookies, so these kinds are disabled for a page that only signed-in users can see. */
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

/** Requests the user's current page as every audience, without their cookies, and compares the tab with those views. */
export async function checkPage(
  platform: Omit<Ports, 'store'>,
  { url: visited, reading, domains, fingerprints, robotWalls }: VisitedPage,
): Promise<{ report: Report; robotWalls: CrawlState['robotWalls'] }> {
  const refusal = whyNotRepeated(visited);
  if (refusal) throw new UserError(refusal);
  const url = addressToCheck(visited);
  const store = new MemoryStore();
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
