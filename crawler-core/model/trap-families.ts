import type { Scope } from '../urls/scope/index.ts';
import { familyOf, type UrlFamily } from '../urls/shapes/family.ts';
import { type SessionIdCandidate, tokensOf } from '../urls/shapes/session-ids.ts';
import { hostOf } from '../urls/web-url.ts';
import { memoize } from '../util/memoize.ts';
import type { Answered, Visit } from './tables.ts';
import type { TrapState } from './trap-state.ts';

/** A crawl goes breadth first, so it meets a site's real hosts and folders before those that a trap invents. */
const MAX_NAMED = { hosts: 20, folders: 100 };

/** A URL's family is asked for by each page that links to it, when it is requested, and when it is read. */
const cachedFamilyOf = memoize(familyOf);

/** Sorts URLs into families, by what the crawl has learned so far. */
export class Families {
  readonly #state: TrapState;
  readonly #scope: Scope;

  constructor(state: TrapState, scope: Scope) {
    this.#state = state;
    this.#scope = scope;
  }

  /** The part of the URL that is known to be a session id. */
  sessionIn(url: string): SessionIdCandidate | undefined {
    if (!this.#state.hasSessions) return undefined;
    return tokensOf(url).find(({ slot }) => this.#state.suspects[slot]?.endless === 'session-id');
  }

  withoutSession(url: string): string {
    return this.sessionIn(url)?.rest.replace(/[?&;][^=&;?/]+=\{session\}$|[^=&;?/]+=\{session\}&/, '') ?? url;
  }

  /** With `isRead`, the URL's host and top folder are no longer pooled with others, as long as there is room. */
  of(url: string, isRead = false): UrlFamily {
    const host = hostOf(url);
    const root = this.#scope.isRoot(host) ? undefined : this.#scope.hosts.find((each) => host.endsWith(`.${each}`));
    const isPooled = root !== undefined && !this.#isNamed('hosts', host, isRead);
    const { form, template, folder } = cachedFamilyOf(this.withoutSession(url));
    if (isPooled) return { form, template: `*.${root}${form === 'named' ? '/**' : template.slice(host.length)}` };
    if (!folder || this.#isNamed('folders', folder, isRead)) return { form, template };
    return { form, template: `${folder.slice(0, folder.lastIndexOf('/'))}/*/**` };
  }

  #isNamed(list: keyof typeof MAX_NAMED, name: string, isRead: boolean): boolean {
    const names = this.#state[list];
    if (names.length >= MAX_NAMED[list]) return names.includes(name);
    if (isRead && !names.includes(name)) names.push(name);
    return true;
  }

  /** Whether the page belongs to a trap. Real pages whose URLs have the same form do not. */
  isInsideTrap({ url, brought }: Visit & Answered): boolean {
    if (!brought) return false;
    if (brought === 'nothing' && this.sessionIn(url)) return true;
    const suspect = this.#state.suspects[this.of(url).template];
    return suspect?.stopped !== undefined && (brought === 'nothing' || suspect.invents === true);
  }
}
