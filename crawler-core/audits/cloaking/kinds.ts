import type { CloakingTrick, View } from '../../model/report.ts';
import { seriesOf } from '../../model/views.ts';
import type { KindInfo } from '../kind-info.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    /** `ordinary` is what a new visitor is served; `other` is the view that differs. */
    cloaking: { trick: CloakingTrick; ordinary: View; other: View };
  }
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
  viewNeeded: ({ evidence }) => seriesOf({ ...evidence.other, screenshot: false, round: 0 }),
  unsafeUrls: ({ related, evidence }) => [...related, ...evidence.other.links],
};
