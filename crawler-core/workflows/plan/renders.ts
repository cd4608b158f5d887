/**
 * Chooses the pages to render. Pages are grouped by traits: their section, each script that they run, being empty, and
 * the audits' hints. One page is rendered for each trait, and more for each render that differed from the served page.
 * So a static site costs one render for each section and script, and a single-page app is rendered whole.
 */

import type { Plan, RenderAdvice } from '../../audits/audit.ts';
import type { Audience } from '../../model/report.ts';
import { robotAccess } from '../../model/robot-wall.ts';
import { exitOf, findView, VISITOR_RENDER } from '../../model/views.ts';
import { isTested, type PageRecord } from '../../profile/page-record.ts';
import { scriptedText } from '../../profile/scripted-text.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { type Subject, subjectOf } from '../../profile/subject.ts';
import { UrlSample } from '../../urls/sample.ts';
import { sectionOf } from '../../urls/shapes/section.ts';
import { addressOf, isGenerated } from '../../urls/shapes/tool-links.ts';
import { compareText } from '../../util/compare-text.ts';

const MORE_PER_DIFFERENCE = 5;
/** The most renders that one round adds for one trait. */
const MAX_RENDERS_PER_ROUND = 200;
/** Some sites give every page a script of its own. Past this many, a new script no longer earns a render. */
const MAX_SCRIPTS = 100;
/** Only the largest sections are a trait. The pages of the others are still sampled by their scripts. */
const MAX_SECTIONS = 12;
/** Only the rarest hints earn a render. A common one shows on the pages that are rendered anyway. */
const MAX_HINTS = 60;
/** A site of up to this many pages is rendered whole if an audit finds something in a render. */
const SMALL_SITE = 200;
/** How many pages of a trait are rendered before any has differed. Some pages that look empty really are. */
const FIRST_RENDERS: Record<Trait['kind'], number> = { script: 1, section: 1, empty: 3, hint: 1 };
/** Scripts go first, since their pages get the most audiences. */
const TRAIT_ORDER: Trait['kind'][] = ['script', 'section', 'empty', 'hint'];

interface Trait {
  kind: 'script' | 'section' | 'empty' | 'hint';
  pages: number;
  rendered: number;
  differing: number;
  candidates: UrlSample<Subject & { traits: Trait[] }>;
}

export class RenderPlanner {
  readonly #site: SiteProfile;
  readonly #plan: Plan;
  /** The audiences, other than a visitor, for which each script is run once. */
  readonly #audiences: Audience[];
  readonly #traits = new Map<string, Trait>();
  readonly #sections: Set<string>;
  readonly #unrendered: Subject[] = [];
  #scripts = 0;
  #rendersAll = false;

  constructor(site: SiteProfile, plan: Plan, audiences: Audience[]) {
    this.#site = site;
    this.#plan = plan;
    this.#sections = new Set([...site.sections.keys()].slice(0, MAX_SECTIONS));
    this.#audiences = audiences;
  }

  consider(record: PageRecord, advice: RenderAdvice[]): void {
    const { url, visit, views } = record;
    const { page, redirect, challenged, standIn } = visit;
    if (!page || challenged || standIn || (redirect && redirect.via !== 'script') || !this.#site.inScope(url)) return;
    const subject = subjectOf(record);
    // A move's list is all start URLs, and only where they lead matters.
    const isStart = visit.depth === 0 && this.#site.options.expect !== 'moved';
    const isEntry = (isStart || this.#site.retest.has(url)) && page.hasScripts;
    const requested = advice.flatMap(({ renderFor }) => (renderFor ? [renderFor] : []));
    if (isEntry) this.#render(subject, page.bare === 'gate' ? [] : this.#audiences);
    else if (requested.length > 0 || this.#needsRender(record)) this.#render(subject, requested.flat());

    // A site's tools have scripts of their own, and a search engine sees none of them.
    if (page.noindex && page.nofollow && !this.#site.state.tools?.isNoindexSite && isGenerated(addressOf(url))) return;

    const render = findView(views, VISITOR_RENDER);
    const [otherAudience = 'visitor'] = this.#audiences;
    // A page that was rendered for a visitor alone has not shown what a script does for others.
    const hasRunScripts = views.some((view) => view.rendered && view.audience === otherAudience);
    const differs = isTested(render) && (advice.some((each) => each.differs) || this.#changes(record));
    const traits = this.#traitsOf(record, new Set(advice.flatMap(({ hints = [] }) => hints)));
    for (const trait of traits) {
      if (isEntry || (trait.kind === 'script' ? hasRunScripts : render)) trait.rendered++;
      else trait.candidates.offer({ ...subject, traits });
      if (differs) trait.differing++;
      trait.pages++;
    }
    this.#rendersAll ||= advice.some((each) => each.differs === 'widely');
    if (!render && this.#site.state.counts.pages <= SMALL_SITE) this.#unrendered.push(subject);
  }

  /** Call this after every page has been considered. */
  pickSamples(): void {
    if (this.#rendersAll) for (const subject of this.#unrendered) this.#render(subject, []);
    const traits = [...this.#traits].sort(([a], [b]) => compareText(a, b)).map(([, trait]) => trait);
    const hints = traits.filter(({ kind }) => kind === 'hint').sort((a, b) => a.pages - b.pages);
    const common = new Set(hints.slice(MAX_HINTS).filter(({ differing }) => differing === 0));
    traits.sort((a, b) => TRAIT_ORDER.indexOf(a.kind) - TRAIT_ORDER.indexOf(b.kind));

    const picked = new Set<number>();
    // A page that is picked for one trait serves its others too.
    for (const trait of traits.filter((each) => !common.has(each))) {
      for (const candidate of trait.candidates.items) {
        if (trait.rendered >= FIRST_RENDERS[trait.kind] + MORE_PER_DIFFERENCE * trait.differing) break;
        if (picked.has(candidate.id)) continue;
        picked.add(candidate.id);
        // Only a script's first page gets the other audiences. Those that follow are rendered for what they add.
        this.#render(candidate, trait.kind === 'script' && trait.rendered === 0 ? this.#audiences : []);
        for (const each of candidate.traits) each.rendered++;
      }
    }
  }

  #render(subject: Subject, others: Audience[]): void {
    const { state } = this.#site;
    for (const audience of ['visitor' as const, ...others]) {
      if (audience === 'googlebot' && robotAccess(state, subject.url, audience) !== 'open') continue;
      this.#plan.view(subject, { audience, rendered: true, round: 0 });
    }
  }

  #needsRender({ url, visit: { page } }: PageRecord): boolean {
    if (this.#site.options.render === 'all' || this.#site.retest.has(url)) return true;
    return page?.hasScripts === true && (page.bare === 'shell' || url.includes('#'));
  }

  #changes({ url, visit, served, views }: PageRecord): boolean {
    const render = findView(views, VISITOR_RENDER);
    if (!render) return false;
    const leaves = visit.redirect !== undefined || exitOf(render) !== undefined;
    return (
      leaves || render.addsLinks === true || scriptedText(served, render, this.#site.templateOf(url)) !== undefined
    );
  }

  #traitsOf(record: PageRecord, hinted: Set<string>): Trait[] {
    const { url, visit, served } = record;
    const hints = [...hinted].flatMap((hint) => this.#trait('hint', hint) ?? []);
    if (!visit.page?.hasScripts) return hints;
    const scripts = visit.page?.digest?.scripts ?? [];
    const section = sectionOf(url);
    const isEmpty = served.content && this.#site.templateOf(url).isEmpty(served.content);
    return [
      ...hints,
      ...scripts.map((script) => this.#trait('script', script)),
      this.#sections.has(section) ? this.#trait('section', section) : undefined,
      isEmpty
        ? this.#trait('empty', scripts.filter((script) => this.#traits.has(`script ${script}`)).join())
        : undefined,
    ].filter((trait) => trait !== undefined);
  }

  #trait(kind: Trait['kind'], name: string): Trait | undefined {
    const key = `${kind} ${name}`;
    if (!this.#traits.has(key) && (kind !== 'script' || this.#scripts++ < MAX_SCRIPTS)) {
      this.#traits.set(key, {
        kind,
        pages: 0,
        rendered: 0,
        differing: 0,
        candidates: new UrlSample(MAX_RENDERS_PER_ROUND),
      });
    }
    return this.#traits.get(key);
  }
}
