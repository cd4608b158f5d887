/** Asks for things that cannot exist, to learn what the site does then. */

import { findView, lastStatusOf, type StoredView, VISITOR_RENDER } from '../../model/views.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import { FIRST_FETCH, homeKeyOf, type SiteProfile } from '../../profile/site.ts';
import { saysMissing } from '../../text/phrases/missing.ts';
import { sizeOf } from '../../text/words.ts';
import { inventUrl, routeOf, sectionOf } from '../../urls/shapes/section.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { NotJudged, Plan, RenderAdvice } from '../audit.ts';
import { liesUnder, strays } from './addresses.ts';
import { isSoft, matchProbes, rootSectionOf } from './probing.ts';
import { answersWithPage, signWithoutProbe } from './signs.ts';

/** In words. A probe that was served more than this has its message without scripts. */
const MOST_UNDRAWN = 12;

function mayBeDrawnByScript({ content }: StoredView, url: string, site: SiteProfile): boolean {
  const template = site.templateOf(url);
  return content?.hasScripts === true && (template.isEmpty(content) || sizeOf(template.prose(content)) <= MOST_UNDRAWN);
}

/** One request settles a section with an honest 404. A second shows how much a soft one varies. */
function probeSection(section: string, like: string, site: SiteProfile, plan: Plan): void {
  const first = plan.probe(section, inventUrl(like, 0), FIRST_FETCH);
  if (!isSoft(first)) return;
  plan.probe(section, inventUrl(like, 1), { audience: 'visitor', round: 1 });
  if (!site.inScope(like) || !(like.includes('#') || mayBeDrawnByScript(first, like, site))) return;
  for (const round of [0, 1])
    plan.probe(section, inventUrl(like, round), { audience: 'visitor', round, rendered: true });
}

/** Servers commonly ban an address after 20 to 50 missing pages, and the site's own dead links count too. */
const MOST_MISSES = 10;

/** The sections likeliest to hide a missing page go first. A probe that is not answered 404 leaves room for another. */
export function planSectionProbes(site: SiteProfile, plan: Plan): void {
  const likes = new Map<string, string>();
  for (const [section, { members }] of [...site.sections].sort(([, a], [, b]) => a.leastText - b.leastText)) {
    const like = members.find(answersWithPage)?.url;
    if (!like) continue;
    if (!likes.has(rootSectionOf(like))) likes.set(rootSectionOf(like), `${routeOf(like).prefix}/page`);
    likes.set(section, like);
    // Without the home page, a few pages cannot tell their template from their text.
    if (!site.homeOf(like)) plan.probe(homeKeyOf(like), homeKeyOf(like), FIRST_FETCH);
  }
  const misses = new Map<string, number>();
  for (const [section, like] of likes) {
    const spent = misses.get(hostOf(like)) ?? 0;
    const first = findView(site.probesOf(section), FIRST_FETCH);
    if (!first && spent >= MOST_MISSES) continue;
    if (!first || (lastStatusOf(first) ?? 0) >= 400) misses.set(hostOf(like), spent + 1);
    probeSection(section, like, site, plan);
  }
}

/** A link to one page that ends on a front page, or on a page whose headline says that something is missing. */
function looksWrong({ url, shown, target }: PageRecord): boolean {
  if (strays(url, target.finalUrl) && liesUnder(url, target.finalUrl)) return true;
  const headings = shown.content?.blocks.filter(([, role]) => role === 'heading').slice(0, 2) ?? [];
  return [shown.content?.title ?? '', ...headings.map(([text]) => text)].some(saysMissing);
}

/** Another site gets a probe only when its answer looks wrong. */
function planOutsideProbe(record: PageRecord, site: SiteProfile, plan: Plan): void {
  const { url } = record;
  if (site.inScope(url) || !answersWithPage(record)) return;
  const sign = signWithoutProbe(record, site);
  if (sign ? sign !== 'parked' : looksWrong(record)) probeSection(sectionOf(url), url, site, plan);
}

/** A page that is served empty, just as the probes are, may show its message only once its scripts have run. */
function mayBeMissing(record: PageRecord, site: SiteProfile): boolean {
  const { url, served, visit } = record;
  const isEmpty = visit.page?.hasScripts && served.content && site.templateOf(url).isEmpty(served.content);
  return Boolean(isEmpty && !findView(record.views, VISITOR_RENDER) && matchProbes(record, site));
}

export function planPage(record: PageRecord, site: SiteProfile, plan: Plan): RenderAdvice | undefined {
  planOutsideProbe(record, site, plan);
  return site.state.browser && mayBeMissing(record, site) ? { renderFor: [] } : undefined;
}

export const unprobedSections = (site: SiteProfile): NotJudged[] =>
  [...site.sections].flatMap(([section, { members }]) => {
    const url = site.probesOf(section).length === 0 && members.find(answersWithPage)?.url;
    return url ? { kind: 'not-judged', url, reason: 'not-probed' } : [];
  });
