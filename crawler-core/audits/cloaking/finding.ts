/** Words one finding for all that a page does to its audiences. */
import { AUDIENCE_NAMES } from '../../model/audiences.ts';
import { allText } from '../../model/facts.ts';
import type { CloakingDifference, CloakingTrick, View } from '../../model/report.ts';
import { exitOf, findView, type StoredView } from '../../model/views.ts';
import { hostOf } from '../../urls/web-url.ts';
import { excerpt, viewOf } from '../evidence.ts';
import type { RawFinding } from '../kind-info.ts';
import type { CloakingCandidate } from './candidates.ts';
import { linksOnlyIn, passagesOnlyIn } from './difference.ts';
import type { Outcome } from './outcomes.ts';

const TO_AUDIENCE: Record<Exclude<CloakingTrick, 'redirect' | 'hijacked-error-page'>, (who: string) => string> = {
  'missing-for-people': (who) => `The page is missing for people, but is served to ${who}.`,
  'missing-for-robots': (who) => `The page is served to people, but is missing for ${who}.`,
  'swapped-text': (who) => `The page shows ${who} another text than it shows ordinary visitors.`,
  'injected-text': (who) => `The page shows ${who} spam or keywords that ordinary visitors do not get.`,
  'injected-links': (who) => `The page shows ${who} links to other sites that people do not get.`,
  'swapped-title': (who) => `The page gives ${who} another title than it gives people.`,
  'swapped-canonical': (who) => `The page tells ${who}, and not people, that its canonical address is elsewhere.`,
  covered: (who) => `For ${who}, a frame from another site covers the page.`,
};

function messageOf({ trick, other, ordinary }: CloakingCandidate): string {
  const exit = exitOf(other);
  const who = other.audience === 'visitor' ? 'visitors' : AUDIENCE_NAMES[other.audience];
  if (trick === 'hijacked-error-page')
    return exit
      ? `The site’s missing addresses send ${who} on to ${exit}.`
      : `The site’s missing addresses show ${who} spam.`;
  if (other.audience === 'visitor') {
    if (exit) return `A script sends visitors on to ${exit}, away from the page that was served.`;
    return trick === 'covered'
      ? 'A frame from another site covers the page.'
      : 'A script replaces the text that was served, or adds spam to it.';
  }
  if (trick !== 'redirect') return TO_AUDIENCE[trick](who);
  return exit
    ? `The page sends ${who} on to ${exit}, and shows ordinary visitors its content.`
    : `The page shows ${who} its content, and sends others on to ${exitOf(ordinary)}.`;
}

function sideOf(view: StoredView, opposite: StoredView, views: StoredView[]): View {
  const audience = view.audience === 'newcomer' ? 'visitor' : view.audience;
  const isServedSide = !view.rendered && opposite.audience === 'visitor' && opposite.rendered;
  const withScreenshot = isServedSide
    ? undefined
    : findView(views, { audience, rendered: true, screenshot: true, round: 0 });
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
  const theirs = { ...sideOf(other, ordinary, views), follows: placeOfAddition(outcome[0]) };
  return { trick, ordinary: sideOf(ordinary, other, views), other: theirs, audiences };
}

const destinationOf = ({ trick, other, ordinary }: CloakingCandidate): string | undefined =>
  exitOf(other) ?? exitOf(ordinary) ?? (trick === 'covered' ? other.coveredBy : undefined);

/** One hack does the same to every page: the same trick, for the same other site. */
function causeOf({ trick, other }: CloakingDifference, related: string[]): string {
  const [outside] = [...related, ...other.links.toSorted()];
  return `Cloaking by ${trick.replaceAll('-', ' ')}${outside ? `, leading to ${hostOf(outside)}` : ''}`;
}

export function findingOf(url: string, outcomes: [Outcome, ...Outcome[]], views: StoredView[]): RawFinding<'cloaking'> {
  const [first, ...rest] = outcomes;
  const related = [...new Set(outcomes.flatMap(([candidate]) => destinationOf(candidate) ?? []))];
  const message = [...new Set(outcomes.map(([candidate]) => messageOf(candidate)))].join(' ');
  const more = rest.length > 0 ? rest.map((outcome) => evidenceOf(outcome, views)) : undefined;
  const evidence = { ...evidenceOf(first, views), more };
  return { kind: 'cloaking', url, related, message, group: causeOf(evidence, related), evidence };
}
