/**
 * Chooses the pages to render. Each page has traits: its section, each script that it runs, being empty, and its
 * hints of hidden text. Every trait gets one render, and more for each render that turned out to differ from what was served. So a quiet site
 * costs a render for each section and script, and an app is rendered whole.
 */
import { exitOf } from '../audits/cloaking/difference.ts';
import type { Trial } from '../audits/cloaking/trial.ts';
import { hiddenPassagesOf } from '../audits/hidden-text/index.ts';
import { scriptedText } from '../audits/js-only-content.ts';
import { matchProbes } from '../audits/soft-404/probing.ts';
import { robotAccess } from '../crawl/robot-wall.ts';
import { findLook, VISITOR_RENDER, type Want } from '../looks.ts';
import { type Dossier, isTested } from '../profile/dossier.ts';
import type { SiteProfile } from '../profile/site.ts';
import type { Audience } from '../report/types.ts';
import { Lowest } from '../similarity/lowest.ts';
import { sectionOf } from '../urls/section.ts';
import { hintsOf } from './hints.ts';
import { type Plan, type Subject, subjectOf } from './plan.ts';

const MORE_PER_DIFFERENCE = 5;
/** The most renders that one round adds for one trait. */
const CANDIDATES = 200;
/** Some sites give every page a script of its own. Past this many, a new script no longer earns a render. */
const MAX_SCRIPTS = 100;
/** The largest are sampled. What the others run is covered by their scripts. */
const MAX_SECTIONS = 12;
/** The rarest hints earn a render. What is on many pages is seen on those that are rendered anyway. */
const MAX_HINTS = 60;
/** A site of no more pages is rendered whole once one of them hides text. */
const SMALL_SITE = 200;
/** Renders before any has differed. Of pages that look empty, some are honestly so. */
const AT_FIRST: Record<Trait['kind'], number> = { script: 1, section: 1, empty: 3, hint: 1 };
/** A script may wait for one of these before it acts. */
const LURES: Record<Trait['kind'], Audience[]> = {
  script: ['search', 'phone', 'googlebot'],
  section: [],
  empty: [],
  hint: [],
};

interface Trait {
  kind: 'script' | 'section' | 'empty' | 'hint';
  pages: number;
  rendered: number;
  differing: number;
  candidates: Lowest<Subject & { traits: Trait[] }>;
}

export class RenderPlanner {
  readonly #site: SiteProfile;
  readonly #plan: Plan;
  /** Who sees every page. */
  readonly #everywhere: Audience[] | undefined;
  readonly #lackAnchors: Set<number>;
  readonly #traits = new Map<string, Trait>();
  readonly #sections: Set<string>;
  readonly #unrendered: Subject[] = [];
  #scripts = 0;
  #hidesText = false;

  constructor(site: SiteProfile, plan: Plan, telltales: Want[], lackAnchors: Set<number>) {
    this.#site = site;
    this.#plan = plan;
    this.#sections = new Set([...site.sections.keys()].slice(0, MAX_SECTIONS));
    // Renders are dear, so on a site that cloaks each page gets only the audiences that scripts were seen to single out.
    const singledOut = telltales.flatMap(({ audience, rendered }) => (rendered ? audience : []));
    this.#everywhere = site.options.views === 'all' ? LURES.script : telltales.length > 0 ? singledOut : undefined;
    this.#lackAnchors = lackAnchors;
  }

  consider(dossier: Dossier, trials: Trial[]): void {
    const { url, visit, looks } = dossier;
    const { kinds, inScope } = this.#site;
    const { page, redirect } = visit;
    if (!page || visit.challenged || visit.standIn || (redirect && redirect.via !== 'script') || !inScope(url)) return;
    const subject = subjectOf(dossier);
    const render = findLook(looks, VISITOR_RENDER);

    const isEntry = (visit.depth === 0 || this.#site.retest.has(url)) && page.hasScripts;
    const wasLured = looks.some((look) => look.rendered && look.audience === 'search');
    if (page.bare === 'gate' && isEntry) this.#render(subject, []);
    // Again for a lured page, since its robot's view had to wait until the host was known to serve robots.
    else if (isEntry || (wasLured && !this.#everywhere)) this.#render(subject, LURES.script);
    else if (this.#everywhere && page.hasScripts && trials.length === 0) this.#render(subject, this.#everywhere);
    else if (!render && this.#needsRender(dossier)) this.#render(subject, []);

    const traits = this.#traitsOf(dossier);
    const hides = kinds.includes('hidden-text') && hiddenPassagesOf(dossier).length > 0;
    const differs = isTested(render) && (hides || trials.some(({ other }) => other.rendered) || this.#changes(dossier));
    for (const trait of traits) {
      // A page that was rendered for a visitor alone has not shown what a script does for others.
      if (isEntry || (trait.kind === 'script' && kinds.includes('cloaking') ? wasLured : render)) trait.rendered++;
      else trait.candidates.offer({ ...subject, traits });
      if (differs) trait.differing++;
      trait.pages++;
    }
    this.#hidesText ||= hides;
    if (!render && this.#site.state.counts.pages <= SMALL_SITE) this.#unrendered.push(subject);
  }

  /** After every page has been considered. */
  pickSamples(): void {
    if (this.#hidesText) for (const subject of this.#unrendered) this.#render(subject, []);
    const hints = [...this.#traits].filter(([, { kind }]) => kind === 'hint');
    hints.sort(([a, x], [b, y]) => x.pages - y.pages || (a < b ? -1 : 1));
    for (const [key, { differing }] of hints.slice(MAX_HINTS)) if (differing === 0) this.#traits.delete(key);

    const picked = new Set<number>();
    // Scripts first, since their pages get the most audiences; a page picked for one trait serves its others too.
    const kinds = Object.keys(LURES);
    for (const [, trait] of [...this.#traits].sort(
      ([a, x], [b, y]) => kinds.indexOf(x.kind) - kinds.indexOf(y.kind) || (a < b ? -1 : 1),
    )) {
      for (const candidate of trait.candidates.items) {
        if (trait.rendered >= AT_FIRST[trait.kind] + MORE_PER_DIFFERENCE * trait.differing) break;
        if (picked.has(candidate.id)) continue;
        picked.add(candidate.id);
        // Only a trait's first page is also lured. Those that follow are rendered for what they add.
        this.#render(candidate, trait.rendered === 0 ? LURES[trait.kind] : []);
        for (const each of candidate.traits) each.rendered++;
      }
    }
  }

  #render(subject: Subject, lures: Audience[]): void {
    const { kinds, state } = this.#site;
    for (const audience of ['visitor' as const, ...(kinds.includes('cloaking') ? lures : [])]) {
      if (audience === 'googlebot' && robotAccess(state, subject.url, audience) !== 'open') continue;
      this.#plan.look(subject, { audience, rendered: true, round: 0 });
    }
  }

  #needsRender(dossier: Dossier): boolean {
    if (this.#site.options.render === 'all' || this.#site.retest.has(dossier.url)) return true;
    if (!dossier.visit.page?.hasScripts) return false;
    if (dossier.visit.page.bare === 'shell' || dossier.url.includes('#') || this.#lackAnchors.has(dossier.id))
      return true;
    const template = this.#site.templateOf(dossier.url);
    if (!dossier.served.content || !template.isEmpty(dossier.served.content)) return false;
    // A robot that is served more than people may just be getting the page prerendered.
    return (
      dossier.looks.some(({ content }) => content && !template.isEmpty(content)) ||
      matchProbes(dossier, this.#site) !== undefined
    );
  }

  #changes({ url, visit, served, looks }: Dossier): boolean {
    const render = findLook(looks, VISITOR_RENDER);
    if (!render) return false;
    const leaves = visit.redirect !== undefined || exitOf(render) !== undefined;
    return (
      leaves || render.addsLinks === true || scriptedText(served, render, this.#site.templateOf(url)) !== undefined
    );
  }

  #traitsOf(dossier: Dossier): Trait[] {
    const { url, visit, served } = dossier;
    const hints = hintsOf(dossier, this.#site).flatMap((hint) => this.#trait('hint', hint) ?? []);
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
      this.#traits.set(key, { kind, pages: 0, rendered: 0, differing: 0, candidates: new Lowest(CANDIDATES) });
    }
    return this.#traits.get(key);
  }
}
