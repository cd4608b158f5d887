// Sets of pages that have one text, each with another keyword or town put in.

import { decodePercent } from '../../urls/web-url.ts';
import { countEach } from '../../util/count-each.ts';
import type { Judge, Site } from '../audit.ts';
import { type Edge, isKeywordSet } from '../computed/clustering.ts';
import { comparisonOf } from '../computed/comparison.ts';
import type { WithPages } from '../computed/page-cache.ts';
import { type CompetingPages, countTexts, similarPagesOf } from '../computed/similar-pages.ts';
import { diffOf } from '../computed/text-diff.ts';
import type { RawFinding } from '../kind-info.ts';
import { GROUPS, MESSAGES } from './messages.ts';

const OTHERS_SHOWN = 5;
/** A manual has no more entries than this for the variants of one command. */
const MAX_VARIANTS = 8;

const isPlainWord = (name: string): boolean => /\p{Ll}/u.test(name) && !/\p{Lu}/u.test(name);

/**
 * Whether nothing shows that the pages were written to rank: they are few, and their keywords are no proper names, are
 * not stuffed in, and are not in their addresses.
 */
const areVariants = (pages: { url: string; hasPlainWord: boolean }[], edges: Edge[]): boolean =>
  pages.length <= MAX_VARIANTS &&
  !edges.every(({ isStuffed }) => isStuffed) &&
  new Set(pages.map(({ url }) => decodePercent(url).replace(/\d+/g, ''))).size === 1 &&
  pages.filter(({ hasPlainWord }) => hasPlainWord).length > pages.length / 2;

/** The longest name wins a tie. */
const mostFrequent = (names: string[]): string | undefined =>
  [...countEach(names.filter(Boolean))].sort(([a, m], [b, n]) => n - m || b.length - a.length)[0]?.[0];

/** Returns one finding for each page of a set. */
async function reportSet({ members, edges }: CompetingPages, withPages: WithPages): Promise<RawFinding[]> {
  const neighbours = new Map<number, number>();
  for (const { pair } of edges) neighbours.set(...pair).set(pair[1], pair[0]);
  const pages = await withPages(
    members,
    ({ page, original }) => [page, neighbours.get(original) ?? page],
    ([own, other]) => {
      const diff = diffOf(own, other);
      const keyword = mostFrequent(diff.sides[0].names) ?? own.content.title;
      return {
        url: own.url,
        keyword,
        hasPlainWord: diff.sides[0].names.some(isPlainWord),
        comparison: comparisonOf(diff),
      };
    },
  );
  if (areVariants(pages, edges)) return [];
  const sample = pages.slice(0, OTHERS_SHOWN + 1).map(({ url, keyword }) => ({ url, keyword }));
  const group = GROUPS.keywordSet(sample[0]?.url ?? '');
  return pages.map(({ url, keyword, comparison }) => {
    const others = sample.filter((other) => other.url !== url).slice(0, OTHERS_SHOWN);
    const said = MESSAGES.keywordSet(pages.length, keyword);
    const evidence = { sign: 'keyword-set' as const, keyword, size: pages.length, others, comparison };
    // Unlike other doorways, this one has no destination to list as related.
    return { kind: 'doorway', url, related: [], ...said, group, evidence };
  });
}

export function judgeKeywordSets(site: Site): Judge {
  const similar = similarPagesOf(site);
  return {
    page: (record) => void similar.add(record),
    async end(load) {
      const { keywordSets, competing, withPages } = await similar.cluster(load);
      const findings: RawFinding[][] = [];
      for (const set of await competing(keywordSets)) {
        if (isKeywordSet(countTexts(set.members), set.edges)) findings.push(await reportSet(set, withPages));
      }
      return findings.flat();
    },
  };
}
