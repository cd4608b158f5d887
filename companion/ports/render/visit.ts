import { setMaxListeners } from 'node:events';
import type { CDPSession, Page } from 'playwright';
import {
  MAX_SCREENSHOT_HEIGHT,
  orAbort,
  type RenderedPage,
  type Rendering,
  type RenderRequest,
  withDeadline,
} from '../../../crawler-core/model/index.ts';
import { readLivePage } from '../../../crawler-core/page/index.ts';
import { originOf } from '../../../crawler-core/urls/index.ts';
import { emulateUserAgent } from './identity.ts';
import { IdleWatcher } from './idle-watcher.ts';
import { RequestInterceptor } from './interceptor.ts';
import { FrameNavigations } from './navigations.ts';
import type { ResourceFetcher } from './resource-fetcher.ts';
import type { Tab } from './tab.ts';

/** The timeout for each step after loading: reading the page, the screenshot and the reset. */
const READ_MS = 10_000;
const SCREENSHOT = { width: 640, quality: 60 };

/** Returns the page's content, and the id of the isolated world in which it was read. */
async function read(
  session: CDPSession,
  frameId: string,
  hasSettled: boolean,
): Promise<{ reading: RenderedPage | undefined; contextId: number }> {
  if (!hasSettled) {
    // Frees a page that is stuck in a loop, and keeps it from entering another.
    const stopping = session.send('Emulation.setScriptExecutionDisabled', { value: true });
    await Promise.all([stopping, session.send('Runtime.terminateExecution')]);
  }
  // In an isolated world, the page cannot have redefined any built-in.
  const { executionContextId: contextId } = await session.send('Page.createIsolatedWorld', { frameId });
  const reading = await readLivePage(async (script) => {
    const call = { expression: `(${script})()`, contextId, returnByValue: true };
    return (await session.send('Runtime.evaluate', call)).result.value;
  });
  return { reading, contextId };
}

async function takeScreenshot(session: CDPSession, page: Page): Promise<string> {
  const { width, height } = page.viewportSize() ?? { width: SCREENSHOT.width, height: SCREENSHOT.width };
  const { cssContentSize } = await session.send('Page.getLayoutMetrics');
  const pageHeight = Math.min(Math.max(height, cssContentSize.height), MAX_SCREENSHOT_HEIGHT);
  const { data } = await session.send('Page.captureScreenshot', {
    format: 'jpeg',
    quality: SCREENSHOT.quality,
    clip: { x: 0, y: 0, width, height: pageHeight, scale: Math.min(1, SCREENSHOT.width / width) },
    captureBeyondViewport: true,
  });
  return `data:image/jpeg;base64,${data}`;
}

/** Renders one page in a blank tab. */
export async function visit(
  tab: Tab,
  request: RenderRequest,
  fetcher: ResourceFetcher,
  signal: AbortSignal,
): Promise<{ rendering: Rendering; isReset: boolean }> {
  const { page, session, frameId } = tab;
  const over = new AbortController();
  const end = (): void => over.abort();
  setMaxListeners(0, over.signal);
  page.on('crash', end).on('close', end);

  const chain = new FrameNavigations(session, frameId, end);
  const interceptor = new RequestInterceptor(request, chain, fetcher);
  const idleWatcher = new IdleWatcher(session, frameId);
  const withTimeout = <Result>(ms: number, work: () => Promise<Result>): Promise<Result | undefined> =>
    withDeadline(ms, signal, (deadline) => orAbort(orAbort(work(), over.signal), deadline).catch(() => undefined));
  const load = async (): Promise<boolean> => {
    const { url, referrer } = request;
    await session.send('Page.navigate', { url, referrer, referrerPolicy: 'unsafeUrl' });
    await idleWatcher.wait(over.signal);
    return true;
  };

  try {
    interceptor.listen(session, over.signal);
    await emulateUserAgent(session, request);
    const hasSettled = (await withTimeout(request.timeoutMs, load)) ?? false;
    const { reading, contextId } =
      (chain.isReadable && (await withTimeout(READ_MS, () => read(session, frameId, hasSettled)))) || {};
    const observed = { hops: structuredClone(chain.hops), script: chain.script, missing: [...interceptor.missing] };
    if (chain.ending === 'left') return { rendering: { kind: 'rendered', ...observed }, isReset: false };
    if (!reading || !contextId || chain.ending) return { rendering: { kind: 'failed' }, isReset: false };
    const screenshot = request.screenshot ? await withTimeout(READ_MS, () => takeScreenshot(session, page)) : undefined;

    const origin = originOf(request.url);
    const mayReset = hasSettled && observed.hops.every(({ url }) => originOf(url) === origin);
    const isReset = mayReset && (await withTimeout(READ_MS, () => tab.reset(contextId, origin).then(() => true)));
    return { rendering: { kind: 'rendered', ...observed, page: reading, screenshot }, isReset: isReset === true };
  } finally {
    page.off('crash', end).off('close', end);
    end();
  }
}
