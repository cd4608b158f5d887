/** Adds to each place in a report the file and line that a person would edit. */
import type { Finding, Mention, Store } from '../../crawler-core/model/index.ts';
import type { ReportSource } from '../../crawler-core/report/index.ts';
import { groupBy } from '../../crawler-core/util/index.ts';
import type { LocalFolder } from '../folder/index.ts';
import { type Candidate, linksLike, routeOf, SourceIndex } from './source-index.ts';

/** Counts the last names that both paths have. A source's top folder is left out, as generators publish it under any name. */
function sharedEnding(source: string, page: string): number {
  const names = source.split('/').slice(2).reverse();
  const built = page.split('/').reverse();
  const differing = names.findIndex((name, index) => name !== built[index]);
  return differing < 0 ? names.length : differing;
}

/** Traces the links of built pages back to the Markdown files in a folder. */
class Tracer {
  readonly #store: Store;
  readonly #report: ReportSource;
  readonly #folder: string;
  readonly #candidates = new Map<string, Candidate[]>();
  #index: Promise<SourceIndex> | undefined;
  #routes: Promise<Set<string>> | undefined;

  constructor(store: Store, report: ReportSource, folder: string) {
    this.#store = store;
    this.#report = report;
    this.#folder = folder;
  }

  /** `mentions` are of `url`, on one page and with one text. They are paired with the source's links in order. */
  async trace(url: string, mentions: [Mention, ...Mention[]]): Promise<Mention['source'][]> {
    const [mention] = mentions;
    const fitting = (await this.#candidatesFor(mention.page)).filter(
      (each) => linksLike(each, url, mention).length > 0,
    );
    const best = fitting.filter(({ likeness }) => likeness === fitting[0]?.likeness);
    const chosen = best.length > 1 ? await this.#byRoute(best, mention.page) : best[0];
    return chosen ? linksLike(chosen, url, mention).map(({ line }) => ({ file: chosen.source.file, line })) : [];
  }

  /** Copies of one text, such as a manual's versions, are told apart by how their paths end, or if each has a page at its own path. */
  async #byRoute(copies: Candidate[], page: string): Promise<Candidate | undefined> {
    const route = routeOf(new URL(page).pathname);
    const fitOf = ({ source }: Candidate): number => sharedEnding(source.route, route);
    const [first, second] = copies.toSorted((a, b) => fitOf(b) - fitOf(a));
    if (first && second && fitOf(first) > fitOf(second)) return first;
    this.#routes ??= this.#readRoutes();
    const routes = await this.#routes;
    const keepsFolders = copies.every(({ source }) => routes.has(source.route));
    return keepsFolders ? copies.find(({ source }) => source.route === route) : undefined;
  }

  async #readRoutes(): Promise<Set<string>> {
    const routes = new Set<string>();
    for await (const pages of this.#report.pages())
      for (const { finalUrl, rank } of pages) if (rank !== undefined) routes.add(routeOf(new URL(finalUrl).pathname));
    return routes;
  }

  async #candidatesFor(page: string): Promise<Candidate[]> {
    const known = this.#candidates.get(page);
    if (known) return known;
    this.#index ??= SourceIndex.of(this.#folder);
    const [seen] = await this.#store.get('seen', [page]);
    const ids = seen ? [seen.urlId] : [];
    const [served] = await this.#store.get('contents', ids);
    const [views] = await this.#store.get('looks', ids);
    const rendered = views?.looks.find(({ rendered, audience }) => rendered && audience === 'visitor');
    const blocks = [served, rendered].flatMap((each) => each?.content?.blocks ?? []);
    const candidates = (await this.#index).candidatesFor(blocks);
    this.#candidates.set(page, candidates);
    return candidates;
  }
}

/** `folder` is what was crawled, if it was one. `sources` is the folder of the Markdown that the site was built from. */
export function withSources(report: ReportSource, store: Store, folder?: LocalFolder, sources?: string): ReportSource {
  const tracer = sources === undefined ? undefined : new Tracer(store, report, sources);

  async function addSources({ url, evidence: { links } }: Finding): Promise<void> {
    for (const mention of links) {
      const file = folder?.fileAt(mention.page);
      if (file) mention.source = { file, line: mention.line };
    }
    if (!tracer) return;
    for (const mentions of groupBy(links, ({ page, text }) => `${page} ${text}`).values()) {
      const places = await tracer.trace(url, mentions);
      for (const [index, mention] of mentions.entries()) mention.source = places[index] ?? mention.source;
    }
  }

  return {
    ...report,
    async *findings() {
      for await (const findings of report.findings()) {
        for (const finding of findings) await addSources(finding);
        yield findings;
      }
    },
  };
}
