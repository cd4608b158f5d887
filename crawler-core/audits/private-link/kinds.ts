import type { KindInfo } from '../kind-info.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'private-link': { host: string };
  }
}

export const PRIVATE_LINK: KindInfo<'private-link'> = {
  kind: 'private-link',
  title: 'Links to private addresses',
  severity: 'notice',
  fix: 'Link to the public address. If readers are meant to open it on their own machine, show the address as the link’s text.',
  proof: 'links',
};
