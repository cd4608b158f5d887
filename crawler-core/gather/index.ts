import { mayCloak } from '../audits/cloaking/index.ts';
import { provenOf, trialsOf } from '../audits/cloaking/trial.ts';
import type { Admission } from '../crawl/admission.ts';
import type { Agenda } from '../crawl/agenda.ts';
import type { Context } from '../crawl/context.ts';
import { robotAccess } from '../crawl/robot-wall.ts';
import { seriesOf, type Want } from '../looks.ts';
import { scanDossiers } from '../profile/dossier.ts';
import { loadProfile } from '../profile/site.ts';
import { kindsOf } from '../report/kinds.ts';
import type { Kind } from '../report/types.ts';
import { hostOf, originOf } from '../urls/web-url.ts';
import { pagesLackingAnchors } from './anchors.ts';
import { askPastCookieGates } from './cookie-gates.ts';
import { confirmDeadLinks } from './dead-links.ts';
import { admitShortcuts } from './depth.ts';
import { Plan } from './plan.ts';
import { planOutsideProbe, planSectionProbes } from './probes.ts';
import { RenderPlanner } from './renders.ts';
import { markStandIns } from './stand-ins.ts';
import { ViewPlanner } from './views.ts';

/** Adds the extra requests that the audits need. It is asked whenever the frontier is empty, until it adds none. */
export class Gatherer {
  readonly #context: Context;
  readonly #agenda: Agenda;
  readonly #admission: Admission;
  /** Once one page cloaks, every page is seen as every audience. These are the views that showed it so far. */
  readonly #telltales = new Map<string, Want>();
  readonly #kinds: Kind[];
  /** How many URLs had been checked when their answers were last gone through. */
  #reviewed = -1;
  #anchors = { checked: -1, lacking: new Set<number>() };

  constructor(context: Context, agenda: Agenda, admission: Admission) {
    this.#context = context;
    this.#agenda = agenda;
    this.#admission = admission;
    this.#kinds = kindsOf(context.options);
  }

  /** The store must hold every change. */
  async gather(): Promise<void> {
    const { state, options, ports } = this.#context;
    const before = state.nextTaskId;
    if (state.rendersAreStale) await ports.store.clear('looks');
    state.rendersAreStale = false;
    await askPastCookieGates(this.#context, this.#agenda);
    await admitShortcuts(this.#context, this.#admission);
    if (state.nextTaskId === before && options.mode === 'crawl') await this.#reviewAnswers();
    if (state.nextTaskId > before || (options.checks === 'links' && !state.browser)) return;
    const known = this.#telltales.size;
    await this.#planLooks();
    if (state.nextTaskId === before && this.#telltales.size > known) await this.#planLooks();
  }

  async #reviewAnswers(): Promise<void> {
    const { counts } = this.#context.state;
    if (counts.checked === this.#reviewed) return;
    await markStandIns(this.#context);
    if (this.#kinds.includes('broken-link')) await confirmDeadLinks(this.#context, this.#agenda);
    this.#reviewed = counts.checked;
  }

  async #planLooks(): Promise<void> {
    const { ports, options, state, scope } = this.#context;
    const site = await loadProfile(ports.store, options, state, scope);
    const plan = new Plan(this.#agenda, site);
    const probes = this.#kinds.includes('soft-404');
    const compares = this.#kinds.includes('cloaking') || this.#kinds.includes('not-gone');
    const views = compares ? new ViewPlanner(site, plan, this.#telltales.size > 0) : undefined;
    const renders = state.browser
      ? new RenderPlanner(site, plan, [...this.#telltales.values()], await this.#lackingAnchors())
      : undefined;

    if (probes) planSectionProbes(site, plan);
    const origins = new Set<string>();
    for await (const dossier of scanDossiers(ports.store)) {
      const trials = compares && mayCloak(dossier, site) ? trialsOf(dossier, site.templateOf(dossier.url)) : [];
      const telltale = provenOf(trials)?.other;
      if (telltale) this.#telltales.set(seriesOf(telltale), telltale);
      if (probes) planOutsideProbe(dossier, site, plan);
      views?.consider(dossier, trials);
      renders?.consider(dossier, trials);
      if (dossier.visit.page && scope.contains(dossier.url)) origins.add(originOf(dossier.url));
    }
    renders?.pickSamples();
    if (compares && options.mode === 'crawl') for (const origin of origins) await this.#readSitemapsAsRobot(origin);
  }

  async #lackingAnchors(): Promise<Set<number>> {
    const { checked } = this.#context.state.counts;
    if (this.#kinds.includes('broken-fragment') && checked !== this.#anchors.checked)
      this.#anchors = { checked, lacking: await pagesLackingAnchors(this.#context.ports.store) };
    return this.#anchors.lacking;
  }

  async #readSitemapsAsRobot(origin: string): Promise<void> {
    const urls = [`${origin}/robots.txt`, `${origin}/sitemap.xml`];
    if (robotAccess(this.#context.state, `${origin}/`, 'googlebot') !== 'open') return;
    await this.#context.journal.recall(urls);
    for (const url of urls)
      this.#admission.sitemap({ url }, { holds: hostOf(url), hops: 0, nesting: 0, asRobot: true });
  }
}
