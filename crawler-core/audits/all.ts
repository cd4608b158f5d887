/// <reference types="vite/types/importMeta.d.ts" />
import type { Kind } from '../model/report.ts';
import type { Audit } from './audit.ts';

// The build finds these, so that the registry need not import them and a report's viewer holds no detector.
const AUDITS = Object.values(
  import.meta.glob<Audit | Audit[]>('./*/index.ts', { eager: true, import: 'audit' }),
).flat();

const placeOf = ({ unmasks }: Audit): number => unmasks ?? AUDITS.length;

/** The audits that look for any of these kinds, in the order in which they judge a page. */
export const auditsFor = (kinds: Kind[]): Audit[] =>
  AUDITS.filter((audit) => audit.kinds.some((kind) => kinds.includes(kind))).sort((a, b) => placeOf(a) - placeOf(b));
