/** Groups the audiences that a page treats alike. */
import { isRobot } from '../../model/identity.ts';
import { coverOf, exitOf, type StoredView } from '../../model/views.ts';
import type { Template } from '../../profile/template.ts';
import { siteKeyOf } from '../../urls/site.ts';
import type { CloakingCandidate } from './candidates.ts';
import { differenceOf } from './difference.ts';

/** Candidates whose audiences all got the same. */
export type Outcome = [CloakingCandidate, ...CloakingCandidate[]];

const destinationSiteOf = (view: StoredView): string => siteKeyOf(exitOf(view) ?? coverOf(view) ?? '');

export const isSameOutcome = (a: StoredView, b: StoredView, template: Template): boolean =>
  destinationSiteOf(a) === destinationSiteOf(b) &&
  differenceOf(a, b, isRobot(a.audience) ? 'googlebot' : a.audience, template) === undefined;

export function byOutcome(candidates: CloakingCandidate[], template: Template): Outcome[] {
  const outcomes: Outcome[] = [];
  for (const candidate of candidates) {
    const alike = outcomes.find(
      ([{ trick, other }]) => trick === candidate.trick && isSameOutcome(other, candidate.other, template),
    );
    if (alike) alike.push(candidate);
    else outcomes.push([candidate]);
  }
  return outcomes;
}
