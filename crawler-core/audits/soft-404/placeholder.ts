/** A host that has lost a site shows one brief page at every address. Probes can tell, in any language. */
import { allText } from '../../model/facts.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import { blamesVisit } from '../../text/phrases/missing.ts';
import { isAtMost } from '../../text/words.ts';
import { hasPickingQuery, leadsElsewhere } from './addresses.ts';
import { addressOf } from './promise/address.ts';
import { shareBack, stemsOf } from './promise/names.ts';
import { MAX_NOTICE_WORDS } from './promise/page-clues.ts';

/** An address with fewer words, such as `/click/22`, may rightly show one landing page whatever its id. */
const MIN_ADDRESS_WORDS = 2;
/** A parking page may pick up a word of the address for its advertisements. */
const MAX_SHARE_OF_ADDRESS = 0.6;

/** Whether a deep address on another site gets a brief, static page that lacks its words. */
export function mayBePlaceholder({ url, shown: { content }, target }: PageRecord): boolean {
  if (!content || content.hasScripts || content.forms.length > 0) return false;
  if (hasPickingQuery(url) || leadsElsewhere(url, target.finalUrl)) return false;
  const { name, section, isStanding } = addressOf(url);
  const path = `${section} ${name}`;
  const texts = [content.title, ...allText(content)];
  if (isStanding || stemsOf([path]).size < MIN_ADDRESS_WORDS || !isAtMost(texts, MAX_NOTICE_WORDS)) return false;
  return !texts.some(blamesVisit) && shareBack(path, stemsOf(texts)) < MAX_SHARE_OF_ADDRESS;
}
