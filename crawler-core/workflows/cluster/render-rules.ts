/**
 * A render request holds functions, which cannot be sent to a worker. The worker rebuilds them here from plain data.
 */
import { reachFor } from '../../crawl/fetch/guard.ts';
import { Robots } from '../../crawl/frontier/robots.ts';
import { forbiddenFor, hostLimitsFor } from '../../crawl/frontier/rules.ts';
import type { RenderRequest, RobotsFile } from '../../model/ports.ts';
import { scopeOf } from '../../model/stored-crawl.ts';
import type { Settings } from '../../model/tables.ts';

type Functions = Pick<RenderRequest, 'reachOf' | 'forbids' | 'limitsOf'>;

export type PlainRenderRequest = Omit<RenderRequest, keyof Functions | 'robotsFiles'>;

export interface JobSettings {
  settings: Settings;
  landings: string[];
}

export interface RenderRules extends Functions {
  learn(file: RobotsFile): void;
}

export function renderRulesOf({ settings, landings }: JobSettings): RenderRules {
  const { options } = settings;
  const robots = new Robots();
  return {
    reachOf: reachFor(settings),
    forbids: forbiddenFor(options, robots),
    limitsOf: hostLimitsFor(options, scopeOf(options, landings), robots),
    learn: ([origin, text]) => (text === null ? robots.close(origin) : robots.learn(origin, text)),
  };
}
