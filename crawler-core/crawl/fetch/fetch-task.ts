import type { Extras } from '../../model/facts.ts';
import { isSuccess } from '../../model/head.ts';
import type { FetchResponse } from '../../model/ports.ts';
import type { Task } from '../../model/task.ts';
import { hasChallengeHeader } from '../../page/challenge.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Context } from '../context.ts';
import { type RedirectTarget, redirectOf } from './redirects.ts';
import type { RequestSpec } from './visitor.ts';

/** One request, and what its answer turned out to hold. */
export interface FetchResult extends FetchResponse {
  startedAt: number;
  /** Null when there was no answer. */
  status: number | null;
  redirect?: RedirectTarget;
  challenged: boolean;
  /** How many cookies went with the request. */
  cookies: number;
  /** The same request would now carry other cookies. */
  cookiesChanged: boolean;
}

interface FetchControls {
  signal: AbortSignal;
  extras: Extras;
  /** Called on a success status before the body is parsed, so that the host's connection is freed early. */
  onServed(ms: number): void;
}

const GUARDED: FetchResponse = { reply: { kind: 'guarded' }, ms: 0, size: 0, mediaType: null };

function otherAudienceOf(task: Task): RequestSpec['otherAudience'] {
  if (task.kind === 'sitemap' && task.asRobot) return { audience: 'googlebot', cookies: [] };
  if (task.kind !== 'look' || task.want.audience === 'visitor') return undefined;
  return { ...task.want, cookies: task.cookies };
}

export async function fetchTask(
  task: Task,
  context: Context,
  { signal, extras, onServed }: FetchControls,
): Promise<FetchResult> {
  const { ports, options, scope, visitor, fetcher } = context;
  const { url, kind: purpose } = task;
  const startedAt = ports.clock.now();
  const prepared = visitor.prepare({
    url,
    method: purpose === 'visit' && task.head ? 'HEAD' : 'GET',
    referrer: purpose === 'visit' ? task.referrer : undefined,
    otherAudience: otherAudienceOf(task),
    stored: 'stored' in task ? task.stored : undefined,
    signIn: context.signIn(),
    timeoutMs: options.timeoutMs,
  });
  let cookiesChanged = false;
  const onReply = (reply: FetchResponse['reply'], ms: number): void => {
    if (reply.kind !== 'answer') return;
    // A canary that is fine must not put back a cookie which a later page has changed.
    if (purpose !== 'canary' || !isSuccess(reply.status)) cookiesChanged = prepared?.receive(reply.setCookies) ?? false;
    if (isSuccess(reply.status)) onServed(ms);
  };
  const fetchRequest = prepared && {
    request: prepared.request,
    url,
    purpose,
    extras,
    limits: context.limitsOf(hostOf(url)),
    followed: scope.follows(url),
    sameAs: purpose === 'look' ? task.sameAs : undefined,
    readsText: purpose === 'look' && task.want.audience === 'gptbot',
  };
  const { reply, ms, size, mediaType, facts, text, same, isError } = fetchRequest
    ? await fetcher(fetchRequest, signal, onReply)
    : GUARDED;

  const answer = reply.kind === 'answer' ? reply : undefined;
  const challenged = answer !== undefined && (hasChallengeHeader(answer.headers) || facts?.challenge === true);
  const redirect = answer && !challenged ? redirectOf(url, answer, facts) : undefined;
  // A 304 for the known body is as good as receiving it.
  const status = same && answer?.status === 304 ? 200 : (answer?.status ?? null);
  const cookies = prepared?.cookies ?? 0;
  return {
    reply,
    ms,
    size,
    mediaType,
    facts,
    text,
    same,
    isError,
    startedAt,
    status,
    redirect,
    challenged,
    cookies,
    cookiesChanged,
  };
}
