import { type PageRecord, renderOf } from '../../profile/page-record.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Audit, Planner, Results } from '../audit.ts';
import { excerpt } from '../evidence.ts';
import { hintFinder } from './hints.ts';
import type { HiddenTextEvidence } from './kinds.ts';
import { GROUPS, MESSAGES, TRICK_NAMES } from './messages.ts';
import { suspicionsOf } from './suspicion.ts';

const PASSAGES_SHOWN = 10;
const QUOTED_CHARACTERS = 60;

function hiddenPassagesOf({ url, views }: PageRecord): HiddenTextEvidence['passages'] {
  const view = renderOf(views) ?? views.find(({ audience, isSignedIn }) => audience === 'tab' && !isSignedIn);
  const { hidden = [], content } = view ?? {};
  return content ? suspicionsOf(hidden, url, content).filter((each) => each !== undefined) : [];
}

function hiddenText(record: PageRecord): Results {
  const found = hiddenPassagesOf(record);
  const [first] = found;
  if (!first) return [];
  const related = [...new Set(found.flatMap(({ links }) => links))];
  const what = related.length > 0 && first.sign !== 'orders' ? 'links' : first.sign;
  const passages = found
    .slice(0, PASSAGES_SHOWN)
    .map((passage) => ({ ...passage, text: excerpt([passage.text]).join() }));
  const said = MESSAGES[what](TRICK_NAMES[first.trick]());
  // A theme or a plugin hides the same links or the same words on every page.
  const [host] = related.map(hostOf).sort();
  const group = host ? GROUPS.links(host) : GROUPS.text(first.text.slice(0, QUOTED_CHARACTERS));
  return [{ kind: 'hidden-text', url: record.url, related, ...said, group, evidence: { passages } }];
}

function planner(): Planner {
  const hintsOf = hintFinder();
  return {
    advise: (record, site) => ({
      hints: hintsOf(record, site),
      differs: hiddenPassagesOf(record).length > 0 && 'widely',
    }),
  };
}

export const audit: Audit = {
  kinds: ['hidden-text'],
  planner,
  judge: () => ({ page: hiddenText }),
};
