import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Finding, Page, Report } from '../crawler-core/model/index.ts';
import type { SiteIndex } from './site-index.ts';

/**
 * Actions on findings that the extension offers and an HTML report cannot. Each rejects with a message for the user.
 */
export interface FindingTools {
  showOnPage(page: string, finding: Finding): Promise<void>;
  recheck(findings: Finding[]): Promise<void>;
  ignore(findings: Finding[], reason: string): Promise<void>;
  restore(findings: Finding[]): Promise<void>;
}

interface ReportContextValue {
  report: Report;
  index: SiteIndex;
  tools: FindingTools | undefined;
  openPage(page: Page): void;
}

export const ReportContext = createContext<ReportContextValue | undefined>(undefined);

export const useReportContext = (): ReportContextValue => useContext(ReportContext) as ReportContextValue;

export type TabName = 'overview' | 'findings' | 'changes' | 'pages' | 'map' | 'inventory' | 'not-checked';

/** Goes to a tab, and sets its filter. */
export type Navigate = (tab: TabName, filter?: string) => void;
