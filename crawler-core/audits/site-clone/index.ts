import type { Audit, Judge, Site } from '../audit.ts';
import type { RawFinding } from '../kind-info.ts';
import { describeClone, matchPage } from './match.ts';

/** A copy’s findings come at the end, as the links that lead to it are beside the point. */
function siteClone({ options: { fingerprints = [], thresholds } }: Site): Judge {
  const findings: RawFinding[] = [];
  return {
    page({ url, shown: { content } }): undefined {
      const evidence = content && matchPage(url, content, fingerprints, thresholds['site-clone']);
      if (evidence)
        findings.push({
          kind: 'site-clone',
          url,
          related: [evidence.original.url],
          message: describeClone(evidence),
          evidence,
        });
    },
    end: () => findings,
  };
}

export const audit: Audit = { kinds: ['site-clone'], judge: siteClone };
