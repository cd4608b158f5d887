import { brokenLink } from '../../audits/broken-link/index.ts';
import { redirectLoop } from '../../audits/redirect-loop/index.ts';
import { unverified } from '../../audits/unverified/index.ts';
import type { CrawlOptions } from '../../model/options.ts';
import type { Ending, Obstacle } from '../../model/report.ts';
import { SKIP_REASONS } from '../../model/skip-reasons.ts';
import { type CrawlState, FIRST_URL_ID, STARTS, type Store } from '../../model/tables.ts';
import { loadTargets, obstacleOf, redirectOf, type Target } from '../../profile/targets.ts';
import type { Worded } from '../../util/phrases.ts';
import { UNREADABLE } from './messages.ts';

async function explain(store: Store, target: Target): Promise<Worded> {
  const { end, url, finalUrl } = target;
  if (obstacleOf(target) === 'scripts') return UNREADABLE.shell();
  if (obstacleOf(target) === 'offline') return UNREADABLE.offline();
  if (end.outcome === 'answered' && end.standIn === 'outage') return UNREADABLE.closed();
  if (end.outcome === 'answered' && end.cut === 'unknown-encoding') return SKIP_REASONS[end.cut]();
  const raw = brokenLink(target) ?? unverified(target) ?? redirectLoop(target);
  if (raw) return raw;
  if (end.outcome === 'skipped') return SKIP_REASONS[end.reason]();
  const [next] = await store.get('visits', [redirectOf(end)?.to ?? 0]);
  if (next?.outcome === 'skipped' && next.reason !== 'external') {
    return UNREADABLE.redirects(finalUrl, SKIP_REASONS[next.reason]());
  }
  const isPage = end.outcome === 'answered' && end.page;
  if (finalUrl !== url && (isPage || next)) return UNREADABLE.otherSite(finalUrl);
  return UNREADABLE.notHtml();
}

/** Explains what became of the first start URL, for a crawl that saw no page. */
export async function whyUnreadable(store: Store): Promise<Worded> {
  const [target] = (await loadTargets(store, await store.get('visits', [FIRST_URL_ID]))).values();
  return target ? UNREADABLE.at(target.url, await explain(store, target)) : UNREADABLE.nothing();
}

async function unreadable(store: Store, cause?: Obstacle): Promise<Ending> {
  const { message: reason, phrase } = await whyUnreadable(store);
  return { kind: 'unreadable', reason, phrase, cause };
}

interface CrawlCounts {
  options: CrawlOptions;
  state: CrawlState;
  urls: number;
  /** The number of pages that were seen. */
  pages: number;
}

/** How the crawl ended, given what it saw. */
export async function endingOf(store: Store, { options, state, urls, pages }: CrawlCounts): Promise<Ending> {
  // A partition may own none of the hosts.
  if (options.partition || state.ending.kind !== 'finished') return state.ending;
  if (options.mode === 'check') return urls > 0 ? state.ending : unreadable(store);
  if (pages > 0 && !state.isSignedIn) return state.ending;

  const [starts] = await store.get('links', [STARTS]);
  const targets = [...(await loadTargets(store, await store.get('visits', starts?.targets ?? []))).values()];
  const obstacles = targets.map(obstacleOf);
  // If the user's login failed at the start URL, the public pages around the login form do not count.
  if (pages > 0 && obstacles.some((obstacle) => obstacle !== 'login')) return state.ending;
  const isClosed = targets.some(({ end }) => end.outcome === 'skipped' && end.reason === 'robots-unavailable');
  return unreadable(store, obstacles[0] ?? (isClosed ? 'outage' : undefined));
}
