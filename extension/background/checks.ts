/** Checks the links that a content script sends. */
import type { Runtime } from 'webextension-polyfill';
import type { Controls } from '../../crawler-core/crawl/index.ts';
import { MemoryStore } from '../../crawler-core/model/index.ts';
import { entryFor, isWebUrl } from '../../crawler-core/urls/index.ts';
import { type CheckRequest, checkLinks, type LinkVerdict, listsOf } from '../../crawler-core/workflows/index.ts';
import { assertHostAccess } from '../host-access.ts';
import { readSettings } from '../links/database.ts';
import type { CheckUpdate } from '../links/messages.ts';
import { keptAlive } from './keep-alive.ts';
import { withPorts } from './network.ts';

/** Used as the page of a frame with no origin, so that it may reach only public addresses. */
const SOME_PUBLIC_PAGE = 'https://page.invalid/';

/** Takes the origin from the browser, since the page cannot be trusted to tell it. */
function pageOf(sender: Runtime.MessageSender & { origin?: string } = {}): string {
  const origin = sender.origin ?? sender.url ?? '';
  return isWebUrl(origin) ? new URL('/', origin).href : SOME_PUBLIC_PAGE;
}

async function check(links: CheckRequest['links'], page: string, controls: Controls): Promise<LinkVerdict[]> {
  await assertHostAccess();
  const store = new MemoryStore();
  const request = { links, page, domains: listsOf(await readSettings()) };

  // The guard against private addresses may request the page's own host, to learn its address space.
  const starts = page === SOME_PUBLIC_PAGE || entryFor(page, request.domains.blocked) ? [] : [page];
  return withPorts(starts, { renders: false }, (ports) => checkLinks({ ...ports, store }, request, controls));
}

/** Runs the one check that a content script asks for on a port. */
export function serveCheck(port: Runtime.Port): void {
  const stop = new AbortController();
  let isStarted = false;
  let isConnected = true;
  const tell = (update: CheckUpdate): void => void (isConnected && port.postMessage(update));
  port.onDisconnect.addListener(() => {
    isConnected = false;
    stop.abort();
  });
  port.onMessage.addListener((message) => {
    if (isStarted || !Array.isArray(message)) return stop.abort();
    isStarted = true;
    const links = message.map((link) => ({ url: String(link?.url), acts: Boolean(link?.acts) }));
    const controls: Controls = { signal: stop.signal, onProgress: ({ queued }) => tell({ waiting: queued }) };
    keptAlive(() => check(links, pageOf(port.sender), controls)).then(
      (verdicts) => tell({ verdicts }),
      (error: Error) => tell({ error: error.message }),
    );
  });
}
