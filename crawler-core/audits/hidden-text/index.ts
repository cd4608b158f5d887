import { type PageRecord, renderOf } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Audit, RenderAdvice, Results } from '../audit.ts';
import { excerpt } from '../evidence.ts';
import { hintsOf } from './hints.ts';
import { type HiddenTextEvidence, TRICK_NAMES } from './kinds.ts';
import { suspicionsOf } from './suspicion.ts';

const PASSAGES_SHOWN = 10;
const QUOTED_CHARACTERS = 60;
const SIGN_NAMES = {
  orders: 'orders to AI assistants',
  spam: 'spam',
  keywords: 'keywords',
  links: 'links to other sites',
  trick: 'text',
};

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
  const what = SIGN_NAMES[related.length > 0 && first.sign !== 'orders' ? 'links' : first.sign];
  const passages = found
    .slice(0, PASSAGES_SHOWN)
    .map((passage) => ({ ...passage, text: excerpt([passage.text]).join() }));
  const message = `The page hides ${what} from its readers: ${TRICK_NAMES[first.trick]}.`;
  // A theme or a plugin hides the same links or the same words on every page.
  const [host] = related.map(hostOf).sort();
  const group = host ? `Hidden links to ${host}` : `The hidden text “${first.text.slice(0, QUOTED_CHARACTERS)}”`;
  return [{ kind: 'hidden-text', url: record.url, related, message, group, evidence: { passages } }];
}

const adviceOn = (record: PageRecord, site: SiteProfile): RenderAdvice => ({
  hints: hintsOf(record, site),
  differs: hiddenPassagesOf(record).length > 0 && 'widely',
});

export const audit: Audit = {
  kinds: ['hidden-text'],
  planner: () => ({ page: adviceOn }),
  judge: () => ({ page: hiddenText }),
};
