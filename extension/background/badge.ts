import browser from 'webextension-polyfill';
import { type PageVerdict, rowCountsOf } from '../../crawler-core/report/index.ts';
import { unreadIn } from '../../crawler-core/workflows/index.ts';
import { areaOf, busyCrawl, type CrawlEntry, crawls } from '../catalogue.ts';
import { say } from '../i18n.ts';
import { watches } from '../watching/database.ts';

const COLORS = { busy: '#2457d6', idle: '#5b6472', bad: '#c62828', unsure: '#9a5b00', good: '#1b7a43' };
const short = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

function badgeOf({ state, progress, summary, sight }: CrawlEntry): [text: string, color: string] {
  if (state === 'running' || state === 'stopping') return [short.format(progress?.pages ?? 0), COLORS.busy];
  if (state === 'paused') return ['II', COLORS.idle];
  if (!summary || !sight || sight.extent === 'none') return ['!', COLORS.bad];
  const { error } = rowCountsOf(summary);
  const isWhole = sight.extent === 'all';
  if (error > 0) return [`${short.format(error)}${isWhole ? '' : '+'}`, COLORS.bad];
  return isWhole ? ['✓', COLORS.good] : ['?', COLORS.unsure];
}

/** The user's own latest crawl, unless a watch has since crawled that site and so outdated it. */
async function lastChanged(): Promise<CrawlEntry | undefined> {
  const timeOf = ({ changedAt, createdAt }: CrawlEntry): number => changedAt ?? createdAt;
  const all = (await crawls.toArray()).sort((a, b) => timeOf(a) - timeOf(b));
  const own = all.findLast(({ watch }) => watch === undefined);
  const outdates = (crawl: CrawlEntry): boolean =>
    own?.state === 'done' && crawl.state === 'done' && timeOf(crawl) > timeOf(own) && areaOf(crawl) === areaOf(own);
  return all.some(outdates) ? undefined : own;
}

/** What is new on the watched sites. Their crawls show nothing else on the badge. */
async function alertsBadge(): Promise<[text: string, color: string] | undefined> {
  const all = await watches.toArray();
  const unread = all.reduce((sum, watch) => sum + unreadIn(watch), 0);
  const isBad = all.some(
    ({ outage, alerts }) => outage?.state === 'unread' || alerts.some(({ severity }) => severity === 'error'),
  );
  return unread > 0 ? [`+${short.format(unread)}`, isBad ? COLORS.bad : COLORS.unsure] : undefined;
}

/**
 * Shows the number of pages while a crawl runs, and the number of errors once it is done. Browsers forget the badge
 * when they close, so it depends only on what is stored.
 */
export async function showBadge(): Promise<void> {
  const busy = await busyCrawl();
  const own = busy?.watch === undefined ? busy : undefined;
  const entry = own ?? (await lastChanged());
  const alerts = own ? undefined : await alertsBadge();
  const [text, color] = alerts ?? (entry ? badgeOf(entry) : ['', COLORS.idle]);
  await Promise.all([browser.action.setBadgeText({ text }), browser.action.setBadgeBackgroundColor({ color })]);
}

const VERDICTS: Record<PageVerdict['outcome'], [text: string, color: string]> = {
  found: ['!', COLORS.bad],
  'no-difference': ['✓', COLORS.good],
  'not-compared': ['?', COLORS.idle],
};

/** Sets one tab's badge, which hides the crawl's badge. With no verdict, the crawl's badge shows again. */
export async function showVerdict(
  tabId: number,
  verdict: Pick<PageVerdict, 'outcome' | 'message' | 'phrase'> | undefined,
): Promise<void> {
  const [text, color] = verdict ? VERDICTS[verdict.outcome] : [null, await browser.action.getBadgeBackgroundColor({})];
  await Promise.all([
    browser.action.setBadgeText({ tabId, text }),
    browser.action.setBadgeBackgroundColor({ tabId, color }),
    browser.action.setTitle({ tabId, title: verdict ? `Linksift: ${say(verdict)}` : 'Linksift' }),
  ]);
}
