import type { Finding } from '../../crawler-core/model/index.ts';
import { say } from '../i18n/index.ts';
import { groupTitle, kindTitle } from '../labels.ts';
import { type Matcher, matcher, searchable, wordsIn } from '../ui/matching.ts';
import { decodeLetters } from '../urls.ts';

/** These fields hold a picture, a time or one of Linksift's own codes, which would match by accident. */
const NOT_WORDS = new Set([
  'screenshot',
  'at',
  'sign',
  'trick',
  'cause',
  'clue',
  'via',
  'element',
  'problem',
  'audience',
  'audiences',
]);

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, field]) => (NOT_WORDS.has(name) ? [] : textsIn(field)));
}

const headingOf = (finding: Finding): string =>
  [kindTitle(finding.kind), finding.url, say(finding), groupTitle(finding), finding.reason].join(' ');

const detailsOf = ({ evidence, related, suggestion }: Finding): string[] => textsIn([evidence, related, suggestion]);

export const matchingFindings: Matcher<Finding> = matcher((finding) =>
  [headingOf(finding), ...detailsOf(finding)].join(' '),
);

const CONTEXT_CHARACTERS = 40;

/** Shows why a finding matches, if its closed row does not. */
export function matchInEvidence(
  finding: Finding,
  query = '',
): [before: string, match: string, after: string] | undefined {
  const word = wordsIn(query).find((each) => !searchable(headingOf(finding)).includes(each));
  const passage = word && detailsOf(finding).find((text) => searchable(text).includes(word));
  if (!word || !passage) return undefined;
  const text = decodeLetters(passage);
  const start = text.toLowerCase().indexOf(word);
  const end = start + word.length;
  return [
    start > CONTEXT_CHARACTERS ? `…${text.slice(start - CONTEXT_CHARACTERS, start)}` : text.slice(0, start),
    text.slice(start, end),
    text.slice(end, end + CONTEXT_CHARACTERS) + (end + CONTEXT_CHARACTERS < text.length ? '…' : ''),
  ];
}
