import { KINDS } from '../../audits/kinds.ts';
import { describeExcerpt } from '../excerpt.ts';
import { collect, type ReportSource } from '../read.ts';
import { type Row, rowsByKind } from '../rows.ts';
import { gapOf } from './coverage.ts';
import type { ExportFormat } from './format.ts';
import { isNewIn, otherMembersOf, placesOf, xmlText } from './text.ts';

const MAX_PLACES = 20;
const MAX_MEMBERS = 100;

/** It holds no count, since CI services follow a test from run to run by its name. */
const nameOf = ([{ group, url }, ...others]: Row): string => (group && others.length > 0 ? group : url);

const detailsOf = (row: Row): string[] => [
  ...(row.length > 1 ? [row[0].url] : []),
  ...placesOf(row[0], MAX_PLACES),
  ...otherMembersOf(row, MAX_MEMBERS),
];

/**
 * A suite for each kind that was looked for, and a test for each row. New errors and warnings fail; notices and known findings are skipped.
 * A crawl that failed is reported as an error, and then no kind gets a passing test.
 */
async function* write(report: ReportSource): AsyncGenerator<string> {
  const findings = await collect(report.findings());
  const found = new Set(findings.map(({ kind }) => kind));
  const rows = rowsByKind(findings);
  const isNew = isNewIn(report);
  const fails = (row: Row): boolean =>
    row.some((finding) => finding.severity !== 'notice' && !finding.reason && isNew(finding));
  const name = report.excerpt ? `Linksift. ${describeExcerpt(report.excerpt)}` : 'Linksift';
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="${xmlText(name)}" time="${report.summary.seconds}">\n`;
  const gap = gapOf(report);
  if (gap) {
    const outcome = `<${gap.isError ? 'error' : 'skipped'} message="${xmlText(gap.text)}"/>`;
    yield `  <testsuite name="Crawl" tests="1" failures="0" errors="${Number(gap.isError)}" skipped="${Number(!gap.isError)}">\n`;
    yield `    <testcase classname="crawl" name="the whole site was seen">${outcome}</testcase>\n  </testsuite>\n`;
  }
  for (const kind of report.summary.kinds) {
    const own = rows.get(kind) ?? [];
    // A kind whose findings are all in the rows of another kind, or were filtered out, does not pass.
    if (own.length === 0 && (gap?.isError || report.excerpt || found.has(kind))) continue;
    const failures = own.filter(fails).length;
    yield `  <testsuite name="${xmlText(KINDS[kind].title)}" tests="${own.length || 1}" failures="${failures}" skipped="${own.length - failures}">\n`;
    if (own.length === 0) yield `    <testcase classname="${kind}" name="none found"/>\n`;
    for (const row of own) {
      const [finding] = row;
      const message = xmlText(finding.message);
      const details = detailsOf(row).map(xmlText).join('\n');
      const outcome = fails(row)
        ? `<failure type="${finding.severity}" message="${message}">${details}</failure>`
        : `<skipped message="${message}"/>`;
      yield `    <testcase classname="${kind}" name="${xmlText(nameOf(row))}">${outcome}</testcase>\n`;
    }
    yield '  </testsuite>\n';
  }
  yield '</testsuites>\n';
}

export const junit: ExportFormat = {
  help: 'findings as failed tests',
  download: { label: 'JUnit', fileSuffix: '-junit.xml', mediaType: 'application/xml', lists: 'findings' },
  write,
};
