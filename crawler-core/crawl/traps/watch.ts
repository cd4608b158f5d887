/**
 * Stops a URL family that keeps growing and has no novelty.
 * - A link is skipped only if every page that holds it lacks novelty. Start URLs and pages in sitemaps never are.
 * - Lack of novelty alone stops nothing, as copies and bare catalogues lack it too. The family must also be endless.
 * Calls that change anything must not overlap.
 */
import type { Content, Extras } from '../../model/facts.ts';
import { isSuccess } from '../../model/head.ts';
import { type Link, linksOf, type PackedLinks } from '../../model/packed-links.ts';
import type { Task, ViewTask, VisitTask } from '../../model/task.ts';
import { Families } from '../../model/trap-families.ts';
import { type LowNovelty, type Suspect, suspectOf, type TrapState } from '../../model/trap-state.ts';
import { acts } from '../../urls/actions/index.ts';
import { choicesOf, type FamilyForm, repeatsFolder, type UrlFamily } from '../../urls/shapes/family.ts';
import { tokensOf } from '../../urls/shapes/session-ids.ts';
import { isWebUrl } from '../../urls/web-url.ts';
import { fnv } from '../../util/hash.ts';
import type { Context } from '../context.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';
import type { TaskQueue } from '../frontier/task-queue.ts';
import { NoveltyMemory } from './memory.ts';
import { findNewText, hasNewLinks } from './novelty.ts';
import { type FamilyPage, TrapProber } from './prober.ts';
import { weighTokens } from './sessions.ts';

/** Pages without novelty that an endless family may have before it is stopped. A calendar may be empty for years. */
const MAX_WITHOUT_NOVELTY: Record<FamilyForm, number> = {
  dated: 100,
  numbered: 40,
  random: 40,
  combined: 100,
  named: 60,
};
/**
 * A page with novelty takes this many off the count of pages without. In dated and numbered families it resets the
 * count.
 */
const NOVEL_PAGE_CREDIT = 10;
/** After a resume, this many pages of a family look new only because its text was forgotten. */
const WARM_UP_PAGES = 12;
/** Where no audit needs text, it is parsed for a family's first few pages and a sample, until one lacks novelty. */
const SAMPLED = { first: 4, oneIn: 32 };
/** After this many pages in a row with novelty, a family is sampled even where every page's text is at hand. */
const NOVEL_RUN = 100;
const MAX_SAMPLES = 5;

export interface PageNovelty {
  brought?: LowNovelty;
  /** The page's low novelty, if it counts against following this link. */
  noveltyFor(link: Link): LowNovelty | undefined;
}

export class TrapWatch {
  readonly #context: Context;
  readonly #state: TrapState;
  readonly #families: Families;
  readonly #memory = new NoveltyMemory();
  readonly #prober: TrapProber;
  readonly #warmingUp: Map<string, number>;
  readonly #novelRuns = new WeakMap<Suspect, number>();

  constructor(context: Context, queue: TaskQueue) {
    this.#context = context;
    this.#state = context.state.traps;
    this.#families = new Families(this.#state, context.scope);
    this.#prober = new TrapProber(context, queue, this.#memory);
    this.#warmingUp = new Map(Object.keys(this.#state.suspects).map((template) => [template, WARM_UP_PAGES]));
  }

  /** What to parse from the task's body. Its text may be needed here, even if no audit will read it. */
  extrasFor(task: Task): Extras {
    const { extras } = this.#context;
    return extras.withContent || !this.#needsText(task) ? extras : { ...extras, withContent: true };
  }

  #needsText(task: Task): boolean {
    const { url } = task;
    if (task.kind === 'look') return task.trial !== undefined;
    if (task.kind !== 'visit' || task.asset || !this.#context.scope.contains(url)) return false;
    if ((fnv(url) >>> 8) % SAMPLED.oneIn === 0) return true;
    const { template } = this.#families.of(url);
    // A table of contents without novelty may lead to a whole book, which neither grows nor repeats itself.
    if (task.lead && !isUnsuspected(this.#state.suspects[template])) return true;
    const isUnused = this.#memory.of(`places ${template}`);
    if (Array.from({ length: SAMPLED.first }, (_, place) => `${place}`).some(isUnused)) return true;
    return [template, ...tokensOf(url).map(({ slot }) => slot)].some((key) => this.#state.suspects[key]?.barren);
  }

  /** Measures a page's novelty before its links are admitted. Call `WriteBuffer.recall` on the links first. */
  weighPage(page: VisitTask, content: Content | undefined, links: PackedLinks): PageNovelty {
    const { url } = page;
    const family = this.#families.of(url, true);
    const { brought, hasOnlyNewLabels } =
      content && this.#isWorthWeighing(page, family, links)
        ? this.#weigh(page, family, content, linksOf(links).filter(this.#isInScope))
        : {};
    const isFiltered = page.lead === 'nothing' && this.#state.suspects[family.template]?.endless === 'facets';
    return {
      brought: isFiltered || hasOnlyNewLabels ? 'nothing' : brought,
      noveltyFor: (link) => {
        const seen = this.#context.buffer.seen(link.url);
        // Most links are to URLs that a real page has led to already.
        if ((seen?.asked.includes('visit') && !seen.lead) || !this.#isInScope(link)) return undefined;
        if (brought === 'nothing') return brought;
        const target = this.#families.of(link.url);
        if (this.#recombines(url, family, link.url, target)) return 'nothing';
        return target.template === family.template ? brought : undefined;
      },
    };
  }

  /** Whether a URL lies in a trap, given the novelty of the page that links to it. If so, it is counted as skipped. */
  refuses(url: string, lead: LowNovelty | undefined, isFirstTime = true): boolean {
    const trap = lead && this.#trapOf(url, lead);
    if (trap && isFirstTime) countSkipped(trap, url);
    return Boolean(trap);
  }

  /** A cheap first test, which spares most tasks the call to `refusesTask`. */
  mayRefuse({ url, lead, start, asset }: VisitTask): boolean {
    if (start || asset) return false;
    return (lead !== undefined && this.#trapOf(url, lead) !== undefined) || this.#families.sessionIn(url) !== undefined;
  }

  /** A task may have been queued before its trap was known. Each page behind a session id is requested under one id. */
  async refusesTask({ url, urlId }: VisitTask): Promise<boolean> {
    const { buffer } = this.#context;
    const session = this.#families.sessionIn(url);
    await buffer.recall(session ? [url, session.rest] : [url]);
    const seen = buffer.seen(url);
    if (seen && this.refuses(url, seen.lead)) {
      // A real page may yet link to it.
      buffer.see({ id: url, urlId, asked: seen.asked.filter((kind) => kind !== 'visit') });
      return true;
    }
    if (!session) return false;
    const first = buffer.seen(session.rest);
    if (!first) buffer.see({ id: session.rest, urlId, asked: [] });
    if (!first || first.urlId === urlId) return false;
    countSkipped(suspectOf(this.#state, session.slot), url);
    return true;
  }

  /** Takes the response to a trap probe. A redirect leads to some other page, and tells nothing. */
  async onProbeAnswer({ trial: probe, url, trail }: ViewTask, { status, redirect, facts }: FetchResult): Promise<void> {
    const suspect = probe && this.#state.suspects[probe.template];
    if (!suspect || redirect || trail.length > 0 || !isSuccess(status ?? 0) || !facts?.content) return;
    const links = linksOf(facts.links).filter((link) => this.#isInScope(link) && link.url !== url);
    await this.#context.buffer.recall(links.map((link) => link.url));
    this.#prober.conclude(suspect, probe, { url, content: facts.content, unseen: this.#unseenIn(probe, links) });
  }

  /** Where every page's text is at hand, most pages still lead nowhere new, and a sample of those is enough. */
  #isWorthWeighing(page: VisitTask, { template }: UrlFamily, { urls }: PackedLinks): boolean {
    const { extras, buffer, scope } = this.#context;
    const isUnseen = (url: string): boolean => isWebUrl(url) && scope.contains(url) && !buffer.seen(url);
    if (!extras.withContent || this.#needsText(page)) return true;
    const suspect = this.#state.suspects[template];
    const isProven = suspect && isUnsuspected(suspect) && (this.#novelRuns.get(suspect) ?? 0) >= NOVEL_RUN;
    return !isProven && urls.some(isUnseen);
  }

  readonly #isInScope = ({ url, malformed }: Link): boolean =>
    !malformed && isWebUrl(url) && this.#context.scope.contains(url);

  #unseenIn({ template }: UrlFamily, links: Link[], limit = Number.POSITIVE_INFINITY): string[] {
    const unseen = new Set<string>();
    for (const { url, role, text } of links) {
      if (unseen.size === limit) break;
      if (role !== 'page' || this.#context.buffer.seen(url) || this.#families.of(url).template !== template) continue;
      // Invented URLs are made from these.
      if (!acts(new URL(url), text)) unseen.add(url);
    }
    return [...unseen];
  }

  #weigh(
    { url, depth }: VisitTask,
    family: UrlFamily,
    content: Content,
    links: Link[],
  ): { brought?: LowNovelty; hasOnlyNewLabels?: boolean } {
    const { template } = family;
    // Two are enough to tell a chain from a tree.
    const unseen = this.#unseenIn(family, links, 2);
    const { isNew, prose } = findNewText(url, content, template, this.#memory);
    // A box of changing suggestions would keep an empty calendar new. An event's name still counts as new text.
    const leads = family.form === 'dated' ? links.filter((link) => !this.#context.buffer.seen(link.url)) : links;
    const hasNovelLinks = hasNewLinks(url, leads, family, this.#families, this.#memory);
    const linkUrls = links.map((link) => link.url);
    weighTokens({ url, title: content.title, hasNewText: isNew, links: linkUrls }, this.#state, this.#memory);

    const known = this.#state.suspects[template];
    const lacksNovelty = !hasNovelLinks && (!isNew || known?.invents === true);
    const suspect = lacksNovelty || unseen.length > 0 ? suspectOf(this.#state, template) : known;
    if (suspect) {
      const page = { url, content, unseen, depth, lacksNovelty, prose };
      this.#count(suspect, family, page);
      this.#prober.consider(suspect, family, page);
      if (lacksNovelty && suspect.endless === 'calendar') this.#extendCalendar(suspect.partOf ?? template, leads);
    }
    if (lacksNovelty) return { brought: 'nothing' };
    // The first page to say “Nothing is planned” has its links followed, but belongs to the trap like the next.
    return !hasNovelLinks && unseen.length > 0 ? { brought: 'text', hasOnlyNewLabels: prose === 0 } : {};
  }

  /** The days of endless months are endless too, though no day links to the next and so no probe can show it. */
  #extendCalendar(calendar: string, unseen: Link[]): void {
    for (const { url, role } of unseen) {
      const { template, form } = this.#families.of(url);
      if (role !== 'page' || form !== 'dated') continue;
      const part = suspectOf(this.#state, template);
      if (part.endless) continue;
      part.endless = 'calendar';
      part.partOf = calendar;
    }
  }

  #count(
    suspect: Suspect,
    { template, form }: UrlFamily,
    page: FamilyPage & { lacksNovelty: boolean; prose: number },
  ): void {
    suspect.growth = Math.max(0, suspect.growth + (page.unseen.length > 0 ? 1 : -2));
    suspect.spread = page.unseen.length > 1 ? suspect.spread + 1 : 0;
    if (page.prose > 0) suspect.fresh = Math.round((suspect.fresh + page.prose) / 2);
    const warmUp = this.#warmingUp.get(template) ?? 0;
    if (warmUp > 0) this.#warmingUp.set(template, warmUp - 1);
    this.#novelRuns.set(suspect, page.lacksNovelty ? 0 : (this.#novelRuns.get(suspect) ?? 0) + 1);
    if (page.lacksNovelty) {
      suspect.barren++;
      suspect.stale++;
      // Later pages may be real ones that share the trap's form.
      if (!suspect.stopped) suspect.example = page.url;
    } else if (warmUp === 0 && !suspect.stopped) {
      suspect.barren = form === 'dated' || form === 'numbered' ? 0 : Math.max(0, suspect.barren - NOVEL_PAGE_CREDIT);
    }
  }

  /** Whether a link only recombines known filters. Such a link has no novelty, even if its page shows a new item. */
  #recombines(page: string, family: UrlFamily, link: string, { template, form }: UrlFamily): boolean {
    const isFilter = form === 'combined' || this.#state.suspects[template]?.endless === 'facets';
    const isFromFilter = page.includes('?')
      ? page.split('?', 1)[0] === link.split('?', 1)[0]
      : family.template === template;
    if (!isFilter || !isFromFilter) return false;
    const choices = choicesOf(link);
    const hasNewChoice = choices.filter(this.#memory.of(`choices ${template}`)).length > 0;
    return !hasNewChoice && choices.join() !== choicesOf(page).join();
  }

  #trapOf(url: string, lead: LowNovelty): Suspect | undefined {
    const { template, form } = this.#families.of(url);
    const suspect = this.#state.suspects[template];
    if (!suspect?.endless || suspect.barren < MAX_WITHOUT_NOVELTY[form]) return undefined;
    return lead === 'nothing' || suspect.invents ? suspect : undefined;
  }
}

const isUnsuspected = (suspect: Suspect | undefined): boolean =>
  suspect !== undefined && !suspect.endless && suspect.barren === 0 && suspect.growth === 0;

function countSkipped(trap: Suspect, url: string): void {
  const sign = trap.endless ?? 'maze';
  const isRepeating = sign === 'maze' && !trap.invents && repeatsFolder(url);
  trap.stopped ??= { sign: isRepeating ? 'repeating-path' : sign, skipped: 0, samples: [] };
  if (trap.stopped.skipped++ < MAX_SAMPLES) trap.stopped.samples.push(url);
}
