/**
 * Every screen has an address, `#ROUTE?NAME=VALUE&…`. The route is a section of the dashboard or a crawl's id, and is
 * empty in the one-file report. The parameters say what a report shows. What is too slight for an address, such as how
 * far the page is scrolled, is kept in the entry of the browser's history.
 */
import { useLayoutEffect, useState } from 'preact/hooks';

export type TabName = 'overview' | 'findings' | 'changes' | 'pages' | 'map' | 'inventory' | 'not-checked';

/** What a report shows. An address can be typed, so any value may be one that the report lacks. */
export interface ViewParams {
  tab?: TabName;
  filter?: string;
  search?: string;
  /** `page` lists findings by the page to edit. */
  by?: string;
  /** A column of the Pages tab, after `-` if it descends. */
  sort?: string;
  /** The tiles that were opened on the map, as in `0.2`. */
  folder?: string;
  /** The open row: a group's name or a finding's id, and the page that it is listed under. */
  group?: string;
  finding?: string;
  on?: string;
  /** The URL whose detail is open. */
  page?: string;
}

interface Address {
  route: string;
  params: ViewParams;
  /** Grows whenever another entry of the history becomes the current one. */
  visit: number;
}

export function hashOf(route: string | number, params: ViewParams = {}): string {
  const query = new URLSearchParams(Object.entries(params).filter(([, value]) => value));
  return query.size > 0 ? `#${route}?${query}` : `#${route}`;
}

function parse(hash: string, visit: number): Address {
  const [, route = '', query = ''] = /^#([^?]*)(.*)$/.exec(hash) ?? [];
  return { route, params: Object.fromEntries(new URLSearchParams(query)), visit };
}

let current = parse(location.hash, 0);
const listeners = new Set<(address: Address) => void>();

function announce(address: Address): void {
  current = address;
  for (const listener of listeners) listener(address);
}

addEventListener('popstate', () => announce(parse(location.hash, current.visit + 1)));

export function useAddress(): Address {
  const [, setAddress] = useState(current);
  useLayoutEffect(() => {
    listeners.add(setAddress);
    return () => void listeners.delete(setAddress);
  }, []);
  return current;
}

function write(method: 'pushState' | 'replaceState', state: object, hash?: string): void {
  try {
    history[method](state, '', hash);
  } catch {
    // Browsers refuse a burst of some hundred changes. The screen follows `current`, so it goes on working.
  }
}

export const recall = <Value>(key: string): Value | undefined => history.state?.[key];

export function remember(key: string, value: unknown): void {
  if (recall(key) !== value) write('replaceState', { ...history.state, [key]: value });
}

/** Like `useState`, but the value survives a reload. Without a key it does not. */
export function useRemembered<Value>(key: string | undefined, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState((key && recall<Value>(key)) || initial);
  function set(next: Value): void {
    setValue(next);
    if (key) remember(key, next);
  }
  return [value, set];
}

/** `jump` and `stay` add an entry to the history, and only `stay` keeps the scroll position. `replace` adds none. */
type Move = 'jump' | 'stay' | 'replace';

export function showView(params: ViewParams, move: Move = 'jump'): void {
  const hash = hashOf(current.route, params);
  if (hash === hashOf(current.route, current.params)) return;
  if (move === 'replace') write('replaceState', history.state, hash);
  else {
    remember('scroll', scrollY);
    write('pushState', { ...history.state, scroll: move === 'stay' ? scrollY : undefined }, hash);
  }
  announce(parse(hash, current.visit + Number(move !== 'replace')));
}

export const changeView = (changes: ViewParams, move: Move = 'stay'): void =>
  showView({ ...current.params, ...changes }, move);

/** The whole URL of another view of the same report. */
export const linkTo = (params: ViewParams): string => new URL(hashOf(current.route, params), location.href).href;
