import { domainOf } from '../site.ts';
import { hostOf, isWebUrl, withoutWww } from '../web-url.ts';

export type ScopeKind = 'site' | 'folder' | 'domain' | 'any';

/** DNS allows 253 characters, and a port may follow. */
const MAX_HOST_LENGTH = 260;

/** `/docs/intro.html` is in `/docs/`, and so is `/docs/`. */
const folderOf = (url: URL): string => url.pathname.slice(0, url.pathname.lastIndexOf('/') + 1);

/** The URLs that are audited: whole hosts with their subdomains, whole domains on any port, or folders. */
export class Scope {
  readonly #kind: ScopeKind;
  /** The folders in scope, by host and port. http and https on their usual ports are one host. */
  readonly #folders = new Map<string, Set<string>>();
  readonly #domains = new Set<string>();

  constructor(kind: ScopeKind, roots: string[]) {
    this.#kind = kind;
    for (const root of roots) this.add(root);
  }

  get hosts(): string[] {
    return [...new Set([...this.#folders.keys(), ...this.#domains])];
  }

  add(root: string): void {
    const url = new URL(root);
    if (this.#kind === 'domain') this.#domains.add(domainOf(url.hostname));
    this.#folders.set(url.host, (this.#folders.get(url.host) ?? new Set<string>()).add(folderOf(url)));
  }

  /** Whether a start URL names the host, or redirects to it. */
  isRoot(host: string): boolean {
    return this.#folders.has(host);
  }

  /** Whether the host is the user's own, even if this crawl covers only a folder of it. */
  audits(host: string): boolean {
    if (this.#kind === 'folder' || host.length > MAX_HOST_LENGTH) return this.#folders.has(host);
    if (this.#kind === 'domain') return this.#domains.has(domainOf(host.replace(/:\d+$/, '')));
    const dot = host.indexOf('.');
    return this.#folders.has(host) || (dot >= 0 && this.audits(host.slice(dot + 1)));
  }

  /** Whether the crawl follows the links of the page at this URL. */
  follows(url: string): boolean {
    return this.#kind === 'any' || this.contains(url);
  }

  contains(url: string): boolean {
    const host = hostOf(url);
    if (this.#kind !== 'folder') return this.audits(host);
    const folders = [...(this.#folders.get(host) ?? [])];
    return URL.canParse(url) && folders.some((folder) => `${new URL(url).pathname}/`.startsWith(folder));
  }
}

/** Whether a start URL's redirect stays on its site: a move to https, or to or from `www`. */
export function staysOnSite(from: string, to: string): boolean {
  if (!isWebUrl(to) || !URL.canParse(to)) return false;
  const source = new URL(from);
  const target = new URL(to);
  const samePort = source.port === target.port || (source.protocol === 'http:' && target.protocol === 'https:');
  return samePort && withoutWww(source.hostname) === withoutWww(target.hostname);
}
