import colors from 'picocolors';
import { KINDS, SEVERITIES } from '../../crawler-core/audits/index.ts';
import type { CrawlOptions, Finding, Kind } from '../../crawler-core/model/index.ts';
import {
  collect,
  describeExtent,
  isNewIn,
  placesOf,
  type ReportSource,
  sightOf,
} from '../../crawler-core/report/index.ts';
import { defang } from '../../crawler-core/urls/index.ts';
import { counted, printable } from '../../crawler-core/util/index.ts';
import { changeLines } from './changes.ts';
import { defangOffSite } from './defang-off-site.ts';
import { evidenceLines } from './evidence.ts';
import { searchResultLines } from './search-results.ts';
import { andMore } from './text.ts';
import { type Verdicts, verdictLines } from './verdicts.ts';

const SHOWN = { findings: 10, places: 2 };
const PAINT = { error: colors.red, warning: colors.yellow, notice: colors.cyan };

function describe(finding: Finding, withEvidence: boolean): string[] {
  const { kind, url, message } = finding;
  const safely = (text: string): string => (KINDS[kind].namesOutsideUrls ? defangOffSite(text, url) : printable(text));
  return [
    // Hostile URLs are defanged, since terminals make URLs clickable.
    `  ${printable(KINDS[kind].hasHostileUrl ? defang(url) : url)}`,
    `    ${safely(message)}`,
    ...(withEvidence ? evidenceLines(finding).map((line) => `    ${line}`) : []),
    ...(finding.suggestion ? [`    Did you mean ${printable(finding.suggestion)}?`] : []),
    ...placesOf(finding, SHOWN.places).map((place) => colors.dim(`    ${safely(place)}`)),
  ];
}

/** Lists the findings by kind. With a baseline, only new findings are listed. */
export async function findingLines(report: ReportSource, withEvidence = false): Promise<string[]> {
  const isNew = isNewIn(report);
  const kinds = new Map<Kind, { count: number; shown: Finding[] }>();
  for await (const findings of report.findings()) {
    for (const finding of findings.filter(isNew)) {
      const group = kinds.get(finding.kind) ?? { count: 0, shown: [] };
      kinds.set(finding.kind, group);
      if (group.count++ < SHOWN.findings) group.shown.push(finding);
    }
  }
  return [...kinds].flatMap(([kind, { count, shown }]) => [
    PAINT[(shown[0] ?? KINDS[kind]).severity](
      colors.bold(`${KINDS[kind].title} (${count}${report.changes ? ' new' : ''})`),
    ),
    ...shown.flatMap((finding) => describe(finding, withEvidence)),
    ...andMore(count - shown.length),
    '',
  ]);
}

function closingLines(report: ReportSource): string[] {
  const { urls, pages, seconds, findings } = report.summary;
  const gap = describeExtent(report);
  const found = SEVERITIES.filter((severity) => findings[severity] > 0).map((severity) =>
    PAINT[severity](counted(findings[severity], severity)),
  );
  const verdict = found.join(', ') || (gap ? 'nothing found in what was seen' : colors.green('no findings'));
  const work = `Checked ${counted(urls, 'URL')} and read ${counted(pages, 'page')} in ${seconds} s: ${verdict}.`;
  if (!gap) return [work];
  return sightOf(report).extent === 'none' && found.length === 0 ? [colors.red(gap)] : [work, colors.yellow(gap)];
}

/** `check` passes `verdicts`, and then the findings also show their evidence. */
export async function summaryText(report: ReportSource, options: CrawlOptions, verdicts?: Verdicts): Promise<string> {
  const { summary, coverage, changes } = report;
  const told = new Set([...(verdicts?.values() ?? [])].flatMap(({ untested }) => untested.map(({ reason }) => reason)));
  const skipped = coverage.skipped
    .filter(({ reason }) => !told.has(reason))
    .map(({ count, message }) => `  ${count.toLocaleString('en').padStart(6)}  ${printable(message)}`);
  const notChecked = skipped.length > 0 ? [colors.bold('Not checked'), ...skipped, ''] : [];
  const ignored = (await collect(report.ignored())).length;
  const isProved =
    options.expect && sightOf(report).extent === 'all' && Object.values(summary.findings).every((count) => count === 0);
  return [
    ...(await findingLines(report, verdicts !== undefined)),
    ...(verdicts ? verdictLines(verdicts) : []),
    ...(await searchResultLines(report, options)),
    ...notChecked,
    ...(changes ? changeLines(changes) : []),
    ...(ignored > 0 ? [`Ignored by your rules: ${counted(ignored, 'finding')}.`] : []),
    ...(isProved && ignored === 0 ? [colors.green('Every URL is gone, in every view that was had.')] : []),
    ...closingLines(report),
    '',
  ].join('\n');
}
