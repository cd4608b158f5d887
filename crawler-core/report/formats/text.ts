import { escapeUTF8 } from 'entities/escape';
import { KINDS } from '../../audits/kinds.ts';
import type { Finding, Overview } from '../../model/report.ts';
import { printable } from '../../util/printable.ts';

/** XML has no way to write most control characters, lone surrogates or the last two code points of a plane. */
export const xmlText = (text: string): string =>
  escapeUTF8(printable(text).replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd'));

/** Where a finding's link stands, or its page's twins, in a few lines. */
export function placesOf({ kind, related, evidence: { links, linkCount } }: Finding, most: number): string[] {
  if (KINDS[kind].relatesCopies) return related.slice(0, most).map((url) => `as ${url}`);
  const places = links
    .slice(0, most)
    .map(({ page, line, text }) => `on ${page}${line ? `, line ${line}` : ''}${text && `: “${text}”`}`);
  return linkCount > most ? [...places, `and in ${(linkCount - most).toLocaleString('en')} more`] : places;
}

/** With a baseline, only what it lacks counts against a build. */
export function isNewIn({ changes }: Pick<Overview, 'changes'>): (finding: Finding) => boolean {
  const fresh = new Set(changes?.new);
  return ({ id }) => !changes || fresh.has(id);
}
