/** Words one finding for all that a page does to its audiences. */

import { AUDIENCE_OBJECTS } from '../../model/audiences.ts';
import { allText } from '../../model/facts.ts';
import type { CloakingDifference, View } from '../../model/report.ts';
import { coverOf, exitOf, findView, lastUrlOf, type StoredView } from '../../model/views.ts';
import { hostOf } from '../../urls/web-url.ts';
import { listed, type Phrased } from '../../util/phrases.ts';
import { excerpt, viewOf } from '../evidence.ts';
import type { RawFinding } from '../kind-info.ts';
import type { CloakingCandidate } from './candidates.ts';
import { linksOnlyIn, passagesOnlyIn } from './difference.ts';
import { GROUPS, MESSAGES } from './messages.ts';
import type { Outcome } from './outcomes.ts';

function describe({ trick, other, ordinary }: CloakingCandidate): Phrased {
  const exit = exitOf(other);
  const who = AUDIENCE_OBJECTS[other.audience]();
  if (trick === 'hijacked-error-page')
    return exit ? MESSAGES.errorPageRedirects(who, exit) : MESSAGES.errorPageSpam(who);
  if (other.audience === 'visitor') {
    if (exit) return MESSAGES.scriptRedirects(exit);
    return trick === 'covered' ? MESSAGES.coveredForAll() : MESSAGES.scriptSwaps();
  }
  if (trick !== 'redirect') return MESSAGES[trick](who);
  return exit ? MESSAGES.sendsAudience(who, exit) : MESSAGES.sendsOthers(who, exitOf(ordinary) ?? lastUrlOf(ordinary));
}

/** The screenshot may be of any of the `audiences` that got the same as `view`. */
function sideOf(view: StoredView, opposite: StoredView, views: StoredView[], audiences = [view.audience]): View {
  const screenshots = audiences.flatMap((each) => {
    const audience = each === 'newcomer' ? 'visitor' : each;
    return findView(views, { audience, rendered: true, screenshot: true, round: 0 }) ?? [];
  });
  const isServedSide = !view.rendered && opposite.audience === 'visitor' && opposite.rendered;
  // A screenshot is taken in English, and so may have got the ordinary page.
  const showsView = ({ content }: StoredView): boolean =>
    !view.language || (content !== undefined && content.title === view.content?.title);
  const withScreenshot = isServedSide ? undefined : screenshots.find(showsView);
  const image = withScreenshot && !exitOf(withScreenshot) && !exitOf(view) ? withScreenshot.image : undefined;
  const { content } = view;
  const text = content && (opposite.content ? passagesOnlyIn(content, opposite.content) : allText(content));
  return viewOf({ ...view, image }, text ?? [], linksOnlyIn(view, opposite));
}

/** The passage before the first one that was added. */
function placeOfAddition({ trick, other: { content }, ordinary }: CloakingCandidate): string | undefined {
  if (!content || !ordinary.content || (trick !== 'injected-text' && trick !== 'injected-links')) return undefined;
  const passages = allText(content);
  const [added = ''] = passagesOnlyIn(content, ordinary.content);
  return excerpt(passages.slice(0, Math.max(0, passages.indexOf(added))).slice(-1))[0];
}

function evidenceOf(outcome: Outcome, views: StoredView[]): CloakingDifference {
  const [{ trick, other, ordinary }] = outcome;
  const audiences = [...new Set(outcome.map((candidate) => candidate.other.audience))];
  const theirs = { ...sideOf(other, ordinary, views, audiences), follows: placeOfAddition(outcome[0]) };
  return { trick, ordinary: sideOf(ordinary, other, views), other: theirs, audiences };
}

const destinationOf = ({ trick, other, ordinary }: CloakingCandidate): string | undefined =>
  exitOf(other) ?? exitOf(ordinary) ?? (trick === 'covered' ? coverOf(other) : undefined);

/** One hack does the same to every page: the same trick, for the same other site. */
function causeOf({ trick, other }: CloakingDifference, related: string[]): Phrased {
  const [outside] = [...related, ...other.links.toSorted()];
  return outside ? GROUPS.leadingTo(GROUPS[trick](), hostOf(outside)) : GROUPS[trick]();
}

export function findingOf(url: string, outcomes: [Outcome, ...Outcome[]], views: StoredView[]): RawFinding<'cloaking'> {
  const [first, ...rest] = outcomes;
  const related = [...new Set(outcomes.flatMap(([candidate]) => destinationOf(candidate) ?? []))];
  const sentences = outcomes.map(([candidate]) => describe(candidate));
  const said = listed('sentences', [...new Map(sentences.map((each) => [each.message, each])).values()]);
  const more = rest.length > 0 ? rest.map((outcome) => evidenceOf(outcome, views)) : undefined;
  const evidence = { ...evidenceOf(first, views), more };
  return { kind: 'cloaking', url, related, ...said, group: causeOf(evidence, related), evidence };
}
