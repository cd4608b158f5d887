import { anchorNameOf, anchorsIn, needsAnchor } from '../page/anchors.ts';
import type { PageFacts } from '../page/facts.ts';
import { is } from '../profile/link-graph.ts';
import { redirectOf, type Target } from '../profile/targets.ts';
import { closestTo } from '../similarity/spelling.ts';
import type { Visit } from '../tables.ts';
import { decodePercent } from '../urls/web-url.ts';
import type { LinkAudit } from './audit.ts';
import { refusalOf } from './unverified.ts';

/** `#tab=2` is for a script to read. */
const PARAMETERS = /^\??[\w-]+=/;

/** Index pages have thousands of anchors, and as many links to them. */
const anchorSets = new WeakMap<PageFacts, Set<string>>();

function hasAnchor(visit: Visit, name: string): boolean {
  if (visit.outcome !== 'answered' || !visit.page) return false;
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

export const brokenFragment: LinkAudit = {
  concerns: ({ fragment }, { graph }, pageId) => is(graph, pageId, 'mayLackAnchor') && needsAnchor(fragment),

  judge({ link: { fragment }, target, site }) {
    const { end } = target;
    if (!lacksAnchor(target, fragment) || end.outcome !== 'answered') return undefined;
    const name = anchorNameOf(fragment);
    const url = `${target.url}#${fragment}`;
    if (end.cut) return { kind: 'not-judged', url, reason: end.cut };
    if (end.page?.bare === 'shell') return { kind: 'not-judged', url, reason: 'scripted-fragment' };
    // Other sites often draw their headings by script, and their owners cannot be asked.
    if (end.page?.hasScripts && (!site.inScope(end.url) || PARAMETERS.test(name))) {
      return { kind: 'not-judged', url, reason: 'scripted-fragment' };
    }
    const message = `The page has no element with the id or name “${decodePercent(name)}”.`;
    const closest = closestTo(decodePercent(name), anchorsIn(end.page?.anchors ?? ''));
    const evidence = { fragment: decodePercent(name), page: end.url };
    return {
      kind: 'broken-fragment',
      url,
      message,
      evidence,
      suggestion: closest && new URL(`#${closest}`, end.url).href,
    };
  },
};
