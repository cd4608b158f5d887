/** Keeps enough of a response to tell whether another URL, or the same one later, gives that response too. */

import type { Facts } from '../../model/facts.ts';
import { leadsToLogin, type ObstacleSigns, obstacleIn } from '../../model/sight.ts';
import type { ResponseSummary } from '../../model/tables.ts';
import { firstUrlOf, type Task, type ViewTask } from '../../model/task.ts';
import { hostOf, isWebUrl } from '../../urls/web-url.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';
import type { RenderResult } from '../fetch/render.ts';

/** Two responses of one page may differ by this many bytes, as the page may echo its URL or hold a token. */
const SIZE_TOLERANCE = 256;

const MESSAGE = { types: ['text/plain', 'application/json'], maxBytes: 1000 };

/**
 * Where a redirect leads, without its query. For another host, only the host counts: its path may hold a login ticket.
 */
const destinationOf = (landed: string, wanted: string): string =>
  isWebUrl(landed) && hostOf(landed) !== hostOf(wanted) ? hostOf(landed) : landed.replace(/[?#].*/s, '');

function summarize(wanted: string, hops: string[], signs: ObstacleSigns, size: number, facts?: Facts): ResponseSummary {
  const { status, challenged, cause } = signs;
  const { page, gist } = status !== null && status < 300 && facts ? facts : {};
  const isLogin = leadsToLogin(wanted, hops.filter(isWebUrl), page);
  const obstacle = isLogin ? 'login' : obstacleIn({ status, challenged, cause, page });
  const landed = hops.at(-1);
  return {
    status,
    // An empty app shell is the site's normal response, so it is no obstacle here.
    obstacle: obstacle === 'scripts' ? undefined : obstacle,
    redirect: landed && destinationOf(landed, wanted),
    page: page && { gist: gist ?? 0, size, links: facts?.links.urls.length ?? 0, isLogin: page.isLogin },
  };
}

export function summarizeFetch(
  task: Task,
  { reply, status, challenged, redirect, facts, size, mediaType }: FetchResult,
): ResponseSummary {
  const passed = task.kind === 'look' ? task.trail.map(({ url }) => url) : [];
  const hops = [...passed, task.url, ...(redirect && !redirect.malformed ? [redirect.url] : [])].slice(1);
  const cause = reply.kind === 'failure' ? reply.cause : undefined;
  const knownEtag = status === 304 && 'stored' in task ? task.stored?.etag : undefined;
  const etag = knownEtag ?? (reply.kind === 'answer' ? reply.headers.etag : undefined);
  const isMessage = status === 200 && size > 0 && size <= MESSAGE.maxBytes && MESSAGE.types.includes(mediaType ?? '');
  const message = isMessage ? size : undefined;
  return Object.assign(summarize(firstUrlOf(task), hops, { status, challenged, cause }, size, facts), {
    etag,
    message,
  });
}

export function summarizeRender({ url }: ViewTask, { rendering, facts }: RenderResult): ResponseSummary {
  if (rendering.kind !== 'rendered') return { status: null, obstacle: 'outage' };
  const hops = rendering.hops.slice(1).map((hop) => hop.url);
  const signs = { status: rendering.hops.at(-1)?.status ?? 200, challenged: facts?.challenge };
  return summarize(url, hops, signs, rendering.page?.html.length ?? 0, facts);
}

export const isError = ({ status, obstacle }: ResponseSummary): boolean =>
  obstacle !== undefined || (status ?? 0) >= 400;

/** Whether the response is neither an error nor a redirect. */
export const isPlainPage = (summary: ResponseSummary): boolean => !isError(summary) && !summary.redirect;

export function areAlike(a: ResponseSummary, b: ResponseSummary): boolean {
  if (a.obstacle || b.obstacle) return a.obstacle === b.obstacle;
  if (a.redirect || b.redirect) return a.redirect === b.redirect;
  if (a.message || b.message) return a.message === b.message;
  if (!a.page || !b.page) return isError(a) && a.status === b.status;
  // A login form may keep the title of the page that it stands in for.
  if (a.page.isLogin && b.page.isLogin) return true;
  return a.page.gist === b.page.gist && a.page.links === b.page.links && isSameSize(a.page.size, b.page.size);
}

export const isSameSize = (a: number, b: number): boolean => Math.abs(a - b) <= SIZE_TOLERANCE;

/** Suggestions and advertisements take turns, so one page's size and links vary by this share between requests. */
const ROTATING_SHARE = 0.25;

const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= ROTATING_SHARE * Math.max(a, b);

/** Whether one URL gave the same page twice. This is looser than `areAlike`, which compares different URLs. */
export function isSamePage(earlier: ResponseSummary, later: ResponseSummary): boolean {
  const { page: a } = earlier;
  const { page: b } = later;
  if (areAlike(earlier, later)) return true;
  if (!a || !b || !isPlainPage(later)) return false;
  return a.gist === b.gist && isNear(a.links, b.links) && isNear(a.size, b.size);
}
