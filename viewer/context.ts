import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Finding, Mention, Report } from '../crawler-core/model/index.ts';
import { changeView, type ViewParams } from './address.ts';
import type { SiteIndex } from './site-index.ts';

/**
 * Actions on findings that the extension offers and an HTML report cannot. Each rejects with a message for the user.
 */
export interface FindingTools {
  /** Resolves to a sentence that says where the link is. */
  showOnPage(mention: Mention, finding: Finding): Promise<string>;
  /** Opens the page that a finding is about. Resolves to a sentence that says what is shown there. */
  showPage(finding: Finding): Promise<string>;
  recheck(findings: Finding[]): Promise<void>;
  /** By a finding's id, what its latest recheck found. */
  rechecks: Record<string, { outcome: 'fixed' | 'present' | 'untested'; at: number }>;
  ignore(findings: Finding[], reason: string): Promise<void>;
  restore(findings: Finding[]): Promise<void>;
}

export interface ReportContextValue {
  report: Report;
  index: SiteIndex;
  tools: FindingTools | undefined;
}

export const ReportContext = createContext<ReportContextValue | undefined>(undefined);

export const useReportContext = (): ReportContextValue => useContext(ReportContext) as ReportContextValue;

/** What a tab shows. A hidden tab keeps what it showed last. */
export const ViewContext = createContext<ViewParams>({});

export const useViewParams = (): ViewParams => useContext(ViewContext);

/** Ties a search box to the address. One search is one entry of the history, however many keys it takes. */
export const searchIn = ({ tab, search = '' }: ViewParams): { query: string; onQuery(query: string): void } => ({
  query: search,
  onQuery: (query) => changeView({ tab, search: query }, search ? 'replace' : 'stay'),
});
