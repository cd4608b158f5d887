/** Finds out whether a URL family is endless: from its URLs alone, or by trap probes, which request invented URLs. */
import type { Content } from '../../model/facts.ts';
import type { TrapProbe } from '../../model/task.ts';
import type { Suspect, TrapSign } from '../../model/trap-state.ts';
import { acts } from '../../urls/actions/index.ts';
import { choicesOf, type FamilyForm, repeatsFolder, type UrlFamily, yearIn } from '../../urls/shapes/family.ts';
import type { Context } from '../context.ts';
import type { TaskQueue } from '../frontier/task-queue.ts';
import { inventNext, leadsFurther } from './invent.ts';
import type { NoveltyMemory } from './memory.ts';
import { findNewText, ownTitleOf } from './novelty.ts';

/** Pages that lack novelty or lead to more of the family, before each pair of probes is sent. */
const PAGES_BEFORE_PROBE = { first: 20, growthFactor: 4 };
const MIN_FACET_PAGES_WITHOUT_NOVELTY = 20;
/** Page counts that mark a family as endless without a probe. A branching page links to several unseen URLs of it. */
const ENDLESS_AFTER = { branchingWithoutNovelty: 1000, branching: 5000, depth: 6, withoutNovelty: 10_000 };
/** Nobody plans further ahead. */
const FAR_FUTURE_YEARS = 10;
/** With fewer, `/compare/a/b` and `/compare/b/a` would count as filters in two orders. */
const MIN_FILTER_CHOICES = 4;

const SIGNS: Record<FamilyForm, TrapSign> = {
  dated: 'calendar',
  numbered: 'paging',
  random: 'session-id',
  combined: 'facets',
  named: 'maze',
};

/** A page of a family, and its links to URLs of that family which the crawl has not seen. */
export interface FamilyPage {
  url: string;
  content: Content;
  unseen: string[];
}

export class TrapProber {
  readonly #context: Context;
  readonly #queue: TaskQueue;
  readonly #memory: NoveltyMemory;
  /** By template, the title of the first probe's page, if its links led further. */
  readonly #firstTitles = new Map<string, string>();

  constructor(context: Context, queue: TaskQueue, memory: NoveltyMemory) {
    this.#context = context;
    this.#queue = queue;
    this.#memory = memory;
  }

  /** A crawl that only checks links stops at repeated text, but not at generated text. */
  get #detectsGeneratedText(): boolean {
    return this.#context.options.checks === 'all';
  }

  consider(suspect: Suspect, family: UrlFamily, page: FamilyPage & { depth: number; lacksNovelty: boolean }): void {
    const [next] = page.unseen;
    if (!next || suspect.invents) return;
    const { barren, growth, spread } = suspect;
    if (page.lacksNovelty) suspect.endless ??= this.#endlessSignOf(page, family, barren);
    if (barren >= ENDLESS_AFTER.withoutNovelty || Math.min(barren, spread) >= ENDLESS_AFTER.branchingWithoutNovelty) {
      suspect.endless ??= SIGNS[family.form];
    }
    if (this.#detectsGeneratedText && spread >= ENDLESS_AFTER.branching && page.depth >= ENDLESS_AFTER.depth) {
      suspect.endless ??= 'maze';
      suspect.invents = true;
    }

    const pages = Math.max(suspect.endless ? 0 : barren, this.#detectsGeneratedText && !suspect.stopped ? growth : 0);
    if (pages < PAGES_BEFORE_PROBE.first * PAGES_BEFORE_PROBE.growthFactor ** suspect.trials) return;
    this.#queueProbes(suspect, family, page, next);
  }

  #queueProbes(suspect: Suspect, family: UrlFamily, page: FamilyPage, next: string): void {
    this.#firstTitles.delete(family.template);
    const probe = { ...family, title: ownTitleOf(page.url, page.content) };
    for (const round of [2 * suspect.trials, 2 * suspect.trials + 1]) {
      const url = inventNext(page.url, next, family.form, round);
      if (url === next || !URL.canParse(url) || !this.#context.scope.contains(url) || acts(new URL(url))) continue;
      const view = { subject: `trap ${family.template}`, want: { audience: 'visitor' as const, round }, trial: probe };
      this.#queue.add({ ...view, kind: 'look', url, trail: [], cookies: [], hops: 0, priority: 0 });
    }
    suspect.trials++;
  }

  /** Weighs the page that a probe returned. */
  conclude(suspect: Suspect, { template, form, title }: TrapProbe, { url, content, unseen }: FamilyPage): void {
    // A list that answers every number with its last page gives both invented URLs the same links.
    if (!leadsFurther(url, unseen.filter(this.#memory.of(`probe ${template}`)), form)) return;
    const { prose } = findNewText(url, content, template, this.#memory);
    const first = this.#firstTitles.get(template);
    const second = ownTitleOf(url, content);
    this.#firstTitles.set(template, second);
    // A calendar is asked for the future and the past, and one endless direction is enough.
    if (first === undefined && form !== 'dated') return;

    // A quote of the day is short beside a real page. An error page that suggests other articles each time keeps one
    // title, which real pages do not have.
    const isGenerated = first !== undefined && (first !== second || second === title);
    if (this.#detectsGeneratedText && isGenerated && prose > suspect.fresh / 2) suspect.invents = true;
    const sign = suspect.invents && form === 'numbered' ? 'maze' : SIGNS[form];
    suspect.endless ??= template.startsWith('*.') ? 'subdomains' : sign;
    suspect.probe = url;
  }

  /** Some pages without novelty show by their URL or title alone that their family is endless. */
  #endlessSignOf(
    { url, content, unseen }: FamilyPage,
    { form, template }: UrlFamily,
    barren: number,
  ): TrapSign | undefined {
    if (form === 'combined')
      return unseen.length > 1 && barren >= MIN_FACET_PAGES_WITHOUT_NOVELTY ? 'facets' : undefined;
    if (form === 'random') return this.#memory.of(`titles ${template}`)(content.title) ? undefined : 'session-id';
    if (form === 'dated') {
      const thisYear = new Date(this.#context.state.startedAt).getUTCFullYear();
      return (yearIn(url)?.year ?? 0) > thisYear + FAR_FUTURE_YEARS ? 'calendar' : undefined;
    }
    if (repeatsFolder(url)) return 'repeating-path';
    const choices = choicesOf(url);
    if (choices.length < MIN_FILTER_CHOICES || new Set(choices).size < choices.length) return undefined;
    const isNewOrder = this.#memory.of(`orders ${template}`)(choices.join());
    const isNewSet = this.#memory.of(`sets ${template}`)(choices.sort().join());
    return isNewOrder && !isNewSet ? 'facets' : undefined;
  }
}
