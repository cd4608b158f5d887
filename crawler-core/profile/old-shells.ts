import { allText } from '../model/facts.ts';
import { byId, type Store } from '../model/tables.ts';
import { isAtMost } from '../text/words.ts';
import { scanPageRecords } from './page-record.ts';

/** A shell says no more than "Loading", or asks for scripts to be turned on. */
const MAX_SHELL_WORDS = 12;

/** Migrates a crawl of Linksift 0.1, which did not mark empty shells, by the text that it stored. */
export async function markOldShells(store: Store): Promise<void> {
  for await (const { visit, content, shown } of scanPageRecords(store)) {
    if (!visit.page || visit.redirect || shown.rendered || !content?.hasScripts || content.hasPasswordField) continue;
    if (content.blocks.some(([, role]) => role === 'link') || !isAtMost(allText(content), MAX_SHELL_WORDS)) continue;
    await store.write({ visits: byId([{ ...visit, page: { ...visit.page, bare: 'shell' as const } }]) });
  }
}
