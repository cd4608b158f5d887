/** Plans the probes: requests for invented URLs, which show how the site answers for a missing page. */

import { isInFolder } from '../../model/options.ts';
import { findView, lastStatusOf, type StoredView, VISITOR_RENDER } from '../../model/views.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import { FIRST_FETCH, homeKeyOf, type SiteProfile } from '../../profile/site.ts';
import { saysMissing } from '../../text/phrases/missing.ts';
import { sizeOf } from '../../text/words.ts';
import { inventUrl, routeOf, sectionOf } from '../../urls/shapes/section.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { NotJudged, Plan, RenderAdvice } from '../audit.ts';
import { leadsElsewhere, liesUnder } from './addresses.ts';
import { mayBePlaceholder } from './placeholder.ts';
import { answersLikeRoot, isSoft, matchProbes, rootSectionOf, SECOND_FETCH } from './probing.ts';
import { answersWithPage, isOfWholeSite, signWithoutProbe } from './signs.ts';

/** A probe with more text than this has its error message without scripts. */
const MAX_UNRENDERED_WORDS = 12;

function mayBeDrawnByScript({ content }: StoredView, url: string, site: SiteProfile): boolean {
  const template = site.templateOf(url);
  return (
    content?.hasScripts === true &&
    (template.isEmpty(content) || sizeOf(template.prose(content)) <= MAX_UNRENDERED_WORDS)
  );
}

/** One probe is enough if it gets a 404. If it gets a page, a second probe shows how much that page varies. */
function probeSection(section: string, example: string, site: SiteProfile, plan: Plan): void {
  const first = plan.probe(section, inventUrl(example, 0), FIRST_FETCH);
  if (!isSoft(first)) return;
  if (section === rootSectionOf(example) || !answersLikeRoot(first, site))
    plan.probe(section, inventUrl(example, 1), SECOND_FETCH);
  if (!site.inScope(example) || !(example.includes('#') || mayBeDrawnByScript(first, example, site))) return;
  for (const round of [0, 1])
    plan.probe(section, inventUrl(example, round), { audience: 'visitor', round, rendered: true });
}

const rootExampleOf = (url: string): string => `${routeOf(url).prefix}/page`;

/** Servers commonly ban an address after 20 to 50 missing pages, and the site's own dead links count too. */
const MAX_PROBE_ERRORS = 10;

/** The sections that are likeliest to hide a missing page go first. Only probes that get an error use up the budget. */
export function planSectionProbes(site: SiteProfile, plan: Plan): void {
  const examples = new Map<string, string>();
  for (const [section, { members }] of [...site.sections].sort(([, a], [, b]) => a.leastText - b.leastText)) {
    const example = members.find(answersWithPage)?.url;
    if (!example) continue;
    if (!examples.has(rootSectionOf(example))) examples.set(rootSectionOf(example), rootExampleOf(example));
    examples.set(section, example);
    // The home page is needed to learn the template from only a few pages.
    if (!site.homeOf(example)) plan.probe(homeKeyOf(example), homeKeyOf(example), FIRST_FETCH);
  }
  const misses = new Map<string, number>();
  for (const [section, example] of examples) {
    const spent = misses.get(hostOf(example)) ?? 0;
    const first = findView(site.probesOf(section), FIRST_FETCH);
    if (!first && spent >= MAX_PROBE_ERRORS && !isInFolder(example)) continue;
    if (!first || (lastStatusOf(first) ?? 0) >= 400) misses.set(hostOf(example), spent + 1);
    probeSection(section, example, site, plan);
  }
}

/** Whether the link ends on an index page above it, or on a page whose headline says that something is missing. */
function looksWrong({ url, shown, target }: PageRecord): boolean {
  if (leadsElsewhere(url, target.finalUrl) && liesUnder(url, target.finalUrl)) return true;
  const headings = shown.content?.blocks.filter(([, role]) => role === 'heading').slice(0, 2) ?? [];
  return [shown.content?.title ?? '', ...headings.map(([text]) => text)].some(saysMissing);
}

/** Another site gets a probe only when its answer looks wrong. */
function planOutsideProbe(record: PageRecord, site: SiteProfile, plan: Plan): void {
  const { url } = record;
  if (site.inScope(url) || !answersWithPage(record)) return;
  const sign = signWithoutProbe(record, site);
  if (sign ? !isOfWholeSite(sign) : looksWrong(record)) probeSection(sectionOf(url), url, site, plan);
  else if (!sign && mayBePlaceholder(record)) probeSection(rootSectionOf(url), rootExampleOf(url), site, plan);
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
