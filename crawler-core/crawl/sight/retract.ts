import { keyOf, type Look, VISITOR_RENDER } from '../../looks.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Agenda } from '../agenda.ts';
import type { Context } from '../context.ts';
import { fromTheStart, type LookTask } from '../task.ts';
import type { Result } from './recent.ts';

/** Says whether there was such a visit. */
async function forgetVisit(urlId: number, isPage: boolean, { journal, state }: Context): Promise<boolean> {
  const visit = await journal.read('visits', urlId);
  if (visit?.outcome !== 'answered' && visit?.outcome !== 'failed') return false;
  journal.delete('visits', urlId);
  journal.deleteReadings(urlId);
  state.counts.checked--;
  if (visit.outcome === 'failed' || visit.status >= 400) state.counts.failed--;
  if (isPage) state.counts.pages--;
  const host = hostOf(visit.url);
  if (isPage && state.pagesByHost[host]) state.pagesByHost[host]--;
  return true;
}

async function forgetLook({ subject, want }: LookTask, { journal }: Context): Promise<void> {
  const others = (looks: Look[] = []): Look[] => looks.filter((look) => keyOf(look) !== keyOf(want));
  if (typeof subject === 'number')
    journal.put('looks', { id: subject, looks: others((await journal.read('looks', subject))?.looks) });
  else journal.put('probes', { id: subject, looks: others((await journal.read('probes', subject))?.looks) });
}

/** Deletes what was recorded of an answer that was not the site's own, and queues its request again. */
export async function retract({ task, isPage = false }: Result, context: Context, agenda: Agenda): Promise<void> {
  const again = { ...fromTheStart(task), retractions: (task.retractions ?? 0) + 1 };
  if (again.kind === 'sitemap') return agenda.add(again);
  if (again.kind === 'visit') {
    // The stored copy is gone, so "not modified" would be no answer.
    if (await forgetVisit(again.urlId, isPage, context)) agenda.add({ ...again, stored: undefined });
    return;
  }
  const { subject, want, url, retractions } = again;
  const visit = typeof subject === 'number' ? await context.journal.read('visits', subject) : undefined;
  // A visitor's render has been merged into its page, so the page is read anew and will be rendered in its turn.
  if (keyOf(want) === keyOf(VISITOR_RENDER) && visit?.outcome === 'answered') {
    const { id: urlId, depth } = visit;
    await forgetVisit(urlId, true, context);
    return agenda.add({ kind: 'visit', url, urlId, depth, priority: depth, hops: 0, retractions });
  }
  await forgetLook(again, context);
  agenda.add(again);
}
