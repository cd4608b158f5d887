import browser from 'webextension-polyfill';
import type { RenderRequest } from '../../../crawler-core/model/index.ts';
import { type AddressSpace, isWithin } from '../../../crawler-core/urls/index.ts';
import { noteAddress, type Peer, seenSpaces } from '../addresses.ts';
import { listenTo, requestsOf } from './listen.ts';
import { blockingRules, type TabRule } from './rules.ts';

/** Closes a tab to each public name that is seen to lie beyond its reach. Rules cannot ask where a name leads. */
export class PrivateHosts {
  /** The tab's own document came from such a host. */
  hasLoadedPrivateHost = false;
  readonly #request: RenderRequest;
  readonly #addRules: (rules: TabRule[]) => Promise<void>;
  readonly #blocked = new Set<string>();
  /** Where the page was found when it was fetched. The crawl's guard let that pass, so the page may reach as far. */
  #home: AddressSpace | undefined;

  constructor(request: RenderRequest, addRules: (rules: TabRule[]) => Promise<void>) {
    this.#request = request;
    this.#addRules = addRules;
  }

  /** Resolves once the hosts that are already known are barred. */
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
