// The background of a test extension, which lets the contract suites reach the real ports.
import browser from 'webextension-polyfill';
import { AnswerGuard } from '../../../crawler-core/workflows/browsing/answer-guard.ts';
import { seenSpaces } from '../../../extension/background/addresses.ts';
import { FetchTransport } from '../../../extension/background/fetch-transport.ts';
import { DexieStore } from '../../../extension/dexie-store.ts';

const transport = new FetchTransport();

const calls = {
  async send({ limit, abortAfterMs = 600_000, ...request }) {
    const reply = await transport.send({ ...request, bodyLimit: () => limit }, AbortSignal.timeout(abortAfterMs));
    return reply.body ? { ...reply, body: [...reply.body] } : reply;
  },
  /** Gives the kind of each reply. */
  async sendGuarded(startUrls, urls) {
    seenSpaces.clear();
    const guard = new AnswerGuard(transport, seenSpaces, startUrls);
    const request = { method: 'GET', headers: {}, timeoutMs: 20_000, reach: 'public', bodyLimit: () => 100 };
    const kinds = [];
    for (const url of urls) kinds.push((await guard.send({ ...request, url }, new AbortController().signal)).kind);
    return kinds;
  },
  /** As another extension would. */
  block: (urlFilter) =>
    browser.declarativeNetRequest.updateDynamicRules({
      addRules: [{ id: 1, condition: { urlFilter }, action: { type: 'block' } }],
    }),
  async store(id, method, ...args) {
    // Messages are JSON, which has no maps.
    const toMaps = (tables) =>
      Object.fromEntries(
        tables.map(([name, rows]) => [name, new Map(rows.map(([key, row]) => [key, row ?? undefined]))]),
      );
    const store = new DexieStore(id);
    return store[method](...(method === 'write' ? [toMaps(args[0])] : args)).finally(() => store.close());
  },
};

browser.runtime.onMessage.addListener(([name, ...args]) =>
  calls[name](...args).then(
    (result) => ({ result }),
    (error) => ({ error: String(error) }),
  ),
);
