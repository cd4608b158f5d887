import type { Severity } from '../../crawler-core/model/index.ts';
import type { Row } from '../../crawler-core/report/index.ts';
import { groupBy } from '../../crawler-core/util/index.ts';
import { countSeverity } from '../labels.ts';
import { pagesToEdit, type SiteIndex } from '../site-index.ts';
import type { Folder } from './folders.ts';

/** Counts the errors and warnings among some rows. */
export const faultsIn = (rows: Row[]): { severity: Severity; text: string }[] =>
  (['error', 'warning'] as const).flatMap((severity) => {
    const count = rows.filter(([head]) => head.severity === severity).length;
    return count > 0 ? { severity, text: countSeverity(count, severity) } : [];
  });

/**
 * Gives each row to the one part that holds all its pages to edit, so that the tiles' counts add up. The rows that lie
 * in several parts, or in none, are under `undefined`.
 */
export function rowsByPart(rows: Row[], parts: Folder[], index: SiteIndex): Map<Folder | undefined, Row[]> {
  const partOf = new Map(parts.flatMap((part) => part.pages.map(({ url }): [string, Folder] => [url, part])));
  return groupBy(rows, (row) => {
    const urls = row.flatMap(pagesToEdit);
    const holders = new Set(
      urls.flatMap((url) => partOf.get(url) ?? partOf.get(index.pageAt(url)?.finalUrl ?? '') ?? []),
    );
    return holders.size === 1 ? [...holders][0] : undefined;
  });
}
