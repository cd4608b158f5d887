/**
 * Compares the user's own tab with the served page. That view cannot be repeated, may be signed in and loads
 * advertisements, so only a great deal of spam on a public page counts as cloaking.
 */
import { isSuccess } from '../../model/head.ts';
import { lastStatusOf, type StoredView } from '../../model/views.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import type { Template } from '../../profile/template.ts';
import { spamTermsIn } from '../../text/phrases/spam.ts';
import { sizeOf } from '../../text/words.ts';
import type { CloakingCandidate } from './candidates.ts';
import { addsSpam, passagesOnlyIn, SWAPPED_SHARE, shareKept } from './difference.ts';

/** The number of different spam terms, and their share of the added words. A row of advertisements has fewer. */
const BLATANT = { terms: 4, density: 0.08 };

const tabOf = ({ views }: PageRecord): StoredView | undefined => views.find(({ audience }) => audience === 'tab');

export function compareTab(record: PageRecord, template: Template): CloakingCandidate | undefined {
  const { served } = record;
  const tab = tabOf(record);
  const theirs = tab?.content;
  const ours = served.content;
  if (!tab || !theirs || !ours || tab.isSignedIn || ours.hasPasswordField || template.isEmpty(ours)) return undefined;
  const added = passagesOnlyIn(theirs, ours);
  const terms = spamTermsIn(added.join('\n'));
  const isBlatant = new Set(terms).size >= BLATANT.terms && terms.length >= BLATANT.density * sizeOf(added);
  if (!isBlatant || !addsSpam(theirs, ours)) return undefined;
  const trick = shareKept(ours, theirs, template) < SWAPPED_SHARE ? 'swapped-text' : 'injected-text';
  return { trick, other: tab, ordinary: served, isBlatant, isOneSided: true, sides: [] };
}

/** Whether the tab shows a page that a new visitor does not get. */
export function isPersonal(record: PageRecord, template: Template): boolean {
  const tab = tabOf(record);
  const { shown } = record;
  if (!tab?.content || !isSuccess(lastStatusOf(tab) ?? 0)) return false;
  if (!shown.content) return true;
  const differs = tab.isSignedIn && passagesOnlyIn(tab.content, shown.content).length > 0;
  return differs || shareKept(tab.content, shown.content, template) < SWAPPED_SHARE;
}
