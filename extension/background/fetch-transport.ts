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

/** Events often come after the fetch has settled, and for some failures never. */
const EVENT_GRACE_MS = 3000;

function withinGrace<Event>(event: { promise: Promise<Event> }): Promise<Event | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), EVENT_GRACE_MS);
    event.promise.then(resolve).finally(() => clearTimeout(timer));
  });
}

const withoutBody = (head: Head): Answer => ({ kind: 'answer', ...head, body: new Uint8Array() });

/** A request that fired no event is one that the browser hides from extensions, such as to its add-on store. */
async function failure(error: string, url: string, observed: Observation): Promise<Reply> {
  return {
    kind: 'failure',
    cause: (await withinGrace(observed.begun)) ? causeOf(error, url, navigator.onLine) : 'browser',
  };
}

async function explain(url: string, observed: Observation): Promise<Reply> {
  const [error, isBegun] = await Promise.all([withinGrace(observed.error), withinGrace(observed.begun)]);
  if (!isBegun) return { kind: 'failure', cause: 'browser' };
  // A fetch also fails on answers that it cannot use, such as a redirect to mailto:. Their head came before the error.
  const head = await Promise.race([observed.head.promise, undefined]);
  if (!head) return failure(error ?? '', url, observed);
  return isDecodingError(error) ? { ...withoutBody(head), cut: 'encoding' } : withoutBody(head);
}

/** Whether the browser failed to decompress a body. */
async function isCompressed({ headers, body, cut }: Answer, url: string, observed: Observation): Promise<boolean> {
  const coding = headers['content-encoding'];
  if (!coding) return false;
  if (cut !== 'broken') return isStillCompressed(url, coding, body);
  // Firefox reports a broken connection, but has no event for a complete body that failed to decompress.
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
  if (!response) return deadline.aborted ? failure('TIMEOUT', url, observed) : explain(url, observed);
  const [isBegun] = await Promise.all([withinGrace(observed.begun), withinGrace(observed.located)]);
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
    return (await isCompressed(answer, url, observed)) ? { ...answer, cut: 'encoding' } : answer;
  }
  await response.body?.cancel().catch(() => {});
  return withoutBody(head);
}

/** Fetches from the background, bypassing the browser's cache. The user's cookies are sent only on request. */
export class FetchTransport implements Transport {
  readonly #rules = new HeaderRules();
  readonly #events = new RequestEvents();

  send(request: HttpRequest, signal: AbortSignal): Promise<Reply> {
    // A rule's cookie would take the place of the user's own.
    const { cookie, ...others } = request.headers;
    return this.#rules.use(request.withLogin ? others : request.headers, (fragment) => {
      const url = `${request.url}#${fragment}`;
      return this.#events.observe(fragment, (observed) =>
        withDeadline(request.timeoutMs, signal, (deadline) => fetchObserved(request, url, observed, deadline)),
      );
    });
  }

  /** Chrome lets no extension resolve a name, so `AnswerGuard` goes by where answers come from. */
  async resolve(): Promise<string[]> {
    return [];
  }

  async close(): Promise<void> {
    this.#events.close();
    seenSpaces.clear();
    await this.#rules.clear();
  }
}
