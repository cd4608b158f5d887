import browser from 'webextension-polyfill';
import type { RenderRequest } from '../../../crawler-core/model/index.ts';
import { type AddressSpace, isWithin } from '../../../crawler-core/urls/index.ts';
import { noteAddress, type Peer, seenSpaces } from '../addresses.ts';
import { listenTo, requestsOf } from './listen.ts';
import { blockingRules, type TabRule } from './rules.ts';

/** Blocks each public hostname that turns out to have a private address. Rules cannot test what a name resolves to. */
export class PrivateHosts {
  hasLoadedPrivateHost = false;
  readonly #request: RenderRequest;
  readonly #addRules: (rules: TabRule[]) => Promise<void>;
  readonly #blocked = new Set<string>();
  /** The address space from which the crawl fetched the page. That was allowed, so the page may use it too. */
  #home: AddressSpace | undefined;

  constructor(request: RenderRequest, addRules: (rules: TabRule[]) => Promise<void>) {
    this.#request = request;
    this.#addRules = addRules;
  }

  /** Resolves once the hosts that are already known are blocked. */
  watch(tabId: number, signal: AbortSignal): Promise<void> {
    const on = listenTo(tabId, signal);
    const onAnswer = (answer: Peer & { tabId: number; type: string }): void => {
      noteAddress(answer);
      // The tab may have closed meanwhile.
      this.#blockNewHosts().catch(() => {});
      if (answer.type === 'main_frame' && this.#blocked.has(new URL(answer.url).hostname))
        this.hasLoadedPrivateHost = true;
    };
    on(browser.webRequest.onResponseStarted, onAnswer, requestsOf(tabId));
    on(browser.webRequest.onBeforeRedirect, onAnswer, requestsOf(tabId));
    return this.#blockNewHosts();
  }

  async #blockNewHosts(): Promise<void> {
    const { url, reachOf } = this.#request;
    this.#home ??= seenSpaces.get(new URL(url).hostname);
    const open: string[] = [];
    const fresh: string[] = [];
    for (const [hostname, space] of seenSpaces) {
      if (space === this.#home || isWithin(space, reachOf(hostname))) open.push(hostname);
      else if (!this.#blocked.has(hostname)) fresh.push(hostname);
    }
    if (fresh.length === 0) return;
    for (const hostname of fresh) this.#blocked.add(hostname);
    // A rule covers a domain's subdomains, and a company's bare domain is often private where its `www` is not.
    const excluded = open.filter((hostname) => fresh.some((domain) => hostname.endsWith(`.${domain}`)));
    await this.#addRules(blockingRules(fresh, excluded));
  }
}
