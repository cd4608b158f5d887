import { hostOf } from '../../urls/web-url.ts';
import type { Audit, Judge, Site } from '../audit.ts';
import type { RawFinding } from '../kind-info.ts';
import { describeClone, matchPage } from './match.ts';
import { GROUPS } from './messages.ts';

/** Findings are returned at the end, so that the report does not list the links that lead to a clone. */
function siteClone({ options: { fingerprints = [], thresholds } }: Site): Judge {
  const findings: RawFinding[] = [];
  return {
    page({ url, shown: { content } }): undefined {
      const evidence = content && matchPage(url, content, fingerprints, thresholds['site-clone']);
      if (!evidence) return;
      const related = [evidence.original.url];
      const group = GROUPS.host(evidence.site, hostOf(url));
      findings.push({ kind: 'site-clone', url, related, ...describeClone(evidence), group, evidence });
    },
    end: () => findings,
  };
}

export const audit: Audit = { kinds: ['site-clone'], judge: siteClone };
