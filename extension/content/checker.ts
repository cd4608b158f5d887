import browser, { type Runtime } from 'webextension-polyfill';
import type { LinkVerdict, PageLink } from '../../crawler-core/workflows/index.ts';
import { t } from '../i18n.ts';
import type { CheckCommand, CheckUpdate } from '../links/messages.ts';

interface Listener {
  onProgress(): void;
  onVerdicts(): void;
}

/** Asks the background to check links, and keeps the results for as long as the page is highlighted. */
export class Checker {
  readonly verdictsByKey = new Map<string, LinkVerdict>();
  /** The number of URLs left to request in each running check. */
  readonly #running = new Map<Runtime.Port, number>();
  readonly #listener: Listener;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get waiting(): number | undefined {
    return this.#running.size > 0 ? [...this.#running.values()].reduce((sum, each) => sum + each) : undefined;
  }

  /** `acts` marks a link with a side effect, such as "Log out". The background does not request such a link. */
  async check(links: Pick<PageLink, 'key' | 'url' | 'acts'>[]): Promise<void> {
    const port = browser.runtime.connect();
    const { promise, resolve, reject } = Promise.withResolvers<LinkVerdict[]>();
    const setWaiting = (waiting: number): void => {
      this.#running.set(port, waiting);
      this.#listener.onProgress();
    };
    port.onDisconnect.addListener(() => reject(new Error(t('theBrowserInterruptedTheCheck'))));
    port.onMessage.addListener((message) => {
      const update = message as CheckUpdate;
      if ('waiting' in update) setWaiting(update.waiting);
      else if ('verdicts' in update) resolve(update.verdicts);
      else reject(new Error(update.error));
    });
    port.postMessage(links.map(({ url, acts }) => ({ url, acts })) satisfies CheckCommand);
    setWaiting(links.length);
    try {
      const verdicts = await promise;
      for (const [index, { key }] of links.entries()) this.verdictsByKey.set(key, verdicts[index] as LinkVerdict);
      this.#listener.onVerdicts();
    } finally {
      port.disconnect();
      this.#running.delete(port);
      this.#listener.onProgress();
    }
  }

  /** Stops all checks. Each `check` call still resolves, with verdicts for the links whose responses had arrived. */
  stop(): void {
    for (const port of this.#running.keys()) port.postMessage('stop' satisfies CheckCommand);
  }
}
