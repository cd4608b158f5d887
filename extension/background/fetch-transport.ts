import {
  type Answer,
  type Head,
  type HttpRequest,
  type Reply,
  readBody,
  type Transport,
  toHead,
  withDeadline,
} from '../../crawler-core/model/index.ts';
import { seenSpaces } from './addresses.ts';
import { causeOf, isDecodingError, isStillCompressed } from './failures.ts';
import { HeaderRules } from './header-rules.ts';
import { type Observation, RequestEvents } from './request-events.ts';

/** How long to wait for a `webRequest` event. Events often come after `fetch` settles, and for some failures never. */
const EVENT_GRACE_MS = 3000;

function withinGrace<Event>(event: { promise: Promise<Event> }): Promise<Event | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), EVENT_GRACE_MS);
    event.promise.then(resolve).finally(() => clearTimeout(timer));
  });
}

const withoutBody = (head: Head): Answer => ({ kind: 'answer', ...head, body: new Uint8Array() });

/** Browsers hide some URLs, such as their add-on store, from extensions. No event fires, and the cause is `browser`. */
async function failure(error: string, url: string, observed: Observation): Promise<Reply> {
  return {
    kind: 'failure',
    cause: (await withinGrace(observed.begun)) ? causeOf(error, url, navigator.onLine) : 'browser',
  };
}

/** Works out the reply from the request's events after `fetch` rejects. `cut` says why a body is incomplete. */
async function replyAfterRejection(url: string, observed: Observation): Promise<Reply> {
  const [error, isBegun] = await Promise.all([withinGrace(observed.error), withinGrace(observed.begun)]);
  if (!isBegun) return { kind: 'failure', cause: 'browser' };
  // `fetch` also rejects on a response that it cannot use, such as a redirect to mailto:. Its headers have then arrived
  // already, so they are read without waiting: a race with `undefined` settles at once.
  const head = await Promise.race([observed.head.promise, undefined]);
  if (!head) return failure(error ?? '', url, observed);
  return isDecodingError(error) ? { ...withoutBody(head), cut: 'encoding' } : withoutBody(head);
}

async function failedToDecompress(
  { headers, body, cut }: Answer,
  url: string,
  observed: Observation,
): Promise<boolean> {
  const coding = headers['content-encoding'];
  if (!coding) return false;
  if (cut !== 'broken') return isStillCompressed(url, coding, body);
  // Reading the body failed. Firefox fires an error event for a broken connection but none for a decompression error,
  // so no event means the latter.
  const error = await withinGrace(observed.error);
  return error === undefined || isDecodingError(error);
}

async function fetchObserved(
  request: HttpRequest,
  url: string,
  observed: Observation,
  deadline: AbortSignal,
): Promise<Reply> {
  const response = await fetch(url, {
    method: request.method,
    redirect: 'manual',
    cache: 'no-store',
    credentials: request.withLogin ? 'include' : 'omit',
    referrerPolicy: 'no-referrer',
    signal: deadline,
  }).catch(() => undefined);
  if (!response) return deadline.aborted ? failure('TIMEOUT', url, observed) : replyAfterRejection(url, observed);
  const [isBegun] = await Promise.all([withinGrace(observed.begun), withinGrace(observed.addressNoted)]);
  if (!isBegun && response.type === 'opaqueredirect') return { kind: 'failure', cause: 'browser' };

  if (response.type === 'opaqueredirect') {
    const head = await withinGrace({ promise: Promise.race([observed.head.promise, observed.redirect.promise]) });
    return head ? withoutBody(head) : { kind: 'failure', cause: 'network' };
  }
  // Firefox follows its own upgrade to https (HSTS), where Chrome shows a redirect.
  if (url.startsWith('http:') && response.url.startsWith('https:')) {
    await response.body?.cancel().catch(() => {});
    return withoutBody(toHead(307, [['location', response.url]]));
  }
  const head = (isBegun && (await withinGrace(observed.head))) || toHead(response.status, response.headers);
  const limit = request.bodyLimit(head);
  if (limit > 0 && response.body) {
    const answer: Answer = { kind: 'answer', ...head, ...(await readBody(response.body, limit, deadline)) };
    return (await failedToDecompress(answer, url, observed)) ? { ...answer, cut: 'encoding' } : answer;
  }
  await response.body?.cancel().catch(() => {});
  return withoutBody(head);
}

/** Fetches from the background, bypassing the browser's cache. The user's cookies are sent only with `withLogin`. */
export class FetchTransport implements Transport {
  readonly #rules = new HeaderRules();
  readonly #events = new RequestEvents();

  send(request: HttpRequest, signal: AbortSignal): Promise<Reply> {
    // Headers are set by a declarativeNetRequest rule. A Cookie header there would replace the user's login cookies.
    const { cookie, ...others } = request.headers;
    return this.#rules.use(request.withLogin ? others : request.headers, (fragment) => {
      // The unique fragment ties the request to its header rule and its events. The server never sees it.
      const url = `${request.url}#${fragment}`;
      return this.#events.observe(fragment, (observed) =>
        withDeadline(request.timeoutMs, signal, (deadline) => fetchObserved(request, url, observed, deadline)),
      );
    });
  }

  /** Chrome has no DNS API for extensions. `AnswerGuard` blocks private addresses by each response's IP instead. */
  async resolve(): Promise<string[]> {
    return [];
  }

  async close(): Promise<void> {
    this.#events.close();
    // Forget which hosts had public or private addresses, as the network may change before the next crawl.
    seenSpaces.clear();
    await this.#rules.clear();
  }
}
