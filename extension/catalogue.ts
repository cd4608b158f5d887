import { Dexie, type EntityTable } from 'dexie';
import { isDone, type Progress, type Summary } from '../crawler-core/model/index.ts';
import type { Sight } from '../crawler-core/report/index.ts';
import type { Rechecked } from '../crawler-core/workflows/index.ts';
import type { NewCrawl } from './messages.ts';

/** One crawl in the list. Only the background writes these; pages watch them with `liveQuery`. */
export interface CrawlEntry extends NewCrawl {
  id: number;
  /** In milliseconds since 1970. */
  createdAt: number;
  changedAt?: number;
  /** A `stopping` crawl is writing its report. A `done` one has a report, however it ended. */
  state: 'running' | 'paused' | 'stopping' | 'done' | 'failed';
  gently: boolean;
  /** Counts the changes to a finished report. */
  revision?: number;
  progress?: Progress;
  /** Set when `done`. */
  summary?: Summary;
  /** Set when `done`. A crawl that Linksift 0.1 stored has none until it has been judged again. */
  sight?: Sight;
  /** The ids of the findings that wait to be rechecked. */
  toRecheck?: string[];
  /** By a finding's id, the outcome of its latest recheck. The report itself stays as it was. */
  rechecks?: Record<string, Rechecked & { at: number }>;
  /** Why the latest recheck broke down, if it did. */
  recheckError?: string;
  /** Set when `failed`. A failed crawl can be resumed. */
  error?: string;
  /** The watch that began this crawl, and will delete it in time. A crawl that the user began has none. */
  watch?: number;
  /** A watch's own consent to open tabs, which takes the place of the general one. */
  runsScripts?: boolean;
  /** Its store has yet to be filled from its baseline's, for a recrawl. */
  needsCopy?: true;
  /** It was paused to make way for the user, and goes on by itself. */
  isWaiting?: true;
}

const database = new Dexie('linksift') as Dexie & { crawls: EntityTable<CrawlEntry, 'id'> };
database.version(1).stores({ crawls: '++id, state' });

export const crawls = database.crawls;

export const busyCrawl = (): Promise<CrawlEntry | undefined> =>
  crawls.where('state').anyOf('running', 'stopping').first();

/** A crawl that saw nothing, was refused or was stopped would make old findings look new. */
export const canBeBaseline = ({ state, summary, sight }: CrawlEntry): boolean =>
  state === 'done' && summary !== undefined && isDone(summary.ending) && sight?.extent !== 'none';

/** The site or folder that a crawl covers. */
export const areaOf = ({ url, scope }: Pick<NewCrawl, 'url' | 'scope'>): string =>
  new URL(scope === 'folder' ? '.' : '/', url).href;
