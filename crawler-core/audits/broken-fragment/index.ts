import { anchorNameOf, anchorsIn, needsAnchor } from '../../model/anchors.ts';
import type { PageFacts } from '../../model/facts.ts';
import { is } from '../../profile/link-graph.ts';
import { closestTo } from '../../text/similarity/spelling.ts';
import { routeHeadingIn } from '../../urls/shapes/route-heading.ts';
import { decodePercent, splitFragment } from '../../urls/web-url.ts';
import type { Audit, Cause, LinkAudit } from '../audit.ts';
import { sameLink } from '../computed/dead-link-causes.ts';
import { describeAddress, pageAddressOf } from '../computed/page-address.ts';
import { lacksAnchor } from './anchors.ts';
import { GROUPS, MESSAGES } from './messages.ts';
import { planRenders } from './plan.ts';

/** A fragment such as `#tab=2` holds parameters for a script, and names no element. */
const PARAMETERS = /^\??[\w-]+=/;

/** Cached, as many links name the same missing anchor. */
const suggestions = new WeakMap<PageFacts, Map<string, string | undefined>>();

function closestAnchor(page: PageFacts, name: string): string | undefined {
  const known = suggestions.get(page) ?? new Map<string, string | undefined>();
  suggestions.set(page, known);
  if (!known.has(name)) known.set(name, closestTo(name, anchorsIn(page.anchors)));
  return known.get(name);
}

const brokenFragment: LinkAudit = {
  concerns: ({ fragment }, { graph }, pageId) => is(graph, pageId, 'mayLackAnchor') && needsAnchor(fragment),

  judge({ link: { fragment }, target, site }) {
    const { end } = target;
    if (!lacksAnchor(target, fragment) || end.outcome !== 'answered') return undefined;
    const name = anchorNameOf(fragment);
    const url = `${splitFragment(target.url)[0]}#${fragment}`;
    const isInRoute = routeHeadingIn(fragment) !== undefined;
    // Only a render shows a route's headings, and only the site's own routes are rendered.
    if (isInRoute && !(site.state.browser && site.inScope(end.url)))
      return { kind: 'not-judged', url, reason: 'scripted-fragment' };
    if (end.cut) return { kind: 'not-judged', url, reason: end.cut };
    if (end.page?.bare === 'shell') return { kind: 'not-judged', url, reason: 'scripted-fragment' };
    // Other sites often add their anchors by script, and their pages are not rendered.
    if (end.page?.hasScripts && (!site.inScope(end.url) || PARAMETERS.test(name))) {
      return { kind: 'not-judged', url, reason: 'scripted-fragment' };
    }
    const said = MESSAGES.missing(decodePercent(name));
    const closest = end.page && closestAnchor(end.page, decodePercent(name));
    const evidence = { fragment: decodePercent(name), page: end.url };
    const route = isInRoute ? fragment.slice(0, fragment.lastIndexOf(name)) : '';
    const suggestion = closest && new URL(`#${route}${closest}`, end.url).href;
    const finding = { kind: 'broken-fragment' as const, url, ...said, evidence, suggestion };
    const hasSampled = site.state.browser && site.state.ending.kind === 'finished';
    const isInferred = hasSampled && end.page?.hasScripts && end.page.scriptedAnchors === undefined;
    return isInferred ? [finding, { kind: 'not-judged', url, reason: 'sampled-anchors' }] : finding;
  },
};

const sameAnchor: Cause = (finding) =>
  finding.kind === 'broken-fragment'
    ? GROUPS.anchor(finding.evidence.fragment, describeAddress(pageAddressOf(finding.evidence.page)))
    : undefined;

/** Some site generators write every link's anchor in lower case, and leave the page's own ids as they are. */
const otherLetterCase: Cause = (finding) =>
  finding.kind === 'broken-fragment' && finding.suggestion?.toLowerCase() === finding.url.toLowerCase()
    ? GROUPS.letterCase(describeAddress(pageAddressOf(finding.evidence.page)))
    : undefined;

export const audit: Audit = {
  kinds: ['broken-fragment'],
  planner: planRenders,
  judge: () => ({ link: brokenFragment, causes: () => [sameAnchor, sameLink, otherLetterCase] }),
};
