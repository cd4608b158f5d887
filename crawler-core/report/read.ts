import type { Finding, Overview, Page, Report } from '../model/report.ts';
import { type Store, scan } from '../model/tables.ts';
import { UserError } from '../util/errors.ts';

type Batches<Item> = AsyncIterable<Item[]> | Iterable<Item[]>;

/** A report whose long lists come in batches, so that an export need not hold it all. */
export interface ReportSource extends Overview {
  findings(): Batches<Finding>;
  ignored(): Batches<Finding>;
  /** Filling in each page's `links` costs one more pass over the store. */
  pages(withLinks?: boolean): Batches<Page>;
}

export async function readOverview(store: Store): Promise<Overview> {
  const [row] = await store.get('overview', ['crawl']);
  if (!row) throw new UserError('This crawl has no report yet.');
  const { id, ...overview } = row;
  return overview;
}

/** For each URL id, its index in the report's pages plus one, or 0 if it has no row. */
async function placePages(store: Store): Promise<Int32Array> {
  const [state] = await store.get('state', ['crawl']);
  const places = new Int32Array(state?.nextUrlId ?? 0);
  let count = 0;
  for await (const rows of scan(store, 'pages')) for (const { urlId } of rows) places[urlId] = ++count;
  return places;
}

export async function* readPages(store: Store, withLinks = false): AsyncGenerator<Page[]> {
  const places = withLinks ? await placePages(store) : undefined;
  const placesOf = (targets: number[]): number[] =>
    targets.map((id) => (places?.[id] ?? 0) - 1).filter((place) => place >= 0);
  for await (const rows of scan(store, 'pages')) {
    yield rows.map(({ page, targets }) => (places && targets ? { ...page, links: placesOf(targets) } : page));
  }
}

export async function* readFindings(store: Store, { ignored = false } = {}): AsyncGenerator<Finding[]> {
  for await (const rows of scan(store, 'findings')) {
    yield rows.map((row) => row.finding).filter(({ reason }) => ignored === (reason !== undefined));
  }
}

export async function openReport(store: Store): Promise<ReportSource> {
  return {
    ...(await readOverview(store)),
    findings: () => readFindings(store),
    ignored: () => readFindings(store, { ignored: true }),
    pages: (withLinks) => readPages(store, withLinks),
  };
}

export const sourceOf = ({ formatVersion, findings, ignored, pages, ...overview }: Report): ReportSource => ({
  ...overview,
  findings: () => [findings],
  ignored: () => [ignored],
  pages: () => [pages],
});

export async function collect<Item>(batches: Batches<Item>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const batch of batches) for (const item of batch) items.push(item);
  return items;
}

/** The whole report in memory. */
export async function readReport(store: Store): Promise<Report> {
  const { findings, ignored, pages, ...overview } = await openReport(store);
  return {
    formatVersion: 1,
    ...overview,
    findings: await collect(findings()),
    ignored: await collect(ignored()),
    pages: await collect(pages(/* withLinks */ true)),
  };
}

/** A report, or as much of one as a comparison needs. */
export interface ComparableReport extends Overview {
  findings: Finding[];
  ignored: Finding[];
}
