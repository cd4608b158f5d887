import type { Audit, Judge, NotJudged, Results, Site } from '../../audits/audit.ts';
import type { RawFinding } from '../../audits/kind-info.ts';
import type { Page } from '../../model/report.ts';
import type { Store } from '../../model/tables.ts';
import type { Families } from '../../model/trap-families.ts';
import type { SkipTally } from './coverage.ts';
import type { FindingSet } from './findings.ts';
import type { InventoryTaker } from './inventory.ts';

/** What the passes over a stored crawl share. */
export interface ReportDraft {
  store: Store;
  site: Site;
  /** The audits that are on, in order. */
  judges: (Judge & Pick<Audit, 'kinds' | 'unmasks'>)[];
  families: Families;
  findings: FindingSet;
  skips: SkipTally;
  inventory: InventoryTaker;
  /** The verdicts on each URL id, which the pass over links gives their mentions. */
  findingsByUrl: Map<number, RawFinding[]>;
  /** What the looks at each URL id add to its page. */
  viewFields: (Pick<Page, 'views' | 'found'> | undefined)[];
}

export const listOf = (results: Results): (RawFinding | NotJudged)[] => [results ?? []].flat();
