import browser from 'webextension-polyfill';
import { type PageVerdict, rowCountsOf } from '../../crawler-core/report/index.ts';
import { busyCrawl, type CrawlEntry, crawls } from '../catalogue.ts';
import { say } from '../i18n.ts';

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

async function lastChanged(): Promise<CrawlEntry | undefined> {
  const timeOf = ({ changedAt, createdAt }: CrawlEntry): number => changedAt ?? createdAt;
  return (await crawls.toArray()).sort((a, b) => timeOf(a) - timeOf(b)).at(-1);
}

/**
 * Shows the number of pages while a crawl runs, and the number of errors once it is done. Browsers forget the badge
 * when they close, so it depends only on what is stored.
 */
export async function showBadge(): Promise<void> {
  const entry = (await busyCrawl()) ?? (await lastChanged());
  const [text, color] = entry ? badgeOf(entry) : ['', COLORS.idle];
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
