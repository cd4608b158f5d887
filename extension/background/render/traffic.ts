import browser from 'webextension-polyfill';
import { isBeacon } from '../../../crawler-core/urls/index.ts';
import { listenTo, requestsOf } from './listen.ts';

const SCRIPTS_AND_DATA = ['script', 'xmlhttprequest'];
const CONTENT = ['main_frame', 'stylesheet', ...SCRIPTS_AND_DATA];
/** How long a body is waited for after its headers. A stream, or a body that the page does not read, never ends. */
const BODY_MS = 3000;

/** Watches the requests of a tab that its content can depend on. */
export class Traffic {
  /** Goes up whenever a request begins or ends. */
  changes = 0;
  /** Maps each request's id to the time at which waiting for it ends. */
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
    // A site's password prompt is cancelled. A proxy's is left for the user to answer.
    on(webRequest.onAuthRequired, ({ isProxy }) => ({ cancel: !isProxy }), requestsOf(tabId), ['blocking']);
  }

  /** Firefox never reports the end of a request that a service worker answered. */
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
