/** What a recrawl does with the stored copy of a URL, once its new answer has come. */

import type { Answered, Visit } from '../../model/tables.ts';
import type { VisitTask } from '../../model/task.ts';
import { formatOf } from '../../page/media-type.ts';
import type { Context } from '../context.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';

export const answerOf = (visit: Visit | undefined): (Visit & Answered) | undefined =>
  visit?.outcome === 'answered' ? visit : undefined;

/** Handles a 304 response, and returns the stored visit. */
export async function keepUnchanged(
  task: VisitTask,
  { startedAt, ms }: FetchResult,
  { buffer, robots }: Context,
): Promise<Answered | undefined> {
  const stored = answerOf(await buffer.read('visits', task.urlId));
  const [checks, changes] = stored?.history ?? [0, 0];
  const disallowed = (stored?.page && robots.closesToSearch(task.url)) || undefined;
  if (stored)
    buffer.put('visits', { ...stored, disallowed, at: startedAt, ms: Math.round(ms), history: [checks + 1, changes] });
  return stored;
}

/** Handles any other response. Deletes what was parsed from the stored copy, and returns the URL's new history. */
export async function replaceStored(
  task: VisitTask,
  result: FetchResult,
  { buffer, state }: Context,
): Promise<Answered['history']> {
  const stored = answerOf(await buffer.read('visits', task.urlId));
  const [checks, changes] = stored?.history ?? [0, 0];
  const hash = result.facts?.page?.digest?.hash;
  const storedHash = stored?.page?.digest?.hash;
  const isSame =
    stored?.status === result.status && stored.size === result.size && (!hash || !storedHash || hash === storedHash);
  const format = formatOf(result.mediaType);
  if (format === 'script' || format === 'css') state.rendersAreStale = true;
  buffer.deleteParsed(task.urlId);
  return [checks + 1, changes + Number(!isSame)];
}
