/**
 * Chooses the pages to render. Each page has traits: its section, each script that it runs, being empty, and its
 * hints of hidden text. Every trait gets one render, and more for each render that turned out to differ from what was served. So a quiet site
 * costs a render for each section and script, and an app is rendered whole.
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

const MORE_PER_DIFFERENCE = 5;
/** The most renders that one round adds for one trait. */
const CANDIDATES = 200;
/** Some sites give every page a script of its own. Past this many, a new script no longer earns a render. */
const MAX_SCRIPTS = 100;
/** The largest are sampled. What the others run is covered by their scripts. */
const MAX_SECTIONS = 12;
/** The rarest hints earn a render. What is on many pages is seen on those that are rendered anyway. */
const MAX_HINTS = 60;
/** A site of no more pages is rendered whole once an audit asks for that. */
const SMALL_SITE = 200;
/** Renders before any has differed. Of pages that look empty, some are honestly so. */
const AT_FIRST: Record<Trait['kind'], number> = { script: 1, section: 1, empty: 3, hint: 1 };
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
  /** Beside a visitor, those for whom each script is run once. */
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
    const { page, redirect } = visit;
    if (
      !page ||
      visit.challenged ||
      visit.standIn ||
      (redirect && redirect.via !== 'script') ||
      !this.#site.inScope(url)
    )
      return;
    const subject = subjectOf(record);
    const isEntry = (visit.depth === 0 || this.#site.retest.has(url)) && page.hasScripts;
    if (isEntry) this.#render(subject, page.bare === 'gate' ? [] : this.#audiences);
    else if (advice.some(({ renderFor }) => renderFor) || this.#needsRender(record))
      this.#render(
        subject,
        advice.flatMap(({ renderFor = [] }) => renderFor),
      );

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

  /** After every page has been considered. */
  pickSamples(): void {
    if (this.#rendersAll) for (const subject of this.#unrendered) this.#render(subject, []);
    const hints = [...this.#traits].filter(([, { kind }]) => kind === 'hint');
    hints.sort(([a, x], [b, y]) => x.pages - y.pages || (a < b ? -1 : 1));
    for (const [key, { differing }] of hints.slice(MAX_HINTS)) if (differing === 0) this.#traits.delete(key);

    const picked = new Set<number>();
    // A page that is picked for one trait serves its others too.
    for (const [, trait] of [...this.#traits].sort(
      ([a, x], [b, y]) => TRAIT_ORDER.indexOf(x.kind) - TRAIT_ORDER.indexOf(y.kind) || (a < b ? -1 : 1),
    )) {
      for (const candidate of trait.candidates.items) {
        if (trait.rendered >= AT_FIRST[trait.kind] + MORE_PER_DIFFERENCE * trait.differing) break;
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
      this.#traits.set(key, { kind, pages: 0, rendered: 0, differing: 0, candidates: new UrlSample(CANDIDATES) });
    }
    return this.#traits.get(key);
  }
}
