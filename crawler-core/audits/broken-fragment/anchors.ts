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
  const { page } = visit;
  // GitHub finds an anchor in any letter case.
  const fold = (text: string): string => (page.isMarkdown ? text.toLowerCase() : text);
  const set = anchorSets.get(page) ?? new Set(anchorsIn(fold(page.anchors)));
  anchorSets.set(page, set);
  const name = anchorNameOf(fragment);
  return [name, decodePercent(name)].map(fold).some((id) => set.has(id) || set.has(USER_CONTENT + id));
}

export function lacksAnchor(target: Target, fragment: string): boolean {
  const { chain, end } = target;
  if (end.outcome !== 'answered' || !end.page || end.redirect || end.status === 204) return false;
  // A "moved" page on the way may have the anchor, or pass it on by script.
  if (chain.some((visit) => hasAnchor(visit, fragment) || redirectOf(visit)?.ownFragment)) return false;
  return !refusalOf(target);
}
