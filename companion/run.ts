import { type Controls, MAX_UNDER_WAY } from '../crawler-core/crawl/index.ts';
import {
  type Adjustment,
  type CrawlInput,
  loadCrawl,
  type Ports,
  type Store,
  type Summary,
  systemClock,
} from '../crawler-core/model/index.ts';
import { UserError } from '../crawler-core/util/index.ts';
import {
  adjustCrawl,
  createCrawl,
  reopenCrawl,
  runCrawl,
  sendPreflight,
  withSchemes,
  writeReport,
} from '../crawler-core/workflows/index.ts';
import { cachedDns } from './ports/dns.ts';
import { proxyRuleOf } from './ports/proxy-variables.ts';
import { PlaywrightRenderer } from './ports/render/index.ts';
import { ThreadedParser } from './ports/threaded-parser.ts';
import { UndiciTransport } from './ports/undici-transport.ts';
import type { Route } from './route.ts';

/** `erase` empties the store, and is called only when the new crawl is certain to begin. */
export type RunPlan = { start: CrawlInput; erase?: () => void } | { resume: Adjustment; isRecrawl?: boolean };

/** Sends one small request through the proxy, so that a dead proxy is reported before the crawl. */
async function tryProxy(transport: UndiciTransport, [startUrl]: string[]): Promise<void> {
  if (!startUrl) return;
  await sendPreflight(transport, {
    url: new URL('/robots.txt', startUrl).href,
    method: 'GET',
    timeoutMs: 15_000,
    viaProxy: true,
  });
  if (transport.proxyFailure) throw transport.proxyFailure;
}

type Platform = Omit<Ports, 'store'>;

/** Creates Node's transport, renderer and parser, and closes them when `work` ends. */
export async function onPlatform<Result>(
  route: Route,
  work: (platform: Platform, network: UndiciTransport) => Promise<Result>,
): Promise<Result> {
  const network = new UndiciTransport(cachedDns(), route, proxyRuleOf(process.env));
  const transport = route.folder?.transportOver(network) ?? network;
  const renderer = new PlaywrightRenderer(transport);
  const parser = new ThreadedParser();
  try {
    return await work({ transport, renderer, parser, clock: systemClock }, network);
  } finally {
    await Promise.all([renderer.close(), parser.close()]).finally(() => network.close());
  }
}

/** Crawls on Node's ports, and leaves the report in the store. */
export async function run(store: Store, plan: RunPlan, route: Route, controls: Controls): Promise<Summary> {
  const hasProxy = route.proxy !== undefined;
  await onPlatform(route, async (platform, network) => {
    const ports = {
      ...platform,
      store,
      credentials: route.credentials,
      folder: route.folder,
      wasFine: route.cache?.wasFine,
      capacity: () => route.connections ?? MAX_UNDER_WAY,
    };
    if ('resume' in plan) {
      const { options } = (await loadCrawl(store)).settings;
      if (options.hasProxy !== hasProxy) {
        throw new UserError(`This crawl began ${hasProxy ? 'without' : 'with'} --proxy, and must be resumed likewise.`);
      }
      if (hasProxy) await tryProxy(network, options.startUrls);
      await adjustCrawl(store, plan.resume);
      if (plan.isRecrawl) await reopenCrawl(ports);
    } else {
      const { start, erase } = plan;
      if (start.protect?.length && start.checks === 'links') {
        throw new UserError('--protect compares the text of pages, which --checks links does not read.');
      }
      const startUrls = await withSchemes(start.startUrls, network);
      if (hasProxy) await tryProxy(network, startUrls);
      const loaded = start.protect?.length
        ? await (await import('./protected-sites.ts')).loadProtected(start.protect, start, platform, controls)
        : [];
      erase?.();
      await createCrawl(ports, {
        ...start,
        startUrls,
        hasProxy,
        fingerprints: [...(start.fingerprints ?? []), ...loaded],
      });
    }
    if (!route.cluster) return runCrawl(ports, controls);
    return (await import('./cluster/submit.ts')).runOnCluster(ports, route, route.cluster, controls);
  });
  return writeReport(store);
}
