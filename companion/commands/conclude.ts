/** How every command that has a report ends: a summary, the exports and an exit status. */

import type { Store } from '../../crawler-core/model/index.ts';
import { describeEnding, isDone, loadCrawl } from '../../crawler-core/model/index.ts';
import type { Compared } from '../../crawler-core/report/index.ts';
import {
  compareWithBaseline,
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
  /** For what is said to the user: standard output, unless a report goes there. */
  out: NodeJS.WriteStream;
  baseline?: Compared;
  /** The export that takes the baseline's place. */
  nextBaseline?: Export;
}

/** Call it before the work, so that a bad file name does not waste that. */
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

/** Gives what is left to say: why the crawl ended early, and the step that helps. */
export async function conclude(
  store: Store,
  { exports, out, baseline, nextBaseline, failOn }: Conclusion,
  { folder, resume }: { folder?: string; resume?: string } = {},
): Promise<string> {
  const { options } = (await loadCrawl(store)).settings;
  if (baseline) await compareWithBaseline(store, baseline);
  const stored = await openReport(store);
  // An earlier command's baseline is not this one's.
  const report = baseline ? stored : { ...stored, changes: undefined };
  const { ending } = report.summary;
  const hasVerdicts = options.mode === 'check' && options.checks === 'all' && !options.expect;
  const verdicts = hasVerdicts && sightOf(report).extent !== 'none' ? await readVerdicts(store) : undefined;
  out.write(await summaryText(report, options, verdicts));
  for (const file of exports) {
    // A part of these would be taken for the whole.
    if ((file === nextBaseline || file.format === 'sitemap') && !isDone(ending)) {
      const role = file === nextBaseline ? 'baseline' : 'sitemap';
      out.write(`Did not write the ${role} ${printable(file.path)}, as the crawl is incomplete\n`);
      continue;
    }
    await writeExport(file, report, folder);
    if (file.path !== '-') out.write(`Wrote ${printable(file.path)}\n`);
  }
  process.exitCode = await exitStatusOf(report, failOn);
  return [describeEnding(ending), nextStep(report, options, resume)].filter(Boolean).join(' ');
}

/** For a crawl that ran earlier, whose ending the user may not have seen. */
export async function concludeStored(store: Store, conclusion: Conclusion): Promise<void> {
  const note = await conclude(store, conclusion);
  if (hasFailed(await readOverview(store))) throw new UserError(note);
  if (note) conclusion.out.write(`${printable(note)}\n`);
}
