import { type DomainLists, unwrap } from '../../urls/deception/index.ts';
import { withoutPasswords } from '../../urls/passwords.ts';
import { csvLine } from '../../util/csv.ts';
import { printableJson } from '../../util/printable.ts';
import { type CountedLink, domainOf, redacted, warningsOf } from './link.ts';
import type { LoggedLink } from './log.ts';

type Exported = CountedLink & Partial<LoggedLink>;

const isoDate = (ms: number | undefined): string | null => (ms === undefined ? null : new Date(ms).toISOString());

function recordOf(written: Exported, lists: DomainLists): Record<string, string | string[] | number | null> {
  const link = redacted(written);
  return {
    url: link.url,
    destination: withoutPasswords(unwrap(link.url)),
    domain: domainOf(link.url) ?? null,
    text: link.text ?? null,
    warnings: warningsOf(link, link.page, lists),
    count: link.count,
    firstSeen: isoDate(link.firstSeen),
    lastSeen: isoDate(link.lastSeen),
    page: link.page ?? null,
  };
}

export function linksJson(links: Exported[], lists: DomainLists): string {
  return printableJson({ formatVersion: 1, links: links.map((link) => recordOf(link, lists)) }, 2);
}

/** Starts with a byte order mark, without which Excel does not read UTF-8. */
export function linksCsv(links: Exported[], lists: DomainLists): string {
  const records = links.map((link) => recordOf(link, lists));
  const rows = [Object.keys(records[0] ?? {}), ...records.map(Object.values)];
  return `\ufeff${rows.map(csvLine).join('')}`;
}
