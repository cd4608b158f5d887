/** The connection and rate limits for a host. A cluster's workers compute them from the same data as the crawl. */

import { type CrawlOptions, OUTSIDE_PAUSE_MS } from '../../model/options.ts';
import type { HostLimits } from '../../model/ports.ts';
import { namesAction } from '../../urls/actions/index.ts';
import type { Scope } from '../../urls/scope/index.ts';
import { isLeftToOthers } from '../../urls/scope/partition.ts';
import type { Robots } from './robots.ts';

export const hostLimitsFor =
  (options: CrawlOptions, scope: Scope, robots: Robots) =>
  (host: string): HostLimits => {
    const crawlDelay = options.ignoreRobots ? 0 : robots.delayMs(host);
    const audited = scope.audits(host);
    return {
      connections: audited && crawlDelay === 0 ? options.concurrency : 1,
      pauseMs: Math.max(options.delayMs, crawlDelay, audited ? 0 : OUTSIDE_PAUSE_MS),
    };
  };

/** What a rendered page may not request. */
export const forbiddenFor =
  (options: CrawlOptions, robots: Robots) =>
  (url: string): boolean =>
    namesAction(new URL(url)) ||
    isLeftToOthers(url, options.partition) ||
    (!options.ignoreRobots && robots.refusal(url) !== undefined);
