import type { CloakingDifference, EvidenceByKind } from '../../model/report.ts';
import { seriesOf } from '../../model/views.ts';
import type { KindInfo } from '../kind-info.ts';
import { MOST_REQUESTED } from './audiences.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    /** `more` holds what the page does to the audiences that it treats in other ways. */
    cloaking: CloakingDifference & { more?: CloakingDifference[] };
  }
}

/** Enough of a passage to find it by. */
const QUOTED_CHARACTERS = 60;

export const differencesIn = (evidence: EvidenceByKind['cloaking']): CloakingDifference[] => [
  evidence,
  ...(evidence.more ?? []),
];

/** Any audience that showed the difference can show that it is gone. The error page is probed with the start page's views. */
function viewShowing({ trick, other, audiences }: CloakingDifference): string {
  if (trick === 'hijacked-error-page') return 'iphone';
  const usual = other.rendered ? undefined : MOST_REQUESTED.find((audience) => audiences?.includes(audience));
  return seriesOf({ audience: usual ?? other.audience, rendered: other.rendered, round: 0 });
}

function placeOf({ trick, other: { script, follows, hops } }: CloakingDifference): string[] {
  if (trick === 'hijacked-error-page') return [`at ${hops[0]?.url}, for example`];
  if (script) return [`in the script ${script}`];
  if (trick === 'swapped-title') return ['in the page’s title'];
  if (trick === 'swapped-canonical') return ['in the page’s canonical link'];
  return follows ? [`in the page, after “${follows.slice(0, QUOTED_CHARACTERS)}”`] : [];
}

export const CLOAKING: KindInfo<'cloaking'> = {
  kind: 'cloaking',
  title: 'Cloaking',
  severity: 'error',
  fix: 'Unless you meant this, treat the site as hacked. Look for tests of the user agent, referrer or cookies in its server rules, plugins and scripts, restore clean files, change its passwords, and send this evidence to your host.',
  isOfPage: true,
  isAlarming: true,
  needsViews: true,
  unlistedUrls: ({ url }) => [url],
  namesOutsideUrls: true,
  mayHideBehind404: true,
  placesIn: ({ evidence }) => [...new Set(differencesIn(evidence).flatMap(placeOf))],
  viewNeeded: ({ evidence }) => differencesIn(evidence).map(viewShowing),
  unsafeUrls: ({ related, evidence }) => [...related, ...differencesIn(evidence).flatMap(({ other }) => other.links)],
};
