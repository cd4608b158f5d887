import { acts } from '../../urls/actions/index.ts';
import { carriesToken } from '../../urls/actions/one-time-tokens.ts';
import { isTrackingParameter } from '../../urls/dedupe/canonical.ts';
import { withoutPasswords } from '../../urls/passwords.ts';
import { isHashRoute } from '../../urls/shapes/section.ts';
import { isWebUrl } from '../../urls/web-url.ts';
import type { Worded } from '../../util/phrases.ts';
import { REFUSALS } from './messages.ts';

/**
 * The URL to request when checking a visited page. Tracking parameters are removed, so the click is not counted twice.
 */
export function addressToCheck(visited: string): string {
  const url = new URL(visited);
  const kept = url.search
    .slice(1)
    .split('&')
    .filter((pair) => !isTrackingParameter(pair.split('=', 1)[0]?.toLowerCase() ?? ''));
  const hash = isHashRoute(url.hash.slice(1)) ? url.hash : '';
  return withoutPasswords(Object.assign(url, { username: '', password: '', search: kept.join('&'), hash }).href);
}

/** Returns the reason why the page must not be requested again, if there is one. */
export function whyNotRepeated(visited: string): Worded | undefined {
  if (!isWebUrl(visited)) return REFUSALS.notWeb();
  if (acts(new URL(visited))) return REFUSALS.acts();
  return carriesToken(visited) ? REFUSALS.token() : undefined;
}
