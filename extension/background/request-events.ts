import browser, { type WebRequest } from 'webextension-polyfill';
import { type Head, toHead } from '../../crawler-core/model/index.ts';
import { splitFragment } from '../../crawler-core/urls/index.ts';
import { noteAddress, type Peer } from './addresses.ts';

/** The events of one request tell what `fetch` hides: a redirect's target, Set-Cookie, and the reason for a failure. */
export class Observation {
  /** Never resolves for a URL that the browser hides from extensions. */
  readonly begun = Promise.withResolvers<true>();
  /** Resolves once the server's IP address has been noted, if the browser reports it. */
  readonly addressNoted = Promise.withResolvers<true>();
  readonly head = Promise.withResolvers<Head>();
  /** Also resolves for the browser's internal redirects, as for HSTS. */
  readonly redirect = Promise.withResolvers<Head>();
  readonly error = Promise.withResolvers<string>();
}

const { onBeforeRequest, onHeadersReceived, onResponseStarted, onBeforeRedirect, onErrorOccurred } = browser.webRequest;
const FILTER: WebRequest.RequestFilter = { urls: ['http://*/*', 'https://*/*'], types: ['xmlhttprequest'], tabId: -1 };
/** Chrome shows Set-Cookie only with `extraHeaders`, which Firefox refuses. It also decodes header values as UTF-8. */
const IS_CHROME = location.protocol === 'chrome-extension:';
const OPTIONS = (IS_CHROME ? ['responseHeaders', 'extraHeaders'] : ['responseHeaders']) as ['responseHeaders'];

function linesOf({ name, value, binaryValue }: WebRequest.HttpHeadersItemType): [string, string][] {
  if (value === undefined) return [[name, String.fromCharCode(...new Uint8Array(binaryValue ?? []))]];
  // Undo Chrome's UTF-8 decoding. Cookies stay decoded, since the header rule that sends them encodes them again.
  if (IS_CHROME && name.toLowerCase() !== 'set-cookie') {
    return [[name, Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(byte)).join('')]];
  }
  // Firefox joins repeated cookies with line breaks.
  return value.split('\n').map((line) => [name, line]);
}

/** Listens to `webRequest` for the crawl's own requests, which it tells apart by their URL fragments. */
export class RequestEvents {
  readonly #observations = new Map<string, Observation>();

  constructor() {
    onBeforeRequest.addListener(this.#onBegin, FILTER);
    onResponseStarted.addListener(this.#onPeer, FILTER);
    onHeadersReceived.addListener(this.#onHeaders, FILTER, OPTIONS);
    onBeforeRedirect.addListener(this.#onRedirect, FILTER);
    onErrorOccurred.addListener(this.#onError, FILTER);
  }

  /** Observes the request whose URL has this fragment for as long as `work` runs. */
  observe<Result>(fragment: string, work: (observed: Observation) => Promise<Result>): Promise<Result> {
    const observed = new Observation();
    this.#observations.set(fragment, observed);
    return work(observed).finally(() => this.#observations.delete(fragment));
  }

  close(): void {
    onBeforeRequest.removeListener(this.#onBegin);
    onResponseStarted.removeListener(this.#onPeer);
    onHeadersReceived.removeListener(this.#onHeaders);
    onBeforeRedirect.removeListener(this.#onRedirect);
    onErrorOccurred.removeListener(this.#onError);
  }

  #observationOf(url: string): Observation | undefined {
    return this.#observations.get(splitFragment(url)[1]);
  }

  readonly #onBegin = ({ url }: WebRequest.OnBeforeRequestDetailsType): undefined => {
    this.#observationOf(url)?.begun.resolve(true);
  };

  /** Chrome reports the IP address only after the headers, in whichever event comes next. */
  readonly #onPeer = (peer: Peer): void => {
    const observed = this.#observationOf(peer.url);
    if (observed) noteAddress(peer);
    observed?.addressNoted.resolve(true);
  };

  readonly #onHeaders = ({
    url,
    statusCode,
    responseHeaders = [],
  }: WebRequest.OnHeadersReceivedDetailsType): undefined => {
    this.#observationOf(url)?.head.resolve(toHead(statusCode, responseHeaders.flatMap(linesOf)));
  };

  readonly #onRedirect = (details: WebRequest.OnBeforeRedirectDetailsType): void => {
    this.#onPeer(details);
    this.#observationOf(details.url)?.redirect.resolve(
      toHead(307, [['location', splitFragment(details.redirectUrl)[0]]]),
    );
  };

  readonly #onError = (details: WebRequest.OnErrorOccurredDetailsType): void => {
    this.#onPeer(details);
    this.#observationOf(details.url)?.error.resolve(details.error);
  };
}
