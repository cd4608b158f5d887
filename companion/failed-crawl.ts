import type { Overview } from '../crawler-core/model/index.ts';
import { sightOf } from '../crawler-core/report/index.ts';

/** Whether a crawl saw nothing, or was blocked. Its report then proves nothing and cannot be a baseline. */
export const hasFailed = (report: Pick<Overview, 'summary' | 'coverage'>): boolean =>
  report.summary.ending.kind === 'refused' || sightOf(report).extent === 'none';
