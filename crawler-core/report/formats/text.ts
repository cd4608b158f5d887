import { escapeUTF8 } from 'entities/escape';
import { KINDS } from '../../audits/kinds.ts';
import type { Finding, IgnoreRule, Mention, Overview } from '../../model/report.ts';
import { isTag } from '../../model/sections.ts';
import { printable } from '../../util/printable.ts';
import type { Row } from '../rows.ts';

/** Escapes text for XML. Control characters, lone surrogates, U+FFFE and U+FFFF are illegal there, and are replaced. */
export const xmlText = (text: string): string =>
  escapeUTF8(printable(text).replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd'));

/** A minified page is all on its first line, so that line is not named. */
function whereIn({ line, section }: Mention): string[] {
  const inSection = section ? [isTag(section) ? `in ${section}` : `under “${section}”`] : [];
  return line > (section ? 1 : 0) ? [`line ${line}`, ...inSection] : inSection;
}

/** A file and its line are written as editors and terminals open them. */
function placeOf(link: Mention): string {
  const { page, section, source } = link;
  if (!source) return `on ${[page, ...whereIn(link)].join(', ')}`;
  const hasLine = source.line > (section ? 1 : 0);
  return `in ${hasLine ? `${source.file}:${source.line}` : [source.file, ...whereIn(link)].join(', ')}`;
}

/** Returns one line for each place that links to a finding's URL, for each copy of its page, or for each place in it. */
export function placesOf(finding: Finding, max: number): string[] {
  const { kind, related } = finding;
  const { links, linkCount } = finding.evidence;
  const inPage = KINDS[kind].placesIn?.(finding);
  if (inPage) return inPage.slice(0, max);
  if (KINDS[kind].relatesCopies) return related.slice(0, max).map((url) => `same as ${url}`);
  const places = links.slice(0, max).map((link) => `${placeOf(link)}${link.text && `: “${link.text}”`}`);
  // One line of a source may be built into several pages.
  const distinct = [...new Set(places)];
  return linkCount > max ? [...distinct, `and in ${(linkCount - max).toLocaleString('en')} more`] : distinct;
}

/** A group's name and size, or the URL of a finding that stands alone. */
export const titleOf = ([{ group, url }, ...others]: Row): string =>
  others.length > 0 ? `${group} (${(others.length + 1).toLocaleString('en')} findings)` : url;

/** Returns one line for each finding of a row but its head. */
export function otherMembersOf([, ...others]: Row, max: number): string[] {
  const lines = others.slice(0, max).map(({ url }) => `also ${url}`);
  return others.length > max ? [...lines, `and ${(others.length - max).toLocaleString('en')} more like it`] : lines;
}

/** Writes a rule as it stands in the config file. */
export const describeRule = ({ reason, ...fields }: IgnoreRule): string => JSON.stringify({ ...fields, reason });

/** Returns a test for findings that the baseline lacks. Without a baseline, every finding is new. */
export function isNewIn({ changes }: Pick<Overview, 'changes'>): (finding: Finding) => boolean {
  const fresh = new Set(changes?.new);
  return ({ id }) => !changes || fresh.has(id);
}
