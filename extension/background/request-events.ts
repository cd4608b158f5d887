import browser, { type WebRequest } from 'webextension-polyfill';
import type { Head } from '../../crawler-core/model/index.ts';
import { toHead } from '../../crawler-core/model/index.ts';
import { splitFragment } from '../../crawler-core/urls/index.ts';
import { noteAddress, type Peer } from './addresses.ts';

/** What `fetch` hides: a redirect's status and target, Set-Cookie, and the reason for a failure. */
export interface Observation {
  /** Never for an address that the browser keeps from extensions. */
  begun: Promise<true>;
  /** The other end's address has been noted, if the browser tells it. */
  located: Promise<true>;
  head: Promise<Head>;
  /** Also for redirects that the browser makes up itself, as for HSTS. */
  redirect: Promise<Head>;
  error: Promise<string>;
  end(): void;
}

interface Watcher {
  begin(): void;
  locate(): void;
  head(head: Head): void;
  redirect(head: Head): void;
  error(error: string): void;
}

const { onBeforeRequest, onHeadersReceived, onResponseStarted, onBeforeRedirect, onErrorOccurred } = browser.webRequest;
const FILTER: WebRequest.RequestFilter = { urls: ['http://*/*', 'https://*/*'], types: ['xmlhttprequest'], tabId: -1 };
/** Chrome shows Set-Cookie only to those who ask, and decodes header values as UTF-8. Firefox refuses the option. */
const IS_CHROME = location.protocol === 'chrome-extension:';
const OPTIONS = (IS_CHROME ? ['responseHeaders', 'extraHeaders'] : ['responseHeaders']) as ['responseHeaders'];

function linesOf({ name, value, binaryValue }: WebRequest.HttpHeadersItemType): [string, string][] {
  if (value === undefined) return [[name, String.fromCharCode(...new Uint8Array(binaryValue ?? []))]];
  // A cookie goes back through a rule, which encodes it again.
  if (IS_CHROME && name.toLowerCase() !== 'set-cookie') {
    return [[name, Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(byte)).join('')]];
  }
  // Firefox joins repeated cookies with line breaks.
  return value.split('\n').map((line) => [name, line]);
}

/** Hears the browser's events for the crawl's own requests, each known by its fragment. */
export class RequestEvents {
  readonly #watchers = new Map<string, Watcher>();

  constructor() {
    onBeforeRequest.addListener(this.#onBegin, FILTER);
    onResponseStarted.addListener(this.#onPeer, FILTER);
    onHeadersReceived.addListener(this.#onHeaders, FILTER, OPTIONS);
    onBeforeRedirect.addListener(this.#onRedirect, FILTER);
    onErrorOccurred.addListener(this.#onError, FILTER);
  }

  observe(fragment: string): Observation {
    const begun = Promise.withResolvers<true>();
    const located = Promise.withResolvers<true>();
    const head = Promise.withResolvers<Head>();
    const redirect = Promise.withResolvers<Head>();
    const error = Promise.withResolvers<string>();
    this.#watchers.set(fragment, {
      begin: () => begun.resolve(true),
      locate: () => located.resolve(true),
      head: head.resolve,
      redirect: redirect.resolve,
      error: error.resolve,
    });
    const end = (): boolean => this.#watchers.delete(fragment);
    return {
      begun: begun.promise,
      located: located.promise,
      head: head.promise,
      redirect: redirect.promise,
      error: error.promise,
      end,
    };
  }

  close(): void {
    onBeforeRequest.removeListener(this.#onBegin);
    onResponseStarted.removeListener(this.#onPeer);
    onHeadersReceived.removeListener(this.#onHeaders);
    onBeforeRedirect.removeListener(this.#onRedirect);
    onErrorOccurred.removeListener(this.#onError);
  }

  #watcher(url: string): Watcher | undefined {
    return this.#watchers.get(splitFragment(url)[1]);
  }

  readonly #onBegin = ({ url }: WebRequest.OnBeforeRequestDetailsType): undefined => {
    this.#watcher(url)?.begin();
  };

  /** Chrome tells the address only after the headers, in whichever event comes next. */
  readonly #onPeer = (peer: Peer): void => {
    const watcher = this.#watcher(peer.url);
    if (watcher) noteAddress(peer);
    watcher?.locate();
  };

  readonly #onHeaders = ({
    url,
    statusCode,
    responseHeaders = [],
  }: WebRequest.OnHeadersReceivedDetailsType): undefined => {
    this.#watcher(url)?.head(toHead(statusCode, responseHeaders.flatMap(linesOf)));
  };

  readonly #onRedirect = (details: WebRequest.OnBeforeRedirectDetailsType): void => {
    this.#onPeer(details);
    this.#watcher(details.url)?.redirect(toHead(307, [['location', splitFragment(details.redirectUrl)[0]]]));
  };

  readonly #onError = (details: WebRequest.OnErrorOccurredDetailsType): void => {
    this.#onPeer(details);
    this.#watcher(details.url)?.error(details.error);
  };
}
