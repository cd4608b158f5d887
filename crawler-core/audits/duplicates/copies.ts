import { excerpt } from '../evidence.ts';
import type { RawFinding } from '../kind-info.ts';
import { comparisonOf, percent, rounded } from './comparison.ts';
import { contrastOf } from './contrast.ts';
import type { DuplicateEvidence } from './kinds.ts';
import type { Tie } from './kinship.ts';
import type { Library } from './library.ts';
import { textsOf } from './main-text.ts';
import type { Member } from './members.ts';

const SHOWN = { blocks: 3, comparisons: 3 };

/** Exact copies have no ties. */
export interface Group {
  members: Member[];
  ties: Tie[];
}

function verdictOn(evidence: DuplicateEvidence, isExact: boolean): RawFinding {
  const [url = '', ...related] = evidence.pages;
  const others = related.length === 1 ? 'another page' : `${related.length} other pages`;
  if (isExact) return { kind: 'duplicate', url, related, message: `Has the same main text as ${others}.`, evidence };
  const how = evidence.similarity === 1 ? 'the same words' : `${percent(evidence.similarity)} of the words`;
  const message = `Has nearly the same main text as ${others}, with ${how} in common.`;
  return { kind: 'near-duplicate', url, related, message, evidence };
}

/** One finding for each group, under its first member. */
export async function reportCopies(groups: Group[], library: Library): Promise<RawFinding[]> {
  const jobs = new Map<number[], Group>();
  for (const group of groups) {
    const leastAlike = group.ties.toSorted((a, b) => a.similarity - b.similarity).slice(0, SHOWN.comparisons);
    jobs.set([group.members[0]?.page ?? 0, ...leastAlike.flatMap(({ pair }) => pair)], group);
  }
  const findings: RawFinding[] = [];
  await library.each([...jobs.keys()], (job, [leader, ...paired]) => {
    const group = jobs.get(job);
    if (!group || !leader) return;
    const comparisons = paired.flatMap((first, place) => {
      const second = paired[place + 1];
      return place % 2 === 0 && second ? comparisonOf(contrastOf(first, second)) : [];
    });
    const { paragraphs, listing, words } = leader.main;
    const evidence = {
      pages: group.members.map(({ url }) => url),
      similarity: rounded(group.ties.reduce((least, { similarity }) => Math.min(least, similarity), 1)),
      words: Math.round(words),
      text: excerpt([...textsOf(paragraphs), ...listing].slice(0, SHOWN.blocks)),
      comparisons,
    };
    findings.push(verdictOn(evidence, group.ties.length === 0));
  });
  return findings;
}
