/** The one place that says what deserves another try. */

import { isSuccess } from '../../model/head.ts';
import { isRobot } from '../../model/identity.ts';
import { LIMITS } from '../../model/limits.ts';
import type { FailureCause } from '../../model/report.ts';
import type { Task } from '../../model/task.ts';
import { formatOf } from '../../page/media-type.ts';
import type { Feedback } from '../frontier/politeness.ts';
import { hashDirectives } from './caching.ts';
import type { FetchResult } from './fetch-task.ts';

export interface Retry {
  task: Task;
  delayMs: number;
}

const TRIES_BY_CAUSE: Record<FailureCause, number> = {
  certificate: 1,
  dns: 2,
  tls: 2,
  protocol: 2,
  timeout: 2,
  refused: 3,
  reset: 3,
  network: 3,
  'incomplete-chain': 1,
  proxy: 2,
  browser: 1,
  offline: 2,
};
export const RETRY_DELAYS_MS = [500, 1500, 4500, 9000];

const isThrottle = (status: number | null): boolean => status === 429 || status === 503;

/** The asctime form names no zone, and `Date.parse` would take the local one. */
const parseHttpDate = (text: string): number => Date.parse(text.replace(/:\d\d \d{4}$/, '$& GMT'));

/** `Retry-After` holds seconds or a date. Some servers send a fraction, or send it twice. */
export function retryAfterMs(
  { reply, status }: Pick<FetchResult, 'reply' | 'status'>,
  now: number,
): number | undefined {
  if (reply.kind !== 'answer' || !isThrottle(status)) return undefined;
  const { 'retry-after': value = '', date = '' } = reply.headers;
  const seconds = /^[\d.]+(?=,|$)/.exec(value.trim());
  // Measure against the server's own clock, if it sent a date.
  const ms = seconds
    ? Math.ceil(Number(seconds[0]) * 1000)
    : parseHttpDate(value.trim()) - (parseHttpDate(date) || now);
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

export const asksForLongWait = (result: FetchResult): boolean =>
  (retryAfterMs(result, result.startedAt) ?? 0) > LIMITS.waitMs;

export function feedbackOf(result: FetchResult, now: number): Feedback {
  const { reply } = result;
  // A name that does not resolve has no host to be polite to.
  if (reply.kind === 'guarded' || (reply.kind === 'failure' && reply.cause === 'dns')) return { kind: 'unsent' };
  if (!isThrottle(result.status)) return { kind: 'served', ms: result.ms };
  const waitMs = retryAfterMs(result, now);
  return { kind: 'throttled', waitMs: waitMs !== undefined && waitMs <= LIMITS.waitMs ? waitMs : undefined };
}

function triesFor(task: Task, result: FetchResult): number {
  const { reply, challenged } = result;
  if (reply.kind === 'guarded' || (task.again && result.status !== 429)) return 1;
  // Retrying as a robot would risk a ban.
  if (task.kind === 'sitemap' ? task.asRobot : task.kind === 'look' && isRobot(task.want.audience)) return 1;
  if (reply.kind === 'failure') return TRIES_BY_CAUSE[reply.cause];
  if (challenged) return isThrottle(reply.status) ? 2 : 1;
  if (isThrottle(reply.status)) return 4;
  const isTransient = reply.status === 408 || reply.status === 425 || (reply.status >= 500 && reply.status < 600);
  return isTransient || reply.cut === 'broken' ? 3 : 1;
}

/** A browser would come back with the cookie that it was just given. */
function triesWithNewCookies(task: Task, { status, challenged, redirect }: FetchResult): number {
  // A view follows its own redirects and keeps its own cookies.
  if (task.kind === 'look') return 1;
  if (redirect?.url === task.url) return 4;
  return task.kind === 'visit' && (challenged || (status ?? 0) >= 400) ? 2 : 1;
}

export function retryOf(task: Task, result: FetchResult, now: number): Retry | undefined {
  const { reply, status, mediaType } = result;
  if (task.kind === 'visit' && task.head) {
    // Only a GET can show that a link is dead, or read a page.
    const settled =
      reply.kind === 'guarded' ||
      status === 304 ||
      (isSuccess(status ?? 0) && mediaType !== null && !formatOf(mediaType));
    return settled ? undefined : { task: { ...task, head: false }, delayMs: 0 };
  }
  // Some servers leave headers out of a 304, so only the whole answer shows which directives now hold.
  if (task.kind === 'visit' && reply.kind === 'answer' && status === 304) {
    if (hashDirectives(reply) !== task.stored?.directives && (task.stored?.etag || task.stored?.lastModified))
      return { task: { ...task, stored: {} }, delayMs: 0 };
  }
  const next = { ...task, attempt: task.attempt + 1 };
  if (next.attempt < triesFor(task, result)) {
    const delayMs = Math.max(retryAfterMs(result, now) ?? 0, RETRY_DELAYS_MS[task.attempt] ?? 0);
    return delayMs <= LIMITS.waitMs ? { task: next, delayMs } : undefined;
  }
  const withCookies = result.cookiesChanged && next.attempt < triesWithNewCookies(task, result);
  return withCookies ? { task: next, delayMs: 0 } : undefined;
}
