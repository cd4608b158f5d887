import { type CrawlState, freshState } from '../../model/tables.ts';
import type { TrapState } from '../../model/trap-state.ts';

const union = <Item>(lists: Item[][]): Item[] => [...new Set(lists.flat())];

function mergeTraps(traps: TrapState[]): TrapState {
  const suspects = traps.flatMap((each) => Object.entries(each.suspects));
  return {
    // Stopped traps come last, so that they override another crawl's entry that only suspects the trap.
    suspects: Object.fromEntries([...suspects, ...suspects.filter(([, { stopped }]) => stopped)]),
    hosts: union(traps.map(({ hosts }) => hosts)),
    folders: union(traps.map(({ folders }) => folders)),
  };
}

/** What several crawls learned, as one state. Ids and counts start at zero, since the crawls' rows may overlap. */
export function mergeStates(states: CrawlState[]): CrawlState {
  return {
    ...freshState(Math.min(...states.map(({ startedAt }) => startedAt))),
    elapsedMs: Math.max(...states.map(({ elapsedMs }) => elapsedMs)),
    landings: union(states.map(({ landings }) => landings)),
    canaries: states.flatMap(({ canaries }) => canaries),
    robotWalls: Object.assign({}, ...states.map(({ robotWalls }) => robotWalls)),
    traps: mergeTraps(states.map(({ traps }) => traps)),
    browser: states.every(({ browser }) => browser),
    pagesByHost: Object.assign({}, ...states.map(({ pagesByHost }) => pagesByHost)),
    addresses: [...new Map(states.flatMap(({ addresses }) => addresses))],
  };
}
