/** Works out which request signed the crawler out, so that a resumed crawl does not repeat it. */
import { Cookie } from 'tough-cookie';
import type { ResponseSummary } from '../../model/tables.ts';
import { firstUrlOf } from '../../model/task.ts';
import type { Context } from '../context.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';
import type { CanaryAnswer } from './canaries.ts';
import type { WatchedHost } from './host.ts';
import type { ObservedResponse } from './recent.ts';
import { areAlike } from './summary.ts';

export const dropsCookie = (reply: FetchResult['reply']): boolean =>
  reply.kind === 'answer' && reply.setCookies.some((line) => (Cookie.parse(line, { loose: true })?.TTL() ?? 1) <= 0);

const urlsOf = (observations: ObservedResponse[]): string[] => [
  ...new Set(observations.map(({ task }) => firstUrlOf(task))),
];

/** The requests that were in flight, or had just ended, when the login page first appeared. */
function requestsAround(
  login: ResponseSummary,
  all: readonly ObservedResponse[],
  concurrency: number,
): ObservedResponse[] {
  const onset = all.find(({ summary }) => areAlike(summary, login))?.endedAt ?? Number.POSITIVE_INFINITY;
  const earlier = all.filter(({ startedAt }) => startedAt <= onset);
  const firstLogin = earlier.findIndex(({ endedAt }) => endedAt >= onset);
  const middle = firstLogin < 0 ? earlier.length : firstLogin;
  return earlier.slice(Math.max(0, middle - concurrency), middle + concurrency);
}

/**
 * Stores the suspects, and returns the URLs to name to the user. A suspect is a culprit if it dropped a cookie where
 * the login page drops none, or if it was a suspect the last time too.
 */
export function noteSignOut(
  host: WatchedHost,
  { canary, summary: login }: CanaryAnswer,
  { reply }: FetchResult,
  { state, options }: Context,
): string[] | undefined {
  // On resuming, this page tells whether the new login works.
  if (!state.canaries.some(([, url]) => url === canary.url))
    state.canaries.push([host.name, canary.url, canary.summary]);
  if (host.recent.all.length === 0) return undefined;
  const requests = requestsAround(login, host.recent.all, options.concurrency);
  const suspects = urlsOf(requests);
  const dropping = dropsCookie(reply) ? [] : urlsOf(requests.filter((request) => request.dropsCookie));
  const culprits = dropping.length > 0 ? dropping : suspects.filter((url) => state.signOut?.suspects.includes(url));
  state.signOut = { suspects, culprits: [...(state.signOut?.culprits ?? []), ...culprits] };
  return culprits.length > 0 ? culprits : suspects;
}
