import { keyOf, type Sighting } from '../looks.ts';
import type { Facts } from '../page/facts.ts';
import { allText } from '../profile/template.ts';
import { compareText } from '../report/order.ts';
import type { Hop } from '../report/types.ts';
import { obstacleIn } from '../sight.ts';
import { acts } from '../urls/actions.ts';
import { isSameSite } from '../urls/site.ts';
import { readsAsSpam } from '../wording/keywords.ts';
import { mayLeaveFor } from './admission.ts';
import type { Agenda } from './agenda.ts';
import { isCacheHit } from './caching.ts';
import type { Context } from './context.ts';
import type { Exchange } from './exchange.ts';
import { isRobot } from './identity.ts';
import { isSuccess, type Onward } from './redirects.ts';
import { noteRobotAnswer } from './robot-wall.ts';
import type { SkipReason } from './skip-reasons.ts';
import { firstUrlOf, type LookTask } from './task.ts';

const MAX_HOPS = 10;

/** Follows a look's redirects, and stores what it ends with. Calls must not overlap. */
export class LookRecorder {
  readonly #context: Context;
  readonly #agenda: Agenda;

  constructor(context: Context, agenda: Agenda) {
    this.#context = context;
    this.#agenda = agenda;
  }

  /** A hop that may not be requested ends the look. Where it led is still worth knowing. */
  skipped(task: LookTask, reason: SkipReason): Promise<void> {
    const hops = [...task.trail, { url: task.url, status: null }];
    return this.store(task, { hops, untested: task.trail.length === 0 ? reason : undefined });
  }

  /** Says whether the look has ended. If not, its next hop is on its way. */
  async fetched(task: LookTask, exchange: Exchange): Promise<boolean> {
    const { reply, redirect, status, challenged, facts, same } = exchange;
    if (reply.kind === 'guarded') return this.skipped(task, 'private-address').then(() => true);
    const hops: Hop[] = [...task.trail, { url: task.url, status, via: redirect?.via }];
    const isTurnedAway = !redirect && isSuccess(status ?? 0) && (await this.isTurnedAway(task, facts));
    const atHome = isSameSite(task.url, firstUrlOf(task));
    const refused = atHome && (obstacleIn({ status, challenged }) !== undefined || isTurnedAway);
    const robot = isRobot(task.want.audience);
    if (robot && task.trail.length === 0) noteRobotAnswer(this.#context.state, task.url, task.want.audience, refused);

    if (refused) {
      await this.store(task, { hops, untested: robot ? 'robot-refused' : 'view-failed' });
    } else if (reply.kind === 'answer' && redirect) {
      const cookies = [...task.cookies, ...reply.setCookies.map((cookie): [string, string] => [cookie, task.url])];
      const next = { ...task, url: redirect.url, trail: hops, cookies, attempt: 0, stored: undefined };
      if (this.#mayFollow(next, redirect)) {
        this.#agenda.pursue(next);
        return false;
      }
      await this.skipped(next, 'external');
    } else {
      const cached = (reply.kind === 'answer' && isCacheHit(reply.headers)) || undefined;
      await this.store(task, { hops, content: facts?.content, found: facts?.found, same: same || undefined, cached });
    }
    return true;
  }

  /** Whether an audience got a notice or a wall where the crawl got the page. Spam is no refusal, however short. */
  async isTurnedAway({ subject, want }: LookTask, facts: Facts | undefined): Promise<boolean> {
    const { page, content } = facts ?? {};
    if (!content || !page?.bare || typeof subject !== 'number') return false;
    // For people, a shell may be a script that sends them elsewhere.
    const robot = isRobot(want.audience);
    if (page.bare === 'shell' && !robot) return false;
    const visit = await this.#context.journal.read('visits', subject);
    if (visit?.outcome !== 'answered' || visit.page?.bare || visit.redirect) return false;
    if (!visit.page && !(robot && page.bare === 'gate')) return false;
    return (
      !readsAsSpam([content.title, ...allText(content)].join('\n')) &&
      (page.bare === 'gate' || content.outside.length === 0)
    );
  }

  async store(task: LookTask, sighting: Omit<Sighting, 'at'>): Promise<void> {
    const { journal, ports } = this.#context;
    const { subject, want } = task;
    const earlier = await (typeof subject === 'number'
      ? journal.read('looks', subject)
      : journal.read('probes', subject));
    const looks = [...(earlier?.looks ?? []), { ...want, ...sighting, at: ports.clock.now() }];
    looks.sort((a, b) => compareText(keyOf(a), keyOf(b)));
    if (typeof subject === 'number') journal.put('looks', { id: subject, looks });
    else journal.put('probes', { id: subject, looks });
    this.#agenda.finish(task);
  }

  #mayFollow({ url, trail }: LookTask, redirect: Onward): boolean {
    const { options, scope } = this.#context;
    if (redirect.malformed || !mayLeaveFor(url, this.#context)) return false;
    if (trail.length > MAX_HOPS || acts(new URL(url))) return false;
    return options.external === 'check' || scope.contains(url);
  }
}
