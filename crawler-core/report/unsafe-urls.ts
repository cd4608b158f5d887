import { KINDS } from '../audits/kinds.ts';
import type { Report } from '../model/report.ts';

/** The URLs that a report shows as text and not as links: those that findings call unsafe, and their redirects. */
export function unsafeUrls(report: Report): Set<string> {
  const findings = [...report.findings, ...report.ignored];
  const urls = new Set(findings.flatMap((finding) => KINDS[finding.kind].unsafeUrls?.(finding) ?? []));
  for (const { url, evidence } of findings) {
    if (urls.has(url) && 'hops' in evidence) for (const hop of evidence.hops ?? []) urls.add(hop.url);
  }
  for (const url of report.excerpt?.unsafeUrls ?? []) urls.add(url);
  return urls;
}
