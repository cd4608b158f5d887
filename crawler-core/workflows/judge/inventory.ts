/** Builds the report's inventory: subdomains, URL templates, forms and outside hosts. */
import type { Site } from '../../audits/audit.ts';
import { inventoryDomainOf } from '../../model/options.ts';
import type { Inventory } from '../../model/report.ts';
import type { CrawlState, Visit } from '../../model/tables.ts';
import { is } from '../../profile/link-graph.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import { groupUrls } from '../../urls/dedupe/index.ts';
import { resolverFor } from '../../urls/resolve.ts';
import { hostOf, isWebUrl } from '../../urls/web-url.ts';
import { compareText } from '../../util/compare-text.ts';

/**
 * Limits on the entries reported and held in memory, the files listed for a host, and the URLs that templates are
 * learned from.
 */
const MAX = { entries: 1000, kept: 20_000, files: 20, templateUrls: 50_000 };
const SEARCH_FIELD = /^(q|s|k|wd|query|search.*|keywords?|terms?|text)$/i;

const isUnder = (host: string, domain: string): boolean => `.${host.replace(/:\d+$/, '')}`.endsWith(`.${domain}`);

/** The subdomains that a visit requested, or that its body mentions. */
export const subdomainsOf = (visit: Visit, domain: string): string[] => [
  ...(isWebUrl(visit.url) && visit.outcome !== 'malformed' && isUnder(hostOf(visit.url), domain)
    ? [hostOf(visit.url)]
    : []),
  ...((visit.outcome === 'answered' && visit.hosts) || []),
];

const shorter = (a: string, b: string): string => (a.length < b.length || (a.length === b.length && a < b) ? a : b);

function entryOf<Entry>(entries: Map<string, Entry>, key: string, fresh: Entry): Entry {
  if (!entries.has(key) && entries.size < MAX.kept) entries.set(key, fresh);
  return entries.get(key) ?? fresh;
}

const largest = <Entry>(entries: Iterable<[string, Entry]>, sizeOf: (entry: Entry) => number): Entry[] =>
  [...entries]
    .sort(([a, x], [b, y]) => sizeOf(y) - sizeOf(x) || compareText(a, b))
    .slice(0, MAX.entries)
    .map(([, entry]) => entry);

export class InventoryBuilder {
  readonly #site: Site;
  readonly #domain: string | undefined;
  readonly #subdomains = new Map<string, Inventory['subdomains'][number]>();
  readonly #forms = new Map<string, Inventory['forms'][number]>();
  readonly #outside = new Map<string, Inventory['outside'][number]>();
  readonly #ownUrls: string[] = [];

  constructor(site: Site) {
    this.#site = site;
    this.#domain = inventoryDomainOf(site.options);
  }

  addVisit(visit: Visit): void {
    const { id, url } = visit;
    const { graph, options } = this.#site;
    if (!isWebUrl(url) || visit.outcome === 'malformed') return;
    for (const host of this.#domain ? subdomainsOf(visit, this.#domain) : []) {
      const [hostname = '', port] = host.split(':');
      const entry = entryOf(this.#subdomains, hostname, { hostname, ports: [], addresses: [], urls: 0, foundOn: url });
      const isOwn = host === hostOf(url);
      const number = Number(port) || (isOwn ? (url.startsWith('https:') ? 443 : 80) : 0);
      if (number && !entry.ports.includes(number)) entry.ports.push(number);
      entry.foundOn = shorter(entry.foundOn, url);
    }
    const own = this.#subdomains.get(hostOf(url).replace(/:\d+$/, ''));
    if (own) own.urls++;

    if (is(graph, id, 'outside')) {
      const entry = entryOf(this.#outside, hostOf(url), { host: hostOf(url), urls: 0, scripts: [], frames: [] });
      entry.urls++;
      if (is(graph, id, 'script')) entry.scripts = [...entry.scripts, url].sort().slice(0, MAX.files);
      if (is(graph, id, 'frame')) entry.frames = [...entry.frames, url].sort().slice(0, MAX.files);
    } else if (options.checks === 'all' && this.#ownUrls.length < MAX.templateUrls) this.#ownUrls.push(url);
  }

  addForms({ url, shown }: PageRecord): void {
    for (const { action: written, method, fields: all } of shown.content?.forms ?? []) {
      // A form with no action submits to the page that it is on, but counts as one form on all of them.
      const action = written.trim() && (resolverFor(url)(written)?.url.replace(/\?.*/, '') ?? '');
      const fields = [...new Set(all.flatMap(([name]) => name || []))];
      const isSearch = all.some(([name, type]) => type === 'search' || (type === 'text' && SEARCH_FIELD.test(name)));
      const hasPassword = all.some(([, type]) => type === 'password');
      const fresh = { action, method, fields, isSearch, hasPassword, pages: 0, sample: url };
      const entry = entryOf(this.#forms, JSON.stringify([action, method, fields]), fresh);
      entry.pages++;
      entry.sample = shorter(entry.sample, url);
    }
  }

  finish(state: CrawlState): Inventory {
    const addresses = new Map(state.addresses);
    const templates = groupUrls(this.#ownUrls.sort()).map(({ template, count, members: [sample = ''] }) => {
      const parameters =
        template
          .split('?')[1]
          ?.split('&')
          .map((each) => each.replace(/=.*/, '')) ?? [];
      return [template, { template, count, parameters, sample }] as [string, Inventory['templates'][number]];
    });
    return {
      subdomains: largest(this.#subdomains, ({ urls }) => urls).map((entry) => ({
        ...entry,
        ports: entry.ports.sort((a, b) => a - b),
        addresses: addresses.get(entry.hostname) ?? [],
      })),
      templates: largest(templates, ({ count }) => count),
      forms: largest(this.#forms, ({ pages }) => pages),
      // Hosts that run code on the site sort first, so that the limit never cuts them.
      outside: largest(
        this.#outside,
        ({ urls, scripts, frames }) => urls + (scripts.length + frames.length > 0 ? 1e9 : 0),
      ),
    };
  }
}
