/** The last step of every command that has a report: prints the summary, writes the exports and sets the exit status. */
import { describeEnding, isDone, loadCrawl, type Store } from '../../crawler-core/model/index.ts';
import {
  type ComparableReport,
  compareWithBaseline,
  FORMATS,
  isNewIn,
  openReport,
  type ReportSource,
  readOverview,
  sightOf,
} from '../../crawler-core/report/index.ts';
import { printable, UserError } from '../../crawler-core/util/index.ts';
import { type Export, type FileFlags, isSameFile, planExports, writeExport } from '../exports.ts';
import { hasFailed } from '../failed-crawl.ts';
import { kindAt } from '../folder/files.ts';
import type { LocalFolder } from '../folder/index.ts';
import { withSources } from '../sources/index.ts';
import { nextStep } from '../terminal/next-step.ts';
import { summaryText } from '../terminal/summary.ts';
import { readVerdicts } from '../terminal/verdicts.ts';
import type { ReportFlags } from './report-options.ts';

export interface ConclusionPlan extends Pick<ReportFlags, 'failOn'> {
  exports: Export[];
  /** Where messages go: standard output, or standard error if a report is written to standard output. */
  out: NodeJS.WriteStream;
  baseline?: ComparableReport;
  /** The export that overwrites the baseline's file. */
  nextBaseline?: Export;
}

/** Call this before the crawl, so that a bad file name is refused before any work is done. */
export async function planConclusion(flags: ReportFlags & FileFlags): Promise<ConclusionPlan> {
  const exports = planExports(flags);
  const out = exports.some(({ path }) => path === '-') ? process.stderr : process.stdout;
  const { baseline: earlier, failOn } = flags;
  if (earlier === undefined) return { exports, out, failOn };
  const { pages, ...baseline } = (await import('../input/report-file.ts')).readBaseline(earlier);
  return { exports, out, failOn, baseline, nextBaseline: exports.find(({ path }) => isSameFile(path, earlier)) };
}

export async function exitStatusOf(report: ReportSource, failOn: ReportFlags['failOn'] = 'error'): Promise<number> {
  const isNew = isNewIn(report);
  const failingSeverities = failOn === 'warning' ? ['error', 'warning'] : ['error'];
  for await (const findings of failOn === 'never' ? [] : report.findings()) {
    if (findings.some((finding) => isNew(finding) && failingSeverities.includes(finding.severity))) return 1;
  }
  return 0;
}

/**
 * Compares the stored report with the baseline, prints the summary, writes the exports and sets the exit status.
 * Returns a note for the caller to print, which says why the crawl ended early and what to do next.
 */
export async function conclude(
  store: Store,
  { exports, out, baseline, nextBaseline, failOn }: ConclusionPlan,
  { folder, resume }: { folder?: LocalFolder; resume?: string } = {},
): Promise<string> {
  const { options } = (await loadCrawl(store)).settings;
  if (baseline) await compareWithBaseline(store, baseline);
  // A stored crawl may be reported on where its sources are not.
  const sources = options.sources && kindAt(options.sources) === 'folder' ? options.sources : undefined;
  const stored = withSources(await openReport(store), store, folder, sources);
  // Without --baseline, hide any comparison that an earlier command saved in the store.
  const report = baseline ? stored : { ...stored, changes: undefined };
  const { ending } = report.summary;
  const hasVerdicts = options.mode === 'check' && options.checks === 'all' && !options.expect && !folder;
  const sawAnyPage = sightOf(report).extent !== 'none';
  const verdicts = hasVerdicts && sawAnyPage ? await readVerdicts(store) : undefined;
  out.write(await summaryText(report, options, verdicts));
  for (const file of exports) {
    // A partial baseline or sitemap would later be mistaken for a complete one.
    if ((file === nextBaseline || FORMATS[file.format].needsCompleteCrawl) && !isDone(ending)) {
      const role = file === nextBaseline ? 'baseline' : file.format;
      out.write(`Did not write the ${role} ${printable(file.path)}, as the crawl is incomplete\n`);
      continue;
    }
    await writeExport(file, report, folder);
    if (file.path !== '-') out.write(`Wrote ${printable(file.path)}\n`);
  }
  process.exitCode = await exitStatusOf(report, failOn);
  return [describeEnding(ending), nextStep(report, options, resume)].filter(Boolean).join(' ');
}

/**
 * Like `conclude`, for a crawl that ran earlier. Throws if that crawl failed, so that it cannot pass for a clean one.
 */
export async function concludeStored(store: Store, conclusion: ConclusionPlan): Promise<void> {
  const note = await conclude(store, conclusion);
  if (hasFailed(await readOverview(store))) throw new UserError(note);
  if (note) conclusion.out.write(`${printable(note)}\n`);
}
