import { hostOf } from '../urls/web-url.ts';
import { isGooglebot } from './identity.ts';
import type { Audience } from './report.ts';
import type { CrawlState } from './tables.ts';

/** After this many refusals in a row, a host is taken to block a robot. It takes more if the robot was ever served. */
const MAX_REFUSALS = { unserved: 3, served: 5 };

/** A firewall takes both Googlebots for one. */
export const robotKeyOf = (url: string, robot: Audience): string =>
  `${isGooglebot(robot) ? 'googlebot' : robot} ${hostOf(url)}`;

/** Firewalls ban an address that keeps posing as a robot. So each robot starts with one page, and stops when refused. */
export function robotAccess(state: CrawlState, url: string, robot: Audience): 'untried' | 'open' | 'closed' {
  const { served = false, refused = 0 } = state.robotWalls[robotKeyOf(url, robot)] ?? {};
  if (refused >= (served ? MAX_REFUSALS.served : MAX_REFUSALS.unserved)) return 'closed';
  return served ? 'open' : 'untried';
}

export function noteRobotAnswer(state: CrawlState, url: string, robot: Audience, wasRefused: boolean): void {
  if (robotAccess(state, url, robot) === 'closed') return;
  const wall = state.robotWalls[robotKeyOf(url, robot)] ?? { served: false, refused: 0 };
  state.robotWalls[robotKeyOf(url, robot)] = wasRefused
    ? { ...wall, refused: wall.refused + 1 }
    : { ...wall, served: true, refused: 0 };
}

/**
 * Whether this is the first URL at which a robot that the host serves got such a notice. A firewall gives its notice for
 * every URL, so a second one is a refusal.
 */
export function isFirstNotice(state: CrawlState, url: string, robot: Audience): boolean {
  const wall = state.robotWalls[robotKeyOf(url, robot)];
  if (!wall?.served) return false;
  wall.firstNotice ??= url;
  return wall.firstNotice === url;
}

/** Refusals during an outage say nothing about how a host treats the robots that it has served before. */
export function forgetRobotRefusals({ robotWalls }: CrawlState, host: string): void {
  for (const [key, wall] of Object.entries(robotWalls)) if (wall.served && key.endsWith(` ${host}`)) wall.refused = 0;
}
