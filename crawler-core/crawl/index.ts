/** Schedules, fetches and records requests. It does not depend on any audit. */
export { localFetcher } from './fetch/fetcher.ts';
export { readRendered } from './fetch/render.ts';
export { retryAfterMs } from './fetch/retry.ts';
export { type Controls, MAX_UNDER_WAY } from './loop.ts';
