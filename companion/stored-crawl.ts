/**
 * Chooses the file that a crawl works in. A file with a finished crawl is not touched: the next crawl is made in a
 * draft file beside it, which replaces it when done. Until then, `--resume` continues the draft.
 */
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, lstatSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import {
  ADJUSTABLE_OPTIONS,
  type Adjustment,
  type CrawlInput,
  type CrawlOptions,
  type Ending,
  isDone,
  isInFolder,
} from '../crawler-core/model/index.ts';
import { parseTypedUrl } from '../crawler-core/urls/index.ts';
import { UserError } from '../crawler-core/util/index.ts';
import { fileError } from './file-error.ts';
import { moveStore, removeStore, SqliteStore } from './ports/sqlite-store.ts';
import type { RunPlan } from './run.ts';
import { complain } from './terminal/complain.ts';
import { followLinks } from './write-whole.ts';

/** Returns a key that is equal for the same set of URLs, with or without their schemes. */
const keyOfUrls = (urls: string[]): string =>
  [...new Set(urls.map((url) => parseTypedUrl(url).replace(/^https?:/, '')))].sort().join(' ');

/** Without `--db`, a crawl is kept in the user's cache, where the same command in the same folder finds it again. */
function defaultPath({ mode, startUrls }: CrawlInput): string {
  const folder = envPaths('linksift', { suffix: '' }).cache;
  try {
    mkdirSync(folder, { recursive: true });
    chmodSync(folder, 0o700);
  } catch (error) {
    throw fileError(error, `Cannot keep the crawl in ${folder} (choose a place with --db)`);
  }
  const name = createHash('sha256')
    .update(`${process.cwd()} ${mode} ${keyOfUrls(startUrls)}`)
    .digest('hex');
  return join(folder, `${name.slice(0, 16)}.db`);
}

function assertSameCrawl(stored: CrawlOptions, { startUrls, mode }: CrawlInput, path: string): void {
  if (mode !== stored.mode) throw new UserError(`Resume ${path} with "linksift ${stored.mode}".`);
  if (startUrls.length === 0 && stored.startUrls.some(isInFolder)) {
    const advice = mode === 'crawl' ? 'Name the folder again, as in: linksift crawl ./dist' : 'Name the files again.';
    throw new UserError(`${path} holds a ${mode} of local files. ${advice}`);
  }
  if (startUrls.length > 0 && keyOfUrls(startUrls) !== keyOfUrls(stored.startUrls)) {
    throw new UserError(`${path} holds a crawl of ${stored.startUrls[0]}, not of these URLs.`);
  }
}

function adjustmentOf(stored: CrawlOptions, { startUrls, ...given }: CrawlInput): Adjustment {
  for (const [name, value] of Object.entries(given)) {
    const was = stored[name as keyof CrawlOptions];
    if (value === undefined || ADJUSTABLE_OPTIONS.includes(name) || JSON.stringify(value) === JSON.stringify(was))
      continue;
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    const flags = { domains: '--trust-domain and --block-domain', moves: 'The list’s targets' }[name] ?? flag;
    throw new UserError(`${flags} cannot change when a crawl is resumed or refreshed.`);
  }
  return given;
}

/** Returns the stored crawl's options, overridden by the options that are given now. */
function mergeInput({ fingerprints, ...stored }: CrawlOptions, input: CrawlInput): CrawlInput {
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  const { startUrls } = input.startUrls.length > 0 ? input : stored;
  return { ...stored, ...Object.fromEntries(given), startUrls };
}

interface ExistingCrawl {
  options: CrawlOptions;
  /** An `empty` crawl saw no page, so it has nothing worth keeping. */
  stage: 'empty' | 'stopped' | 'done';
}

async function crawlIn(store: SqliteStore): Promise<ExistingCrawl | undefined> {
  const [settings] = await store.get('settings', ['crawl']);
  const [state] = await store.get('state', ['crawl']);
  const [overview] = await store.get('overview', ['crawl']);
  if (!settings || !state) return undefined;
  const { options } = settings;
  const { ending, counts } = state;
  // A crawl that was killed has no report, or only the report of an earlier run.
  const reported = ending.kind === 'interrupted' ? ending : (overview?.summary.ending ?? ending);
  if (reported.kind === 'unreadable') return { options, stage: 'empty' };
  if (isDone(ending)) return { options, stage: 'done' };
  // A partition may own none of the start URLs, and a list may hold no page.
  const seen = options.mode === 'crawl' && !options.partition ? counts.pages : counts.checked;
  return { options, stage: seen > 0 ? 'stopped' : 'empty' };
}

function choosePlan(existing: ExistingCrawl | undefined, path: string, input: CrawlInput, flags: StoreFlags): RunPlan {
  if (!existing) return { start: input };
  const { options, stage } = existing;
  if (flags.resume || flags.recrawl) {
    assertSameCrawl(options, input, path);
    if (stage === 'empty') return { start: mergeInput(options, input) };
    // A --recrawl continues a stopped crawl, so that one interrupted night does not break a nightly job.
    return { resume: adjustmentOf(options, input), isRecrawl: flags.recrawl && stage === 'done' };
  }
  if (stage === 'empty') return { start: input };
  // A --db file is replaced only by a new crawl of the same URLs, and never while it holds an unfinished crawl.
  if (flags.db && (input.mode !== options.mode || keyOfUrls(input.startUrls) !== keyOfUrls(options.startUrls))) {
    throw new UserError(
      `${path} holds a ${options.mode} of ${options.startUrls[0]}. Choose another file, or delete it.`,
    );
  }
  if (stage === 'stopped' && flags.db) {
    throw new UserError(`${path} holds an unfinished crawl. Add --resume to continue it, or delete it to start again.`);
  }
  if (stage === 'stopped') {
    complain('Starting over, and discarding the unfinished crawl of these URLs. To continue one, add --resume.');
  }
  return { start: input };
}

export interface StoreFlags {
  db?: string;
  resume?: boolean;
  recrawl?: boolean;
}

export interface OpenCrawl {
  store: SqliteStore;
  plan: RunPlan;
  /** `store` is a draft, and the file of `--db` still holds the earlier crawl. */
  isDraft: boolean;
  /** `ending` is missing if the run threw an error. */
  close(ending?: Ending): void;
}

const targetOf = (db: string): string =>
  lstatSync(db, { throwIfNoEntry: false })?.isSymbolicLink() ? followLinks(db) : db;

const draftOf = (db: string): string => `${targetOf(db)}.unfinished`;

export function warnOfNewerUnfinishedCrawl(db: string): void {
  if (existsSync(draftOf(db))) complain(`${db} holds the last finished crawl. A later one is in ${draftOf(db)}.`);
}

/** Returns the crawl in a draft file. A draft with nothing worth keeping is deleted. */
async function peekAtDraft(path: string, { resume }: StoreFlags): Promise<ExistingCrawl | undefined> {
  if (!existsSync(path)) return undefined;
  const store = await SqliteStore.open(path);
  const existing = await crawlIn(store).finally(() => store.close());
  if (existing && (existing.stage !== 'empty' || resume)) return existing;
  removeStore(path);
  return undefined;
}

/** `kept` stays open, so that its lock also covers the draft. */
async function openBeside(kept: SqliteStore, path: string, input: CrawlInput, flags: StoreFlags): Promise<OpenCrawl> {
  const draft = draftOf(path);
  const earlier = await crawlIn(kept);
  const drafted = await peekAtDraft(draft, flags);
  const plan = drafted ? choosePlan(drafted, draft, input, flags) : choosePlan(earlier, path, input, flags);
  const isDraft = Boolean(drafted || (flags.db && earlier?.stage === 'done' && !flags.resume));
  if (isDraft && !drafted && 'resume' in plan) kept.copyTo(draft);
  const store = isDraft ? await SqliteStore.open(draft) : kept;
  return {
    store,
    plan: 'start' in plan ? { ...plan, erase: () => store.reset() } : plan,
    isDraft,
    close(ending) {
      if (isDraft) store.close();
      kept.close();
      if (isDraft && ending && isDone(ending)) moveStore(draft, targetOf(path));
      if (!flags.db && ending?.kind === 'finished') removeStore(path);
    },
  };
}

/** Opens the crawl's file, and says whether to start or to resume in it. */
export async function openCrawl(input: CrawlInput, flags: StoreFlags): Promise<OpenCrawl> {
  const path = flags.db ?? defaultPath(input);
  // With URLs, the first run of a nightly --recrawl is an ordinary crawl.
  if ((flags.resume || input.startUrls.length === 0) && !existsSync(path) && !existsSync(draftOf(path))) {
    throw new UserError(
      flags.db
        ? `There is no ${path} to ${flags.resume ? 'resume' : 'refresh'}.`
        : 'No unfinished crawl of these URLs was started in this folder.',
    );
  }
  const kept = await SqliteStore.open(path);
  try {
    return await openBeside(kept, path, input, flags);
  } catch (error) {
    kept.close();
    throw error;
  }
}
