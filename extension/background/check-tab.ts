import browser from 'webextension-polyfill';
import type { CrawlState } from '../../crawler-core/model/index.ts';
import { verdictOn } from '../../crawler-core/report/index.ts';
import { addressToCheck, checkPage, listsOf } from '../../crawler-core/workflows/index.ts';
import { assertHostAccess } from '../host-access.ts';
import { say, t } from '../i18n.ts';
import { readSettings } from '../links/database.ts';
import { keepCheck, type PageCheck } from '../page-checks.ts';
import { protectedSites } from '../protected-sites.ts';
import { showVerdict } from './badge.ts';
import { keptAlive } from './keep-alive.ts';
import { withPorts } from './network.ts';
import { readTab } from './read-tab.ts';

type RobotWalls = CrawlState['robotWalls'];

/** Checks in progress by URL, so that the popup joins a check that browsing began. */
const inFlight = new Map<string, Promise<PageCheck>>();

const knownWalls = async (): Promise<RobotWalls> =>
  ((await browser.storage.session.get('robotWalls')).robotWalls as RobotWalls | undefined) ?? {};

async function check(tabId: number, visited: string, mayRender: boolean): Promise<PageCheck> {
  await assertHostAccess();
  const [settings, reading, robotWalls] = await Promise.all([readSettings(), readTab(tabId, visited), knownWalls()]);
  const renders = mayRender && settings.rendersInTabs;
  const fingerprints = await protectedSites.toArray();
  const page = { url: visited, reading, domains: listsOf(settings), fingerprints, robotWalls };
  const result = await withPorts([visited], { renders }, (ports) => checkPage(ports, page));

  const refusing = Object.entries(result.robotWalls).filter(([, { refused }]) => refused > 0);
  const others = Object.entries(await knownWalls()).filter(([key]) => !(key in robotWalls));
  await browser.storage.session.set({ robotWalls: Object.fromEntries([...others, ...refusing]) });
  const done = { url: addressToCheck(visited), report: result.report };
  await keepCheck(done);
  return done;
}

/** Puts the verdict on the tab's badge, unless the tab has moved on. */
export async function markTab(tabId: number, visited: string, { url, report }: PageCheck): Promise<void> {
  const tab = await browser.tabs.get(tabId).catch(() => undefined);
  if (tab?.url !== visited) return;
  const verdict = verdictOn(report, url);
  const time = new Date(report.summary.startedAt).toLocaleTimeString(undefined, { timeStyle: 'short' });
  await showVerdict(tabId, { outcome: verdict.outcome, message: `${say(verdict)} ${t('checkedAtTime', time)}` });
}

export async function checkTab(
  tabId: number,
  visited: string,
  { mayRender }: { mayRender: boolean },
): Promise<PageCheck> {
  const address = addressToCheck(visited);
  const checking =
    inFlight.get(address) ?? keptAlive(() => check(tabId, visited, mayRender)).finally(() => inFlight.delete(address));
  inFlight.set(address, checking);
  const done = await checking;
  await markTab(tabId, visited, done);
  return done;
}
