import type { KindInfo } from '../../audits/kind-info.ts';
import { KINDS } from '../../audits/kinds.ts';
import type { Finding } from '../../model/report.ts';

/** The URLs that a finding is about. The pages that merely link to it are not among them. */
const subjectsOf = ({ kind, url, related }: Finding): string[] => (KINDS[kind].isOfPage ? [url, ...related] : [url]);

/** Keeps each fault under one kind, by dropping the findings that yield to another about the same URL. */
export function withoutOverlaps(findings: Finding[]): Finding[] {
  const bySubject = new Map<string, Finding[]>();
  for (const finding of findings) {
    for (const url of subjectsOf(finding)) if (!bySubject.get(url)?.push(finding)) bySubject.set(url, [finding]);
  }
  return findings.filter((finding) => {
    const { yieldsTo }: KindInfo = KINDS[finding.kind];
    const isRival = (other: Finding): boolean => yieldsTo?.(other, finding, KINDS[other.kind]) === true;
    return !yieldsTo || !subjectsOf(finding).some((url) => bySubject.get(url)?.some(isRival));
  });
}
