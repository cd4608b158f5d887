/** The commands that read a stored crawl, and make no request. */
import { existsSync, statSync } from 'node:fs';
import { loadCrawl, type Store } from '../../crawler-core/model/index.ts';
import { applyRules, linksTo } from '../../crawler-core/report/index.ts';
import { printable, UserError } from '../../crawler-core/util/index.ts';
import { writeReport } from '../../crawler-core/workflows/index.ts';
import { SqliteStore } from '../ports/sqlite-store.ts';
import { warnOfNewerUnfinishedCrawl } from '../stored-crawl.ts';
import { complain } from '../terminal/complain.ts';
import { concludeStored, planConclusion } from './conclude.ts';
import { type JudgingFlags, judgingOf } from './judging-options.ts';
import type { ReportFlags } from './report-options.ts';

type Flags = JudgingFlags & ReportFlags & { db?: string };

async function withStored<Result>(db: string | undefined, work: (store: Store) => Promise<Result>): Promise<Result> {
  if (db === undefined) throw new UserError('Name the stored crawl with --db FILE.');
  if (!existsSync(db)) throw new UserError(`There is no ${db}. Make it with: linksift crawl <url> --db ${db}`);
  if (statSync(db).size === 0) throw new UserError(`${db} is empty.`);
  const store = await SqliteStore.open(db);
  warnOfNewerUnfinishedCrawl(db);
  try {
    return await work(store);
  } finally {
    store.close();
  }
}

export const runAuditCommand = (flags: Flags): Promise<void> =>
  withStored(flags.db, async (store) => {
    const conclusion = await planConclusion(flags);
    await writeReport(store, judgingOf(flags, (await loadCrawl(store)).settings.options));
    await concludeStored(store, conclusion);
  });

export const runReportCommand = (flags: Flags): Promise<void> =>
  withStored(flags.db, async (store) => {
    const conclusion = await planConclusion(flags);
    const { settings, state } = await loadCrawl(store);
    const { ignore = settings.options.ignore, severities = settings.options.severities } = flags;
    const [overview] = await store.get('overview', ['crawl']);
    // A crawl that was killed has no report yet, or only the report of an earlier run.
    if (!overview || state.ending.kind === 'interrupted') await writeReport(store, { ignore, severities });
    else if (flags.ignore || flags.severities) await applyRules(store, { ...settings.options, ignore, severities });
    await concludeStored(store, conclusion);
  });

export const runLinksCommand = ({ db, to }: { db: string; to: string }): Promise<void> =>
  withStored(db, async (store) => {
    let count = 0;
    for await (const { page, line, url, text } of linksTo(store, to)) {
      process.stdout.write(`${[page, String(line), url, text].map(printable).join('\t')}\n`);
      count++;
    }
    if (count === 0) complain(`No crawled page links to ${to}.`);
  });
