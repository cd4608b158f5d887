import { anchorNameOf, anchorsIn } from '../../model/anchors.ts';
import type { PageFacts } from '../../model/facts.ts';
import type { Visit } from '../../model/tables.ts';
import { refusalOf } from '../../profile/refusal.ts';
import { redirectOf, type Target } from '../../profile/targets.ts';
import { decodePercent } from '../../urls/web-url.ts';

/** Cached, because an index page has thousands of anchors, and as many links to them. */
const anchorSets = new WeakMap<PageFacts, Set<string>>();

function hasAnchor(visit: Visit, name: string): boolean {
  if (visit.outcome !== 'answered' || !visit.page) return false;
  // GitHub finds an anchor in any letter case.
  if (visit.page.isMarkdown && anchorsIn(visit.page.anchors.toLowerCase()).includes(decodePercent(name).toLowerCase()))
    return true;
  const set = anchorSets.get(visit.page) ?? new Set(anchorsIn(visit.page.anchors));
  anchorSets.set(visit.page, set);
  return set.has(name) || set.has(decodePercent(name));
}

export function lacksAnchor(target: Target, fragment: string): boolean {
  const { chain, end } = target;
  if (end.outcome !== 'answered' || !end.page || end.redirect || end.status === 204) return false;
  // A "moved" page on the way may have the anchor, or pass it on by script.
  if (chain.some((visit) => hasAnchor(visit, anchorNameOf(fragment)) || redirectOf(visit)?.ownFragment)) return false;
  return !refusalOf(target);
}
