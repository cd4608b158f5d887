import type { Deception } from '../../urls/deception/index.ts';
import type { KindInfo } from '../kind-info.ts';

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'deceptive-link': Omit<Deception, 'message' | 'phrase'>;
  }
}

export const DECEPTIVE_LINK: KindInfo<'deceptive-link'> = {
  kind: 'deceptive-link',
  title: 'Deceptive links',
  severity: 'error',
  fix: 'Do not open it. If nobody of yours put it there, remove it and find out who did. If it is honest, make its text match its target, or trust its domain.',
  isAlarming: true,
  hasHostileUrl: true,
  proof: 'links',
  unsafeUrls: ({ url, evidence }) => [url, evidence.destination],
};
