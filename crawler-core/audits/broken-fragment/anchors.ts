import { anchorNameOf, anchorsIn } from '../../model/anchors.ts';
import type { PageFacts } from '../../model/facts.ts';
import type { Visit } from '../../model/tables.ts';
import { refusalOf } from '../../profile/refusal.ts';
import { redirectOf, type Target } from '../../profile/targets.ts';
import { decodePercent } from '../../urls/web-url.ts';

/** Code hosts and wikis put this before the ids in what users write, and scroll there by script. */
const USER_CONTENT = 'user-content-';

/** Cached, because an index page has thousands of anchors, and as many links to them. */
const anchorSets = new WeakMap<PageFacts, Set<string>>();

export function hasAnchor(visit: Visit, fragment: string): boolean {
  if (visit.outcome !== 'answered' || !visit.page) return false;
  const name = anchorNameOf(fragment);
  // GitHub finds an anchor in any letter case.
  if (visit.page.isMarkdown && anchorsIn(visit.page.anchors.toLowerCase()).includes(decodePercent(name).toLowerCase()))
    return true;
  const set = anchorSets.get(visit.page) ?? new Set(anchorsIn(visit.page.anchors));
  anchorSets.set(visit.page, set);
  return [name, decodePercent(name)].some((id) => set.has(id) || set.has(USER_CONTENT + id));
}

export function lacksAnchor(target: Target, fragment: string): boolean {
  const { chain, end } = target;
  if (end.outcome !== 'answered' || !end.page || end.redirect || end.status === 204) return false;
  // A "moved" page on the way may have the anchor, or pass it on by script.
  if (chain.some((visit) => hasAnchor(visit, fragment) || redirectOf(visit)?.ownFragment)) return false;
  return !refusalOf(target);
}
