/** How much of a site a crawl saw. Verdicts, badges and exit statuses all depend on this. */

import type { Obstacle, Overview, Skipped } from '../model/report.ts';
import type { SkipReason } from '../model/skip-reasons.ts';
import { isOnInternet } from '../urls/site.ts';
import { hostOf } from '../urls/web-url.ts';

/** Why pages went unseen. The extension and the command line each suggest a next step for every cause. */
export type SightCause =
  | Obstacle
  /** The user or a crash stopped the crawl. */
  | 'stopped'
  | 'page-limit'
  /** Any other cause. The coverage or the ending explains it, and there is no single remedy. */
  | 'other';

export type Sight =
  | { extent: 'all' }
  | {
      extent: 'part' | 'none';
      cause: SightCause;
      /** The site's own pages were all seen, and only its outside links were not. */
      isOutsideOnly?: true;
    };

/** The coverage reasons that mean a page was not seen. The other reasons mean that a URL was left alone on purpose. */
const UNSEEN: Record<string, SightCause | undefined> = {
  'behind-login': 'login',
  'behind-wall': 'wall',
  'page-failed': 'outage',
  'empty-shell': 'scripts',
  offline: 'offline',
  'robots-unavailable': 'outage',
  'broke-off': 'outage',
  'max-pages': 'page-limit',
  unfinished: 'stopped',
  'unknown-encoding': 'other',
  'ended-login': 'other',
  'cut-short': 'other',
  'host-given-up': 'other',
  'max-depth': 'other',
  'per-template': 'other',
  'off-topic': 'other',
  'host-limit': 'other',
  'other-partition': 'other',
} satisfies Partial<Record<SkipReason, SightCause>>;

/** The entries of a report's coverage that make it incomplete, the largest first. */
export const unseenOf = (skipped: Skipped[]): Skipped[] =>
  skipped.filter(({ reason }) => UNSEEN[reason]).sort((a, b) => b.count - a.count);

/** Whether the site asked for a login in place of some page, or has a form to sign in with. */
export const metLogin = ({ coverage, inventory }: Pick<Overview, 'coverage' | 'inventory'>): boolean =>
  coverage.skipped.some(({ reason }) => UNSEEN[reason] === 'login') || inventory.forms.some((form) => form.hasPassword);

function causeOf({ summary: { ending }, coverage }: Pick<Overview, 'summary' | 'coverage'>): SightCause {
  switch (ending.kind) {
    case 'interrupted':
      return 'stopped';
    case 'page-limit':
      return 'page-limit';
    case 'refused':
      return ending.cause ?? 'wall';
    case 'unreadable':
      return ending.cause ?? 'other';
    case 'finished':
      return UNSEEN[unseenOf(coverage.skipped)[0]?.reason ?? ''] ?? 'other';
  }
}

/** A site on this machine or its network can be read whole without the internet. */
function missedOnlyTheInternet({ summary, coverage }: Pick<Overview, 'summary' | 'coverage'>): boolean {
  const isOutside = (url: string): boolean => summary.startUrls.every((start) => hostOf(start) !== hostOf(url));
  const unseen = unseenOf(coverage.skipped);
  return (
    summary.ending.kind === 'finished' &&
    unseen.length > 0 &&
    unseen.every(({ reason, samples }) => reason === 'offline' && samples.every(isOutside)) &&
    !summary.startUrls.some((url) => isOnInternet(hostOf(url)))
  );
}

export function sightOf(overview: Pick<Overview, 'summary' | 'coverage'>): Sight {
  const { summary, coverage } = overview;
  if (coverage.complete) return { extent: 'all' };
  if (missedOnlyTheInternet(overview)) return { extent: 'part', cause: 'offline', isOutsideOnly: true };
  const sawNothing =
    summary.ending.kind === 'unreadable' || (summary.ending.kind !== 'finished' && summary.pages === 0);
  return { extent: sawNothing ? 'none' : 'part', cause: causeOf(overview) };
}
