/** What a watch knows of its site. A crawl that misses a finding must not make it look new the next time. */

import type { Finding } from '../../model/report.ts';
import type { ComparableReport } from '../../report/read.ts';
import { compareText } from '../../util/compare-text.ts';

/** Bounds the findings that are carried along without ever being tested again. */
const MAX_UNTESTED = 5000;

/** Adds the linking pages that a partial crawl missed, or they would count as newly linking to a dead URL. */
function withEarlierLinks<Each extends Finding>(later: Each, earlier: Finding | undefined): Each {
  const { links, linkCount } = later.evidence;
  const pages = new Set(links.map(({ page }) => page));
  const missed = earlier?.evidence.links.filter(({ page }) => !pages.has(page)) ?? [];
  const all = [...links, ...missed].sort((a, b) => compareText(a.page, b.page));
  const count = Math.max(linkCount, all.length, earlier?.evidence.linkCount ?? 0);
  return { ...later, evidence: { ...later.evidence, links: all, linkCount: count } };
}

/** `report` has been compared with `baseline`. Returns the report, with all that it did not prove to be gone. */
export function nextBaseline(baseline: ComparableReport | undefined, report: ComparableReport): ComparableReport {
  const { changes, ...next } = report;
  if (!baseline) return next;
  const untestedIds = new Set(changes?.notRetested.map(({ id }) => id));
  const untested = baseline.findings.filter(({ id }) => untestedIds.has(id)).slice(0, MAX_UNTESTED);
  if (report.coverage.complete) return { ...next, findings: [...report.findings, ...untested] };

  const earlier = new Map(baseline.findings.map((finding) => [finding.id, finding]));
  const scripted = report.inventory.outside.filter(({ scripts }) => scripts.length > 0);
  const hosts = new Set(scripted.map(({ host }) => host));
  const missed = baseline.inventory.outside.filter(({ host, scripts }) => scripts.length > 0 && !hosts.has(host));
  return {
    ...next,
    findings: [...report.findings.map((finding) => withEarlierLinks(finding, earlier.get(finding.id))), ...untested],
    inventory: { ...report.inventory, outside: [...scripted, ...missed] },
  };
}
