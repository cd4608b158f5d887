/** What makes many sets of copies at once: a query that changes little, a second spelling, or a mirrored folder. */

import type { Finding } from '../../model/report.ts';
import { UnionFind } from '../../text/similarity/union-find.ts';
import { routeOf } from '../../urls/shapes/section.ts';
import { decodePercent, hostOf } from '../../urls/web-url.ts';
import { compareText } from '../../util/compare-text.ts';
import { groupBy } from '../../util/group-by.ts';
import { listed } from '../../util/phrases.ts';
import type { Cause } from '../audit.ts';
import { onlyArranges, pageAddressOf } from '../computed/page-address.ts';
import { GROUPS } from './messages.ts';

/** This many copies of a page are each paired with all its others, which covers a few versions in a few languages. */
const PAIRED_COPIES = 6;
/** `https:`, nothing, and the host. */
const ORIGIN_SEGMENTS = 3;
const FILE_NAME = /\.[a-z]{3,4}$/;

/** The shortest URL first. */
const copiesIn = ({ url, related }: Finding): string[] =>
  [url, ...related].sort((a, b) => a.length - b.length || compareText(a, b));
const allEqual = (values: string[]): boolean => new Set(values).size === 1;

/** `?id=1` and `?id=2` are two pages that have one text, and no variants of each other. */
const queryVariants: Cause = (finding) => {
  const routes = copiesIn(finding).map(routeOf);
  if (!allEqual(routes.map(({ prefix, path }) => prefix + path))) return undefined;
  const picking = routes.map(({ query }) => [...query].filter(([name, value]) => !onlyArranges(name, value)));
  const [first = []] = picking.toSorted((a, b) => a.length - b.length);
  const isShared = ([name, value]: [string, string]): boolean => routes.every(({ query }) => query.get(name) === value);
  if (first.length > 0 && !first.some(isShared)) return undefined;
  return GROUPS.queries(hostOf(finding.url));
};

const spellings: Cause = (finding) =>
  allEqual(copiesIn(finding).map((url) => JSON.stringify(pageAddressOf(url)))) ? GROUPS.spellings() : undefined;

/** As in `/tides` and `/tides/print`. */
const sameEnding: Cause = (finding) => {
  const [shortest = '', ...longer] = copiesIn(finding);
  const stem = shortest.replace(/(?<=[^/]\/[^/]+)\.\w{3,4}$|\/$/, '');
  // `notes-3.html` and `notes-3-1.html` are two versions, and no forms of one page.
  const isForm = (url: string): boolean => url.startsWith(stem) && !/^[-_.]?\d/.test(url.slice(stem.length));
  if (!longer.every(isForm)) return undefined;
  const endings = longer.map((url) => url.slice(stem.length));
  return GROUPS.endings(listed('or', endings));
};

/** What is left of two paths without their common end: `/docs/` and `/docs/next/`, where both hold `guide/tides`. */
function foldersOfPair(a: string[], b: string[]): string[] {
  let common = 0;
  while (common < Math.min(a.length, b.length) && a.at(-1 - common) === b.at(-1 - common)) common++;
  return [a, b].map((path) => `${path.slice(0, path.length - common).join('/')}/`);
}

/** The folders that hold the copies under one name. */
function foldersOf(finding: Finding): string[] {
  const all = copiesIn(finding).map((url) => url.replace(/\/$/, '').split('/'));
  const [alike = []] = [...groupBy(all, (segments) => segments.at(-1)).values()].sort((a, b) => b.length - a.length);
  // The front pages of two folders have no name in common.
  const paths =
    alike.length > 1
      ? alike
      : all.filter((path) => path.length <= ORIGIN_SEGMENTS || !FILE_NAME.test(path.at(-1) ?? ''));
  const pairedWith = (path: string[], index: number): string[] =>
    paths.slice(index + 1).flatMap((other) => foldersOfPair(path, other));
  return [...new Set(paths.slice(0, PAIRED_COPIES).flatMap(pairedWith))];
}

/** Folders mirror each other if each holds copies more than once. The one with the most copies names them all. */
function mirrors(findings: Finding[]): Cause {
  const folders = new Map(findings.map((finding) => [finding, foldersOf(finding)]));
  const recurring = [...groupBy([...folders.values()].flat(), (folder) => folder)]
    .filter(([, uses]) => uses.length > 1)
    .sort(([a, x], [b, y]) => y.length - x.length || a.length - b.length || compareText(a, b))
    .map(([folder]) => folder);
  const ranks = new Map(recurring.map((folder, rank) => [folder, rank]));
  const ranksIn = (finding: Finding): number[] => (folders.get(finding) ?? []).flatMap((each) => ranks.get(each) ?? []);
  const sets = new UnionFind();
  for (const [first = 0, ...others] of findings.map(ranksIn)) for (const other of others) sets.join(first, other);
  const byRoot = groupBy(recurring, (folder) => sets.rootOf(ranks.get(folder) ?? 0));
  return (finding) => {
    const [first = 0, ...others] = ranksIn(finding);
    const folder = others.length > 0 && byRoot.get(sets.rootOf(first))?.[0];
    return folder ? GROUPS.mirrors(decodePercent(folder)) : undefined;
  };
}

export function copyCauses(findings: Finding[]): Cause[] {
  const isCopy = ({ kind }: Finding): boolean => kind !== 'borrowed-text';
  return [queryVariants, spellings, mirrors(findings.filter(isCopy)), sameEnding].map(
    (cause) => (finding) => (isCopy(finding) ? cause(finding) : undefined),
  );
}
