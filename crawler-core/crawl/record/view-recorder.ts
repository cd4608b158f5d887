import type { Facts } from '../../model/facts.ts';
import { allText } from '../../model/facts.ts';
import { isSuccess } from '../../model/head.ts';
import { isRobot } from '../../model/identity.ts';
import type { Hop } from '../../model/report.ts';
import { noteRobotAnswer } from '../../model/robot-wall.ts';
import { obstacleIn } from '../../model/sight.ts';
import type { SkipReason } from '../../model/skip-reasons.ts';
import { firstUrlOf, type ViewTask } from '../../model/task.ts';
import { keyOf, type ViewResult } from '../../model/views.ts';
import { readsAsSpam } from '../../text/phrases/spam.ts';
import { acts } from '../../urls/actions/index.ts';
import { isSameSite } from '../../urls/site.ts';
import { compareText } from '../../util/compare-text.ts';
import type { Context } from '../context.ts';
import { isCacheHit } from '../fetch/caching.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';
import type { Onward } from '../fetch/redirects.ts';
import { mayLeaveFor } from '../frontier/admission.ts';
import type { TaskQueue } from '../frontier/task-queue.ts';

const MAX_HOPS = 10;

/** Follows a look's redirects, and stores what it ends with. Calls must not overlap. */
export class ViewRecorder {
  readonly #context: Context;
  readonly #queue: TaskQueue;

  constructor(context: Context, queue: TaskQueue) {
    this.#context = context;
    this.#queue = queue;
  }

  /** A hop that may not be requested ends the look. Where it led is still worth knowing. */
  skipped(task: ViewTask, reason: SkipReason): Promise<void> {
    const hops = [...task.trail, { url: task.url, status: null }];
    return this.store(task, { hops, untested: task.trail.length === 0 ? reason : undefined });
  }

  /** Says whether the look has ended. If not, its next hop is on its way. */
  async fetched(task: ViewTask, fetchResult: FetchResult): Promise<boolean> {
    const { reply, redirect, status, challenged, facts, same } = fetchResult;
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
        this.#queue.pursue(next);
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
  async isTurnedAway({ subject, want: viewRequest }: ViewTask, facts: Facts | undefined): Promise<boolean> {
    const { page, content } = facts ?? {};
    if (!content || !page?.bare || typeof subject !== 'number') return false;
    // For people, a shell may be a script that sends them elsewhere.
    const robot = isRobot(viewRequest.audience);
    if (page.bare === 'shell' && !robot) return false;
    const visit = await this.#context.buffer.read('visits', subject);
    if (visit?.outcome !== 'answered' || visit.page?.bare || visit.redirect) return false;
    if (!visit.page && !(robot && page.bare === 'gate')) return false;
    return (
      !readsAsSpam([content.title, ...allText(content)].join('\n')) &&
      (page.bare === 'gate' || content.outside.length === 0)
    );
  }

  async store(task: ViewTask, result: Omit<ViewResult, 'at'>): Promise<void> {
    const { buffer, ports } = this.#context;
    const { subject, want: viewRequest } = task;
    const earlier = await (typeof subject === 'number'
      ? buffer.read('looks', subject)
      : buffer.read('probes', subject));
    const views = [...(earlier?.looks ?? []), { ...viewRequest, ...result, at: ports.clock.now() }];
    views.sort((a, b) => compareText(keyOf(a), keyOf(b)));
    if (typeof subject === 'number') buffer.put('looks', { id: subject, looks: views });
    else buffer.put('probes', { id: subject, looks: views });
    this.#queue.finish(task);
  }

  #mayFollow({ url, trail }: ViewTask, redirect: Onward): boolean {
    const { options, scope } = this.#context;
    if (redirect.malformed || !mayLeaveFor(url, this.#context)) return false;
    if (trail.length > MAX_HOPS || acts(new URL(url))) return false;
    return options.external === 'check' || scope.contains(url);
  }
}
