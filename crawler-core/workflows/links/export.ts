import { type DomainLists, unwrap } from '../../urls/deception/index.ts';
import { withoutPasswords } from '../../urls/passwords.ts';
import { csvLine } from '../../util/csv.ts';
import { printable, printableJson } from '../../util/printable.ts';
import { type CountedLink, domainOf, redacted, warningsOf } from './link.ts';
import type { LoggedLink } from './log.ts';
import type { LinkVerdict } from './verdict.ts';

type Exported = CountedLink & Partial<LoggedLink> & { verdict?: LinkVerdict };
type Fields = Record<string, string | string[] | number | null>;

const isoDate = (ms: number | undefined): string | null => (ms === undefined ? null : new Date(ms).toISOString());

function verdictFields({ url, verdict }: Exported): Fields {
  const finalUrl = verdict?.endsAt ?? (verdict?.status === undefined ? undefined : unwrap(url));
  return {
    result: verdict?.state ?? 'not-checked',
    status: verdict?.status ?? null,
    finalUrl: finalUrl ? withoutPasswords(finalUrl) : null,
    message: verdict?.message ?? null,
  };
}

function recordOf(written: Exported, lists: DomainLists): Fields {
  const link = redacted(written);
  return {
    url: link.url,
    destination: withoutPasswords(unwrap(link.url)),
    domain: domainOf(link.url) ?? null,
    text: link.text ?? null,
    warnings: warningsOf({ ...link, redirectsTo: link.verdict?.endsAt }, link.page, lists).map(
      ({ message }) => message,
    ),
    count: link.count,
    firstSeen: isoDate(link.firstSeen),
    lastSeen: isoDate(link.lastSeen),
    page: link.page ?? null,
  };
}

/** Once any link has been checked, every record has the fields of a verdict. */
function recordsOf(links: Exported[], lists: DomainLists): Fields[] {
  const isChecked = links.some(({ verdict }) => verdict);
  return links.map((link) => ({ ...recordOf(link, lists), ...(isChecked && verdictFields(redacted(link))) }));
}

/** A line for each link, to paste into a ticket or a spreadsheet: URL, result, status and final URL, with tabs between. */
export function verdictsText(links: Exported[]): string {
  const lineOf = (link: Exported): string => {
    const { result, status, finalUrl } = verdictFields(link);
    return [link.url, result, status, finalUrl].map((field) => printable(String(field ?? ''))).join('\t');
  };
  return links.map(redacted).map(lineOf).join('\n');
}

export function linksJson(links: Exported[], lists: DomainLists): string {
  return printableJson({ formatVersion: 1, links: recordsOf(links, lists) }, 2);
}

/** Starts with a byte order mark, without which Excel does not read UTF-8. */
export function linksCsv(links: Exported[], lists: DomainLists): string {
  const records = recordsOf(links, lists);
  const rows = [Object.keys(records[0] ?? {}), ...records.map(Object.values)];
  return `\ufeff${rows.map(csvLine).join('')}`;
}
