import { allText } from '../model/facts.ts';
import type { Store } from '../model/tables.ts';
import { byId } from '../model/tables.ts';
import { isAtMost } from '../text/words.ts';
import { scanPageRecords } from './page-record.ts';

/** In words: "Loading", or a plea to turn scripts on. */
const MOST_IN_SHELL = 12;

/** Linksift 0.1 did not note which pages were empty shells. This tells them by the text that it kept. */
export async function markOldShells(store: Store): Promise<void> {
  for await (const { visit, content, shown } of scanPageRecords(store)) {
    if (!visit.page || visit.redirect || shown.rendered || !content?.hasScripts || content.hasPasswordField) continue;
    if (content.blocks.some(([, role]) => role === 'link') || !isAtMost(allText(content), MOST_IN_SHELL)) continue;
    await store.write({ visits: byId([{ ...visit, page: { ...visit.page, bare: 'shell' as const } }]) });
  }
}
