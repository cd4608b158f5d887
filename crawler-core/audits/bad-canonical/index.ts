import { batches } from '../../model/tables.ts';
import { canonicalOf, namedCanonicalOf, rivalCanonicalsOf } from '../../profile/indexability.ts';
import { hopsOf, type Target } from '../../profile/targets.ts';
import { differenceOf, spellingKeyOf } from '../../urls/spellings.ts';
import { hostOf, isWebUrl } from '../../urls/web-url.ts';
import type { Phrased } from '../../util/phrases.ts';
import type { Audit, Judge, Site } from '../audit.ts';
import { SPELLINGS } from '../computed/messages.ts';
import { hasMoved, loadTargetsAt, pageAt } from '../computed/named-targets.ts';
import type { RawFinding } from '../kind-info.ts';
import type { BadCanonicalEvidence } from './kinds.ts';
import { GROUPS, MESSAGES } from './messages.ts';

function conflictOf(url: string, canonicals: string[]): RawFinding {
  return {
    kind: 'bad-canonical',
    url,
    related: canonicals.filter((each) => each !== url),
    ...MESSAGES.conflict(canonicals.length),
    group: GROUPS.conflict(hostOf(url)),
    evidence: { cause: 'conflict', canonicals },
  };
}

function judgeCanonical(url: string, target: Target, site: Site): RawFinding | undefined {
  const canonical = target.url;
  const finding = (fault: Phrased, evidence: Omit<BadCanonicalEvidence, 'canonicals'>, meant = ''): RawFinding => {
    const difference = isWebUrl(meant) && differenceOf(canonical, meant);
    return {
      kind: 'bad-canonical',
      url,
      related: [canonical],
      ...fault,
      group: difference ? GROUPS.misspelt(hostOf(url), SPELLINGS[difference]()) : GROUPS.shared(canonical),
      evidence: { ...evidence, canonicals: [canonical] },
    };
  };
  if (hasMoved(target)) {
    const { finalUrl } = target;
    const fault = finalUrl === url ? MESSAGES.redirectsBack(canonical) : MESSAGES.redirects(canonical, finalUrl);
    return finding(fault, { cause: 'redirect', hops: hopsOf(target) }, finalUrl);
  }
  const visit = pageAt(target);
  if (visit?.page?.noindex) return finding(MESSAGES.noindex(canonical), { cause: 'noindex' });
  const further = visit && canonicalOf(visit, site);
  // A page that misspells its own address is at fault itself, and those that name it are right.
  if (!further || (further !== url && spellingKeyOf(further) === spellingKeyOf(canonical))) return undefined;
  const fault = further === url ? MESSAGES.pointsBack(canonical) : MESSAGES.chain(canonical, further);
  return finding(fault, { cause: 'chain', further });
}

function badCanonical(site: Site): Judge {
  const naming: number[] = [];
  const findings: RawFinding[] = [];
  return {
    page({ id, url, visit }): undefined {
      // A page that is kept out of search on purpose needs no good canonical.
      if (visit.page?.noindex || visit.disallowed || url.includes('#')) return;
      if (namedCanonicalOf(visit, site)) naming.push(id);
      const rivals = rivalCanonicalsOf(visit, site);
      if (rivals) findings.push(conflictOf(url, rivals));
    },
    async end() {
      for (const ids of batches(naming)) {
        const pairs = (await site.store.get('visits', ids)).flatMap((visit) =>
          visit.outcome === 'answered' ? { url: visit.url, canonical: namedCanonicalOf(visit, site) ?? '' } : [],
        );
        const targets = await loadTargetsAt(
          site.store,
          pairs.map(({ canonical }) => canonical),
        );
        for (const { url, canonical } of pairs) {
          const target = targets.get(canonical);
          const finding = target && judgeCanonical(url, target, site);
          if (finding) findings.push(finding);
        }
      }
      return findings;
    },
  };
}

export const audit: Audit = { kinds: ['bad-canonical'], judge: badCanonical };
