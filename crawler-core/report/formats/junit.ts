import { KINDS } from '../../audits/kinds.ts';
import type { Finding } from '../../model/report.ts';
import { collect, type ReportSource } from '../read.ts';
import { gapOf } from './coverage.ts';
import type { ExportFormat } from './format.ts';
import { isNewIn, placesOf, xmlText } from './text.ts';

const MAX_PLACES = 20;

/**
 * A suite for each kind that was looked for. New errors and warnings fail; notices and known findings are skipped.
 * A crawl that failed is reported as an error, and then no kind gets a passing test.
 */
async function* write(report: ReportSource): AsyncGenerator<string> {
  const findings = await collect(report.findings());
  const isNew = isNewIn(report);
  const fails = (finding: Finding): boolean => finding.severity !== 'notice' && isNew(finding);
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="Linksift" time="${report.summary.seconds}">\n`;
  const gap = gapOf(report);
  if (gap) {
    const outcome = `<${gap.isError ? 'error' : 'skipped'} message="${xmlText(gap.text)}"/>`;
    yield `  <testsuite name="Crawl" tests="1" failures="0" errors="${Number(gap.isError)}" skipped="${Number(!gap.isError)}">\n`;
    yield `    <testcase classname="crawl" name="the whole site was seen">${outcome}</testcase>\n  </testsuite>\n`;
  }
  for (const kind of report.summary.kinds) {
    const own = findings.filter((finding) => finding.kind === kind);
    if (own.length === 0 && gap?.isError) continue;
    const failures = own.filter(fails).length;
    yield `  <testsuite name="${xmlText(KINDS[kind].title)}" tests="${own.length || 1}" failures="${failures}" skipped="${own.length - failures}">\n`;
    if (own.length === 0) yield `    <testcase classname="${kind}" name="none found"/>\n`;
    for (const finding of own) {
      const message = xmlText(finding.message);
      const details = placesOf(finding, MAX_PLACES).map(xmlText).join('\n');
      const outcome = fails(finding)
        ? `<failure type="${finding.severity}" message="${message}">${details}</failure>`
        : `<skipped message="${message}"/>`;
      yield `    <testcase classname="${kind}" name="${xmlText(finding.url)}">${outcome}</testcase>\n`;
    }
    yield '  </testsuite>\n';
  }
  yield '</testsuites>\n';
}

export const junit: ExportFormat = {
  help: 'findings as failed tests',
  download: { label: 'JUnit', fileSuffix: '-junit.xml', mediaType: 'application/xml' },
  write,
};
