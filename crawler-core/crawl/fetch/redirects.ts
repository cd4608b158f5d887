import type { Facts } from '../../model/facts.ts';
import { isSuccess } from '../../model/head.ts';
import type { Head } from '../../model/ports.ts';
import type { Redirect } from '../../model/tables.ts';
import { parseRefresh } from '../../page/refresh.ts';
import { type Resolved, resolverFor } from '../../urls/resolve.ts';

export type RedirectTarget = Resolved & Pick<Redirect, 'via' | 'delaySeconds'>;

const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);
/** A page that waits longer is meant to be read; its refresh is a slide show or a session's end. */
const MAX_REFRESH_SECONDS = 10;

function refreshOf(url: string, head: Head, facts?: Facts): RedirectTarget | undefined {
  const header = parseRefresh(head.headers.refresh ?? '');
  const target = header && resolverFor(url)(header.href);
  if (target) return { ...target, via: 'refresh', delaySeconds: header.delaySeconds };
  return facts?.refresh && { ...facts.refresh, via: 'meta' };
}

/** Where an answer sends the visitor, if anywhere. */
export function redirectOf(url: string, head: Head, facts?: Facts): RedirectTarget | undefined {
  const { location } = head.headers;
  if (REDIRECT_STATUSES.has(head.status) && location) {
    const target = resolverFor(url)(location);
    return target && { ...target, via: 'http', delaySeconds: 0 };
  }
  const refresh = isSuccess(head.status) ? refreshOf(url, head, facts) : undefined;
  if (!refresh || refresh.delaySeconds > MAX_REFRESH_SECONDS) return undefined;
  const staysPut = refresh.url === url && (refresh.delaySeconds > 0 || refresh.fragment !== '');
  return staysPut ? undefined : refresh;
}
