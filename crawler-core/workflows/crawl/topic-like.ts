import { countStems } from '../../crawl/frontier/topic.ts';
import type { Store } from '../../model/tables.ts';
import { scanPageRecords } from '../../profile/page-record.ts';
import { isFunctionWord } from '../../text/languages.ts';
import { UserError } from '../../util/errors.ts';
import { whyUnreadable } from '../judge/unreadable.ts';

const MAX_TOPIC_WORDS = 12;

/** The weighted topic words of the one page in this store. */
export async function topicOf(store: Store): Promise<[string, number][]> {
  for await (const { shown } of scanPageRecords(store)) {
    const counts = [...(shown.content ? countStems(shown.content).counts : [])]
      .filter(([stem]) => !isFunctionWord(stem) && !/^\d/.test(stem))
      .sort(([, a], [, b]) => b - a)
      .slice(0, MAX_TOPIC_WORDS);
    const [[, highest = 0] = []] = counts;
    if (highest > 0) return counts.map(([stem, count]) => [stem, count / highest]);
  }
  throw new UserError(`No topic could be taken from ${(await whyUnreadable(store)).message}`);
}
