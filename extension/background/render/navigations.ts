import browser, { type WebRequest } from 'webextension-polyfill';
import type { Hop } from '../../../crawler-core/model/index.ts';
import { isOnSite, MAX_HOPS, NavigationChain } from '../../../crawler-core/page/index.ts';
import { isWebUrl } from '../../../crawler-core/urls/index.ts';
import { isDownload } from './downloads.ts';
import { listenTo, requestsOf } from './listen.ts';

const REDIRECTS = [301, 302, 303, 307, 308];
/** Unless its listener blocks, Firefox may tell of an answer after the page is shown. Chrome lets none block. */
const CAN_BLOCK = location.protocol === 'moz-extension:';
const ANSWER_OPTIONS = CAN_BLOCK ? ['responseHeaders', 'blocking'] : ['responseHeaders'];

/** Builds a tab's navigation chain from `webNavigation` and `webRequest` events. */
export class TabNavigations extends NavigationChain {
  /** The Refresh header of the page that is shown. */
  refresh: string | undefined;
  readonly #hosts: string[];
  #pendingRefresh: string | undefined;
  #isRepeat = false;

  constructor(tabId: number, hosts: string[], signal: AbortSignal, onEnd: () => void) {
    super(onEnd);
    this.#hosts = hosts;
    const on = listenTo(tabId, signal);
    const { webNavigation, webRequest } = browser;
    const inMainFrame =
      (handle: (url: string) => void) =>
      ({ frameId, url }: { tabId: number; frameId: number; url: string }): void => {
        if (frameId === 0 && isWebUrl(url) && !this.ending) handle(url);
      };
    const onNavigate = inMainFrame((url) => this.navigateTo(url));
    const onCommit = inMainFrame((url) => this.#arrive(url));
    const moveWithin = inMainFrame((url) => this.moveWithinDocument(url));
    on(webNavigation.onBeforeNavigate, onNavigate);
    on(webNavigation.onCommitted, onCommit);
    on(webNavigation.onHistoryStateUpdated, moveWithin);
    on(webNavigation.onReferenceFragmentUpdated, moveWithin);
    on(
      webRequest.onHeadersReceived,
      (details) => this.#answered(details),
      requestsOf(tabId, ['main_frame']),
      ANSWER_OPTIONS,
    );
  }

  /** Ends the chain if `url` is on another site. */
  navigateTo(url: string): void {
    if (!isOnSite(url, this.#hosts)) this.#leave([{ url, status: null }]);
  }

  /** The page that is shown is about to be loaded again, and is not to count twice. */
  repeat(): void {
    this.#isRepeat = true;
  }

  #answered({
    url,
    statusCode: status,
    responseHeaders = [],
  }: WebRequest.OnHeadersReceivedDetailsType): WebRequest.BlockingResponse | undefined {
    const header = (wanted: string): string | undefined =>
      responseHeaders.find(({ name }) => name.toLowerCase() === wanted)?.value;
    if (this.pending.at(-1)?.via !== 'http') this.pending = [];
    const location = REDIRECTS.includes(status) ? header('location') : undefined;
    this.pending.push(location ? { url, status, via: 'http' } : { url, status });
    this.#pendingRefresh = header('refresh');
    const target = location && URL.canParse(location, url) ? new URL(location, url).href : '';
    if (isWebUrl(target) && !isOnSite(target, this.#hosts))
      this.#leave([...this.pending, { url: target, status: null }]);
    return CAN_BLOCK && !location && isDownload(header) ? { cancel: true } : undefined;
  }

  #arrive(url: string): void {
    // A page from a service worker may come with no answer.
    const { status } = this.pending.pop() ?? { status: 200 };
    this.#record([...this.pending, { url, status }]);
    this.pending = [];
    this.refresh = this.#pendingRefresh;
    if (++this.documents > MAX_HOPS) this.end('lost');
  }

  #leave(hops: Hop[]): void {
    if (this.ending) return;
    this.#record(hops);
    this.end('left');
  }

  #record(hops: Hop[]): void {
    if (this.#isRepeat) this.hops.splice(-1, 1, ...hops);
    // No event tells a `<meta>` refresh from a script.
    else this.append(hops, this.refresh ? 'refresh' : 'script');
    this.#isRepeat = false;
  }
}
