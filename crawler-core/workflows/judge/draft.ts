import type { Audit, Judge, NotJudged, Results, Site } from '../../audits/audit.ts';
import type { RawFinding } from '../../audits/kind-info.ts';
import type { Page } from '../../model/report.ts';
import type { Store } from '../../model/tables.ts';
import type { Families } from '../../model/trap-families.ts';
import type { SkipTally } from './coverage.ts';
import type { FindingSet } from './findings.ts';
import type { InventoryBuilder } from './inventory.ts';

/** What the passes over a stored crawl share. */
export interface ReportDraft {
  store: Store;
  site: Site;
  /** The audits that are on, in order. */
  judges: (Judge & Pick<Audit, 'kinds' | 'unmasks'>)[];
  families: Families;
  findings: FindingSet;
  skips: SkipTally;
  inventory: InventoryBuilder;
  /** By URL id. The pass over links adds the places that link to each finding. */
  findingsByUrl: Map<number, RawFinding[]>;
  /** By URL id, the fields of its row in the report that come from its views. */
  viewFields: (Pick<Page, 'views' | 'found'> | undefined)[];
}

export const listOf = (results: Results): (RawFinding | NotJudged)[] => [results ?? []].flat();
