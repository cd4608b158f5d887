/** The last step of every command that has a report: prints the summary, writes the exports and sets the exit status. */
import { describeEnding, isDone, loadCrawl, type Store } from '../../crawler-core/model/index.ts';
import {
  type Compared,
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
import { nextStep } from '../terminal/next-step.ts';
import { summaryText } from '../terminal/summary.ts';
import { readVerdicts } from '../terminal/verdicts.ts';
import type { ReportFlags } from './report-options.ts';

export interface Conclusion extends Pick<ReportFlags, 'failOn'> {
  exports: Export[];
  /** Where messages go: standard output, or standard error if a report is written to standard output. */
  out: NodeJS.WriteStream;
  baseline?: Compared;
  /** The export that overwrites the baseline's file. */
  nextBaseline?: Export;
}

/** Call this before the crawl, so that a bad file name is refused before any work is done. */
export async function planConclusion(flags: ReportFlags & FileFlags): Promise<Conclusion> {
  const exports = planExports(flags);
  const out = exports.some(({ path }) => path === '-') ? process.stderr : process.stdout;
  const { baseline: earlier, failOn } = flags;
  if (earlier === undefined) return { exports, out, failOn };
  const { pages, ...baseline } = (await import('../input/report-file.ts')).readBaseline(earlier);
  return { exports, out, failOn, baseline, nextBaseline: exports.find(({ path }) => isSameFile(path, earlier)) };
}

export async function exitStatusOf(report: ReportSource, failOn: ReportFlags['failOn'] = 'error'): Promise<number> {
  const isNew = isNewIn(report);
  for await (const findings of failOn === 'never' ? [] : report.findings()) {
    if (findings.some((finding) => isNew(finding) && ['error', failOn].includes(finding.severity))) return 1;
  }
  return 0;
}

/** Returns a closing note, which says why the crawl ended early and what to do next. */
export async function conclude(
  store: Store,
  { exports, out, baseline, nextBaseline, failOn }: Conclusion,
  { folder, resume }: { folder?: string; resume?: string } = {},
): Promise<string> {
  const { options } = (await loadCrawl(store)).settings;
  if (baseline) await compareWithBaseline(store, baseline);
  const stored = await openReport(store);
  // The store may hold changes against the baseline of an earlier command.
  const report = baseline ? stored : { ...stored, changes: undefined };
  const { ending } = report.summary;
  const hasVerdicts = options.mode === 'check' && options.checks === 'all' && !options.expect;
  const verdicts = hasVerdicts && sightOf(report).extent !== 'none' ? await readVerdicts(store) : undefined;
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

/** Concludes a crawl that ran earlier. It fails if that crawl failed, which the user may not have noticed. */
export async function concludeStored(store: Store, conclusion: Conclusion): Promise<void> {
  const note = await conclude(store, conclusion);
  if (hasFailed(await readOverview(store))) throw new UserError(note);
  if (note) conclusion.out.write(`${printable(note)}\n`);
}
