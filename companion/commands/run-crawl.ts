/** Runs the `crawl` and `check` commands. */
import { KINDS } from '../../crawler-core/audits/index.ts';
import {
  type CrawlInput,
  type CrawlOptions,
  DEFAULT_OPTIONS,
  isDone,
  type Store,
  type Summary,
} from '../../crawler-core/model/index.ts';
import { retestsOf } from '../../crawler-core/report/index.ts';
import { printable, UserError } from '../../crawler-core/util/index.ts';
import { resolveStarts } from '../folder/arguments.ts';
import { kindAt } from '../folder/files.ts';
import { readCookieFile } from '../input/cookie-file.ts';
import { openLinkCache } from '../link-cache.ts';
import { parseRoute, type Route } from '../route.ts';
import { type RunPlan, run } from '../run.ts';
import { takeLogin } from '../start-login.ts';
import { openCrawl } from '../stored-crawl.ts';
import { complain } from '../terminal/complain.ts';
import { startProgressBar } from '../terminal/progress-bar.ts';
import { clusterOf, partitionOf } from './cluster-options.ts';
import { conclude, planConclusion } from './conclude.ts';
import type { CrawlFlags } from './crawl-options.ts';
import { judgingOf } from './judging-options.ts';
import { optionsFromFlags } from './option-values.ts';

/** The first Ctrl-C saves and reports. A second Ctrl-C ends the process. */
async function runAtTerminal(store: Store, plan: RunPlan, route: Route, showProgress: boolean): Promise<Summary> {
  const stop = new AbortController();
  const bar = showProgress ? startProgressBar() : undefined;
  const onSignal = (): void => {
    bar?.stop();
    stop.abort();
  };
  process.once('SIGINT', onSignal).once('SIGTERM', onSignal);
  try {
    return await run(store, plan, route, { signal: stop.signal, onProgress: bar?.update });
  } finally {
    bar?.stop();
  }
}

function inputOf(mode: CrawlOptions['mode'], startUrls: string[], flags: CrawlFlags): CrawlInput {
  const { protect, trustDomain: trusted, blockDomain: blocked } = flags;
  return {
    ...optionsFromFlags(flags),
    ...judgingOf(flags, DEFAULT_OPTIONS),
    mode,
    startUrls,
    domains: (trusted || blocked) && { trusted, blocked },
    partition: partitionOf(flags),
    protect,
    moves: flags.moves,
  };
}

/** This is only a warning, because one config file may serve runs with either set of checks. */
function warnOfIdleOptions({ checks, views }: CrawlInput, { enable = [] }: CrawlFlags): void {
  if (checks !== 'links') return;
  const kinds = enable.filter((kind) => !KINDS[kind].isLinkCheck);
  if (views === 'all') complain('--views all has no effect with --checks links.');
  if (kinds.length > 0) complain(`--enable ${kinds.join(',')} has no effect with --checks links.`);
}

export async function runCrawlCommand(mode: CrawlOptions['mode'], given: string[], flags: CrawlFlags): Promise<void> {
  const { db, resume, recrawl } = flags;
  const { addresses: starts, login } = takeLogin(given.length > 0 ? given : (flags.urls ?? []));
  if (starts.length === 0 && !((resume || recrawl) && db))
    throw new UserError(`Give a URL, as in: linksift ${mode} example.com`);
  if (recrawl && !db) throw new UserError('--recrawl needs the --db of an earlier crawl.');
  const { startUrls, folder } = await resolveStarts(mode, starts, [flags.html ?? [], flags.markdown ?? []].flat());
  const input = inputOf(mode, startUrls, flags);
  if (flags.sources !== undefined && kindAt(flags.sources) !== 'folder')
    throw new UserError(`--sources needs a folder, and ${flags.sources} is none.`);
  const cookies = flags.cookies === undefined ? [] : readCookieFile(flags.cookies);
  const route = {
    ...parseRoute({ ...flags, auth: login ?? flags.auth }, cookies),
    folder,
    cache: flags.cache === undefined ? undefined : openLinkCache(flags.cache, input),
    connections: flags.connections,
    cluster: await clusterOf(flags, folder !== undefined),
  };
  const conclusion = await planConclusion(flags);
  warnOfIdleOptions(input, flags);

  const { store, plan, isDraft, close } = await openCrawl(input, flags);
  if ('start' in plan && conclusion.baseline) plan.start.retest = retestsOf(conclusion.baseline.findings);
  let summary: Summary | undefined;
  try {
    summary = await runAtTerminal(store, plan, route, flags.progress);
    if (isDone(summary.ending)) await route.cache?.update(store);
    if (isDraft && !isDone(summary.ending)) conclusion.out.write(`Kept the earlier crawl in ${printable(db ?? '')}\n`);
    const note = await conclude(store, conclusion, {
      folder: route.folder,
      resume: recrawl ? '--recrawl' : '--resume',
    });
    if (!isDone(summary.ending)) throw new UserError(note);
    if (note) conclusion.out.write(`${printable(note)}\n`);
  } finally {
    close(summary?.ending);
  }
}
