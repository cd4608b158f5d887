import { escapeUTF8 } from 'entities/escape';
import { KINDS } from '../../audits/kinds.ts';
import type { Finding, Overview } from '../../model/report.ts';
import { printable } from '../../util/printable.ts';

/** Escapes text for XML. Control characters, lone surrogates, U+FFFE and U+FFFF are illegal there, and are replaced. */
export const xmlText = (text: string): string =>
  escapeUTF8(printable(text).replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd'));

/** Returns one line for each place that links to a finding's URL, for each copy of its page, or for each place in it. */
export function placesOf(finding: Finding, max: number): string[] {
  const { kind, related } = finding;
  const { links, linkCount } = finding.evidence;
  const inPage = KINDS[kind].placesIn?.(finding);
  if (inPage) return inPage.slice(0, max);
  if (KINDS[kind].relatesCopies) return related.slice(0, max).map((url) => `as ${url}`);
  const places = links
    .slice(0, max)
    .map(({ page, line, text }) => `on ${page}${line ? `, line ${line}` : ''}${text && `: “${text}”`}`);
  return linkCount > max ? [...places, `and in ${(linkCount - max).toLocaleString('en')} more`] : places;
}

/** Returns a test for findings that the baseline lacks. Without a baseline, every finding is new. */
export function isNewIn({ changes }: Pick<Overview, 'changes'>): (finding: Finding) => boolean {
  const fresh = new Set(changes?.new);
  return ({ id }) => !changes || fresh.has(id);
}
