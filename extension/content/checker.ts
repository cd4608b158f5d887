import browser, { type Runtime } from 'webextension-polyfill';
import type { LinkVerdict, PageLink } from '../../crawler-core/workflows/index.ts';
import { t } from '../i18n.ts';
import type { CheckCommand, CheckUpdate } from '../links/messages.ts';

interface Listener {
  progress(): void;
  verdicts(): void;
}

/** Asks the background to check links, and keeps the verdicts for as long as the page is highlighted. */
export class Checker {
  readonly verdicts = new Map<string, LinkVerdict>();
  /** For each check that is running, how many URLs it has still to request. */
  readonly #running = new Map<Runtime.Port, number>();
  readonly #on: Listener;

  constructor(on: Listener) {
    this.#on = on;
  }

  get waiting(): number | undefined {
    return this.#running.size > 0 ? [...this.#running.values()].reduce((sum, each) => sum + each) : undefined;
  }

  async check(links: Pick<PageLink, 'key' | 'url' | 'acts'>[]): Promise<void> {
    const port = browser.runtime.connect();
    const { promise, resolve, reject } = Promise.withResolvers<LinkVerdict[]>();
    const setWaiting = (waiting: number): void => {
      this.#running.set(port, waiting);
      this.#on.progress();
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
      for (const [index, { key }] of links.entries()) this.verdicts.set(key, verdicts[index] as LinkVerdict);
      this.#on.verdicts();
    } finally {
      port.disconnect();
      this.#running.delete(port);
      this.#on.progress();
    }
  }

  /** The links that have been answered still get their verdicts. */
  stop(): void {
    for (const port of this.#running.keys()) port.postMessage('stop' satisfies CheckCommand);
  }
}
