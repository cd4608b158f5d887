import { KINDS } from '../crawler-core/audits/index.ts';
import type { Finding, Page, Report } from '../crawler-core/model/index.ts';
import { pagesRead } from '../crawler-core/report/index.ts';

/** The pages that must be edited to mend a finding: those that hold the link, or the page itself. */
export const pagesToEdit = ({ kind, url, evidence }: Finding): string[] =>
  KINDS[kind].isOfPage || evidence.links.length === 0 ? [url] : [...new Set(evidence.links.map(({ page }) => page))];

/** Each item goes under every one of its keys. */
export function indexBy<Item, Key>(items: Iterable<Item>, keysOf: (item: Item) => Key[]): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}

/** Indexes of a report's link graph. Each is built on first use, so that a large report opens at once. */
export class SiteIndex {
  readonly #report: Report;
  #read: Page[] | undefined;
  #byUrl: Map<string, Page> | undefined;
  #findings: Map<string, Finding[]> | undefined;
  #cameFrom: Map<Page, Page | undefined> | undefined;

  constructor(report: Report) {
    this.#report = report;
  }

  /** The pages that the summary counts. */
  get pagesRead(): Page[] {
    this.#read ??= pagesRead(this.#report.pages);
    return this.#read;
  }

  pageAt(url: string): Page | undefined {
    this.#byUrl ??= new Map([...this.pagesRead, ...this.#report.pages].map((page) => [page.url, page]));
    return this.#byUrl.get(url);
  }

  /** Returns the findings on the page itself and on its links. */
  findingsOn({ url, finalUrl }: Page): Finding[] {
    this.#findings ??= indexBy(this.#report.findings, (finding) => [
      ...new Set([finding.url, ...pagesToEdit(finding)]),
    ]);
    return [...new Set([url, finalUrl].flatMap((each) => this.#findings?.get(each) ?? []))];
  }

  /** Returns the page at the end of this one's redirects. */
  endOf(page: Page): Page {
    return (page.finalUrl !== page.url && this.pageAt(page.finalUrl)) || page;
  }

  linksOut(page: Page): Page[] {
    return (this.endOf(page).links ?? []).flatMap((place) => this.#report.pages[place] ?? []);
  }

  /** The pages and files that link to this very URL, which `linksIn` counts. */
  linksIn(page: Page): Page[] {
    const { pages } = this.#report;
    const place = pages.indexOf(page);
    // A redirect's row holds the links of its target, if that has no row.
    const sources = pages.filter(({ links }) => links?.includes(place)).map((each) => this.#holderOfLinks(each));
    return [...new Set(sources)].filter((each) => each !== page);
  }

  #holderOfLinks(page: Page): Page {
    const end = this.endOf(page);
    return end.links === page.links ? end : page;
  }

  redirectsTo(page: Page): Page[] {
    return this.#report.pages.filter((each) => each !== page && each.finalUrl === page.url);
  }

  /** Returns the shortest path of links from a start URL to the page, or an empty array if there is none. */
  pathTo(page: Page): Page[] {
    this.#cameFrom ??= this.#walk();
    const path: Page[] = [];
    for (let at = this.#cameFrom.has(page) ? page : undefined; at; at = this.#cameFrom.get(at)) path.push(at);
    return path.reverse();
  }

  #walk(): Map<Page, Page | undefined> {
    const cameFrom = new Map<Page, Page | undefined>();
    const reach = (page: Page, from: Page | undefined): void => {
      for (const each of [page, this.endOf(page)]) if (!cameFrom.has(each)) cameFrom.set(each, from);
    };
    for (const page of this.#report.pages) if (page.depth === 0) reach(page, undefined);
    // A Map iterates over entries that are added meanwhile, so it serves as the breadth-first queue.
    for (const page of cameFrom.keys()) for (const target of this.linksOut(page)) reach(target, page);
    return cameFrom;
  }
}
