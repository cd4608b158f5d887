// Reports each cluster of copies once, under its first member. A staging site has `noindex` on every page, but its
// duplicates will go live, so there `noindex` is ignored.

import { textsOf } from '../../profile/main-text.ts';
import { comparisonOf, floorShare, percent } from '../computed/comparison.ts';
import type { PageText } from '../computed/page-text.ts';
import { type Clustering, type ClusterMember, type CompetingPages, countTexts } from '../computed/similar-pages.ts';
import { diffOf } from '../computed/text-diff.ts';
import { excerpt } from '../evidence.ts';
import type { RawFinding } from '../kind-info.ts';
import type { DuplicateEvidence } from './kinds.ts';
import { MESSAGES } from './messages.ts';

const SHOWN = { blocks: 3, comparisons: 3 };

/** How blogs name their lists of posts: by tag, category, author, date or page number. */
const ARCHIVE_PATH =
  /\/(tags?|category|categories|authors?)\/([^/]+|([^/]+\/)+)$|\/(19|20)\d\d(\/\d\d){1,2}\/$|\/page\/\d+\/$/;
const ARCHIVE_QUERY = /^\?((tag|cat|author|m|paged)=[^&]+&?)+$/;
/** On a blog with one author, the list of their posts is the blog's front page, word for word. */
const AUTHOR_ARCHIVE = /\/authors?\/[^/?]+(\/page\/\d+)?\/?$/;

function isArchive({ url, title }: ClusterMember): boolean {
  const { pathname, search } = new URL(url);
  // A year alone may be an article’s number, so the title must name it too.
  const year = /\/((?:19|20)\d\d)\/$/.exec(pathname)?.[1];
  return (year !== undefined && title.includes(year)) || ARCHIVE_PATH.test(pathname) || ARCHIVE_QUERY.test(search);
}

/** An archive repeats its posts and other archives by design. A home page that resembles an archive is one too. */
function withoutArchives(members: ClusterMember[]): ClusterMember[] {
  if (!members.some(isArchive)) return members;
  return members.filter((member) => !isArchive(member) && member.url !== new URL('/', member.url).href);
}

/** The first member, and then both pages of each of the least similar pairs. */
function pagesShown({ members, edges }: CompetingPages): [number, ...number[]] {
  const leastSimilar = edges.toSorted((a, b) => a.similarity - b.similarity).slice(0, SHOWN.comparisons);
  return [members[0]?.page ?? 0, ...leastSimilar.flatMap(({ pair }) => pair)];
}

function findingOf([{ main }, ...paired]: [PageText, ...PageText[]], { members, edges }: CompetingPages): RawFinding {
  const evidence: DuplicateEvidence = {
    pages: members.map(({ url }) => url),
    similarity: floorShare(edges.reduce((min, { similarity }) => Math.min(min, similarity), 1)),
    words: Math.round(main.words),
    text: excerpt([...textsOf(main.paragraphs), ...main.listing].slice(0, SHOWN.blocks)),
    comparisons: paired.flatMap((first, index) => {
      const second = paired[index + 1];
      return index % 2 === 0 && second ? comparisonOf(diffOf(first, second)) : [];
    }),
  };
  const [url = '', ...related] = evidence.pages;
  const others = related.length;
  if (edges.length === 0) return { kind: 'duplicate', url, related, ...MESSAGES.exact(others), evidence };
  const said =
    evidence.similarity === 1 ? MESSAGES.sameWords(others) : MESSAGES.near(others, percent(evidence.similarity));
  return { kind: 'near-duplicate', url, related, ...said, evidence };
}

export async function reportExactCopies(clustering: Clustering): Promise<RawFinding[]> {
  const all = await clustering.competing(clustering.exactCopies, clustering.isAllNoindex);
  const groups = all
    .map(({ members, edges }) => ({ members: members.filter(({ url }) => !AUTHOR_ARCHIVE.test(url)), edges }))
    .filter(({ members }) => members.length > 1);
  return clustering.withPages(groups, pagesShown, findingOf);
}

export async function reportNearCopies(clustering: Clustering): Promise<RawFinding[]> {
  const groups = (await clustering.competing(clustering.nearCopies, clustering.isAllNoindex))
    .map(({ members, edges }) => ({ members: withoutArchives(members), edges }))
    .filter(({ members }) => countTexts(members) > 1);
  return clustering.withPages(groups, pagesShown, findingOf);
}
