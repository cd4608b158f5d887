/** Which request ended our login, if one did. */
import { Cookie } from 'tough-cookie';
import type { Outline } from '../../model/tables.ts';
import { firstUrlOf } from '../../model/task.ts';
import type { Result } from './recent.ts';
import { areAlike } from './summary.ts';

export const dropsCookie = (setCookies: string[]): boolean =>
  setCookies.some((line) => (Cookie.parse(line, { loose: true })?.TTL() ?? 1) <= 0);

/**
 * `suspects` were under way, or had just ended, when the first login answer came. `culprits` are those of them that
 * dropped a cookie where the login answer drops none, or that were suspects the last time too.
 */
export function findSignOut(
  results: readonly Result[],
  login: { outline: Outline; dropsCookie: boolean },
  { concurrency, earlierSuspects }: { concurrency: number; earlierSuspects: string[] },
): { suspects: string[]; culprits: string[] } {
  const onset = results.find(({ outline }) => areAlike(outline, login.outline))?.endedAt ?? Number.POSITIVE_INFINITY;
  const earlier = results.filter(({ startedAt }) => startedAt <= onset);
  const firstLogin = earlier.findIndex(({ endedAt }) => endedAt >= onset);
  const from = (firstLogin < 0 ? earlier.length : firstLogin) - concurrency;
  const last = earlier.slice(Math.max(0, from), from + 2 * concurrency);
  const urlsOf = (some: readonly Result[]): string[] => [...new Set(some.map(({ task }) => firstUrlOf(task)))];
  const suspects = urlsOf(last);
  const dropping = login.dropsCookie ? [] : urlsOf(last.filter((result) => result.dropsCookie));
  return {
    suspects,
    culprits: dropping.length > 0 ? dropping : suspects.filter((url) => earlierSuspects.includes(url)),
  };
}
