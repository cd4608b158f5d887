// Which pages have the same or nearly the same text. The duplicates and doorway audits both need this, so it is computed
// once for each report. Each page leaves a checksum and a MinHash signature, and equal checksums are exact copies. For
// the rest, banding picks the pairs that may be alike, and those are loaded again and compared word by word.

import type { Kind } from '../../model/report.ts';
import { type MainText, mainTextOf } from '../../profile/main-text.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import { isSearch } from '../../urls/shapes/section.ts';
import { compareText } from '../../util/compare-text.ts';
import { memoizeWeakly } from '../../util/memoize.ts';
import type { Site } from '../audit.ts';
import { type Edge, findClusters, type PageCluster } from './clustering.ts';
import { comparedContent } from './compared-content.ts';
import { type LoadRecords, pageCacheOf } from './page-cache.ts';
import { DEFAULT_SIMILARITY } from './relation.ts';
import { SignatureIndex } from './signature-index.ts';

/** Borrowed text needs the near copies too, so as not to report them as borrowing from each other. */
const KINDS_NEEDING_NEAR_COPIES: Kind[] = ['near-duplicate', 'doorway', 'borrowed-text'];
const COMMENT_PAGE = /\/comment-page-\d+\/?$|[?&]cpage=\d+$/;

export interface ClusterMember {
  page: number;
  /** The page that stood for this one and its exact copies in the clustering. */
  original: number;
  url: string;
  title: string;
  canonical: string | null;
  /** The keys by which hreflang names the page, and those of the editions that it names. */
  names: number[];
  editions: number[];
}

/** The pages of a cluster that compete in search results. Exact copies have no edges. */
export interface CompetingPages {
  members: ClusterMember[];
  edges: Edge[];
}

export const countTexts = (members: ClusterMember[]): number => new Set(members.map(({ original }) => original)).size;

/** WordPress prints the whole post above each page of its comments, and whole posts as the results of a search. */
const repeatsByDesign = ({ url, visit }: PageRecord): boolean =>
  COMMENT_PAGE.test(url) || (isSearch(url) && visit.page?.noindex === true);

/** Of the pages that name one canonical URL, keeps the page at that URL, or else the first. */
function onePerCanonical(members: ClusterMember[]): ClusterMember[] {
  const byUrl = new Map(members.map((member) => [member.url, member]));
  const byCanonical = new Map<string, ClusterMember>();
  for (const member of members) {
    const named = member.canonical ?? member.url;
    const canonical = byUrl.get(named)?.canonical ?? named;
    if (!byCanonical.has(canonical) || canonical === member.url) byCanonical.set(canonical, member);
  }
  const kept = new Set(byCanonical.values());
  return members.filter((member) => kept.has(member));
}

/** Of the editions that name each other, keeps the one with the shortest URL. */
function onePerEditionSet(members: ClusterMember[]): ClusterMember[] {
  const keptByName = new Map<number, ClusterMember>();
  const dropped = new Set<ClusterMember>();
  const naming = members.filter(({ editions }) => editions.length > 0);
  for (const member of naming.sort((a, b) => a.url.length - b.url.length || compareText(a.url, b.url))) {
    // Two spellings of one address share a name, and are copies whatever editions they give.
    const namesBack = (other?: ClusterMember): boolean =>
      other !== undefined &&
      other.names[0] !== member.names[0] &&
      member.names.some((name) => other.editions.includes(name));
    if (member.editions.some((name) => namesBack(keptByName.get(name)))) dropped.add(member);
    else for (const name of member.names) if (!keptByName.has(name)) keptByName.set(name, member);
  }
  return members.filter((member) => !dropped.has(member));
}

async function cluster(site: Site, index: SignatureIndex, noindex: Set<number>, load: LoadRecords) {
  const { recurring, affectedPages } = index.recurringBlocks();
  const withPages = pageCacheOf(site, index.ids, recurring, load);
  // The first signatures of these pages included boilerplate that was not yet known.
  await withPages(
    affectedPages,
    (page) => [page],
    ([{ content, main }], page) => index.sign(page, content, main),
  );
  const { originals, copies } = index.exactCopies();
  const compared = KINDS_NEEDING_NEAR_COPIES.some((kind) => site.kinds.includes(kind)) ? originals : [];
  const threshold = site.options.thresholds['near-duplicate'] ?? DEFAULT_SIMILARITY;
  const { nearCopies, keywordSets } = await findClusters(compared, index, withPages, threshold);
  const exactCopies = Array.from(copies.keys(), (page): PageCluster => ({ pages: [page], edges: [] }));

  const originalOfCopy = new Map([...copies].flatMap(([original, pages]) => pages.map((page) => [page, original])));
  const originalOf = (page: number): number => originalOfCopy.get(page) ?? page;
  const withCopies = ({ pages }: PageCluster): number[] => pages.flatMap((page) => [page, ...(copies.get(page) ?? [])]);

  /** Adds each cluster’s exact copies, and drops the pages that `noindex`, a canonical or hreflang sets apart. */
  async function competing(clusters: PageCluster[], ignoresNoindex = false): Promise<CompetingPages[]> {
    const members = await withPages(
      clusters.flatMap(withCopies).filter((page) => ignoresNoindex || !noindex.has(page)),
      (page) => [page],
      ([{ url, visit, content }], page) => ({
        page,
        original: originalOf(page),
        url,
        title: content.title,
        canonical: content.canonical ?? visit.page?.canonical ?? null,
        names: site.editions.namesOf(visit),
        editions: site.editions.namedBy(visit),
      }),
    );
    const byPage = new Map(members.map((member) => [member.page, member]));
    return clusters.map((each) => {
      const pages = withCopies(each).sort(index.byUrlHash);
      const canonicals = onePerCanonical(pages.flatMap((page) => byPage.get(page) ?? []));
      return { members: onePerEditionSet(canonicals), edges: each.edges };
    });
  }

  const isAllNoindex = noindex.size === index.ids.length;
  return { index, recurring, withPages, exactCopies, nearCopies, keywordSets, originalOf, competing, isAllNoindex };
}

export type Clustering = Awaited<ReturnType<typeof cluster>>;

class SimilarPages {
  readonly #site: Site;
  readonly #index = new SignatureIndex();
  readonly #noindex = new Set<number>();
  #latest: { id: number; page: number; main: MainText } | undefined;
  #clustering: Promise<Clustering> | undefined;

  constructor(site: Site) {
    this.#site = site;
  }

  /** Indexes a page, unless it cannot be compared. Audits see each page in turn, and only the first call adds it. */
  add(record: PageRecord): { page: number; main: MainText } | undefined {
    const { id, url, visit } = record;
    if (this.#latest?.id === id) return this.#latest;
    const template = this.#site.templateOf(url);
    const content = comparedContent(record, template);
    if (!content || repeatsByDesign(record)) return undefined;
    const main = mainTextOf(content, template);
    const page = this.#index.add(id, url, content, main);
    if (page === undefined) return undefined;
    if (visit.page?.noindex) this.#noindex.add(page);
    this.#latest = { id, page, main };
    return this.#latest;
  }

  /** Call this after the last page. */
  cluster(load: LoadRecords): Promise<Clustering> {
    this.#clustering ??= cluster(this.#site, this.#index, this.#noindex, load);
    return this.#clustering;
  }
}

export const similarPagesOf = memoizeWeakly((site: Site) => new SimilarPages(site));
