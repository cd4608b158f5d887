import browser from 'webextension-polyfill';
import { isBeacon } from '../../../crawler-core/urls/index.ts';
import { listenTo, requestsOf } from './listen.ts';

const SCRIPTS_AND_DATA = ['script', 'xmlhttprequest'];
const CONTENT = ['main_frame', 'stylesheet', ...SCRIPTS_AND_DATA];
/** Once an answer has begun. A stream, or a body that the page never reads, has no end. */
const BODY_MS = 3000;

/** Watches the requests of a tab that its content can depend on. */
export class Traffic {
  /** Goes up whenever a request begins or ends. */
  changes = 0;
  /** Until when each request is waited for. */
  readonly #open = new Map<string, number>();
  readonly #missing = new Map<string, string>();

  constructor(tabId: number, signal: AbortSignal) {
    const on = listenTo(tabId, signal);
    const { webRequest } = browser;
    const content = requestsOf(tabId, CONTENT);
    type Request = { tabId: number; requestId: string; type: string; url: string };
    const markMissing = ({ requestId, type, url }: Request): void => {
      if (SCRIPTS_AND_DATA.includes(type) && !isBeacon(url)) this.#missing.set(requestId, url);
    };
    const waitFor = ({ requestId }: Request, ms: number): void => {
      this.#open.set(requestId, Date.now() + ms);
      this.changes++;
    };
    const begin = (request: Request): void => {
      markMissing(request);
      waitFor(request, Number.POSITIVE_INFINITY);
    };
    const answer = (request: Request & { statusCode: number }): void => {
      if (request.statusCode < 400) this.#missing.delete(request.requestId);
      waitFor(request, BODY_MS);
    };
    const fail = (request: Request): void => {
      markMissing(request);
      waitFor(request, 0);
    };
    on(webRequest.onBeforeRequest, begin, content);
    on(webRequest.onResponseStarted, answer, content);
    on(webRequest.onCompleted, (request) => waitFor(request, 0), content);
    on(webRequest.onErrorOccurred, fail, content);
    // A site's demand for a password gets none. A proxy's is the user's to answer.
    on(webRequest.onAuthRequired, ({ isProxy }) => ({ cancel: !isProxy }), requestsOf(tabId), ['blocking']);
  }

  /** Firefox tells of no end to the requests that a service worker has answered. */
  forget(): void {
    this.#open.clear();
    this.#missing.clear();
  }

  get isIdle(): boolean {
    return [...this.#open.values()].every((until) => until <= Date.now());
  }

  /** Scripts and data that were asked for and have not come. */
  get missing(): string[] {
    return [...new Set(this.#missing.values())];
  }
}
