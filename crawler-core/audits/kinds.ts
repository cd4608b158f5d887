import type { CrawlOptions } from '../model/options.ts';
import type { Kind, Severity } from '../model/report.ts';
import { compareText } from '../util/compare-text.ts';
import type { KindInfo } from './kind-info.ts';
import * as registry from './registry.ts';

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'notice'];

const bySeverity = (a: KindInfo, b: KindInfo): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || compareText(a.kind, b.kind);

const ALL = (Object.values(registry) as KindInfo[]).sort(bySeverity);

/** The most severe first. */
export const KINDS = Object.fromEntries(ALL.map((info) => [info.kind, info])) as Record<Kind, KindInfo>;

/** The kinds that a crawl with these options looks for. `--expect` replaces the usual ones, but a move keeps the link checks. */
export function kindsOf(options: CrawlOptions): Kind[] {
  const { expect, checks, disabled } = options;
  const isOn = ({ kind, isLinkCheck, isLookedFor }: KindInfo): boolean =>
    (isLookedFor?.(options) ?? (expect === 'moved' ? isLinkCheck === true : !expect)) &&
    (checks === 'all' || isLinkCheck === true) &&
    !disabled.includes(kind);
  return ALL.filter(isOn)
    .map(({ kind }) => kind)
    .sort();
}
