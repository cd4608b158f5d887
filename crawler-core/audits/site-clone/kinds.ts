import type { KindInfo } from '../kind-info.ts';

export interface SiteCloneEvidence {
  /** `text`: the clone copies a page's own prose. `look`: the clone imitates the site's menus, name and forms. */
  sign: 'text' | 'look';
  /** The protected site's name, or its host. */
  site: string;
  original: { url: string; title: string };
  /** From 0 to 1: the share of the original's words that the clone has, and the cosine of their tag counts. */
  scores: { text: number; structure: number };
  /** The clone has the original's login form, field for field. */
  sameForm: boolean;
  asksForPassword: boolean;
  /** Where the clone's login form is sent, as written. */
  formAction?: string;
  /** The clone's passages that have most in common with the original. */
  passages: string[];
}

declare module '../../model/report.ts' {
  interface EvidenceByKind {
    'site-clone': SiteCloneEvidence;
  }
}

export const SITE_CLONE: KindInfo<'site-clone'> = {
  kind: 'site-clone',
  title: 'Site clones',
  severity: 'error',
  fix: 'Enter nothing on the copy. Send this evidence to its host and its registrar, and report it to the browsers’ phishing lists.',
  isOfPage: true,
  isAlarming: true,
  isLookedFor: ({ fingerprints = [], expect }) => fingerprints.length > 0 && !expect,
  unsafeUrls: ({ url }) => [url],
};
