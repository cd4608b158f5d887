/** Judges what a site's missing addresses answer. A hack that takes over the error page touches no real page. */
import { allText } from '../../model/facts.ts';
import type { Audience } from '../../model/report.ts';
import { isGone } from '../../model/sight.ts';
import { exitOf, findView, lastStatusOf, lastUrlOf, type StoredView } from '../../model/views.ts';
import { isTested } from '../../profile/page-record.ts';
import { FIRST_FETCH, type SiteProfile } from '../../profile/site.ts';
import { spamTermsIn } from '../../text/phrases/spam.ts';
import { inventUrl, sectionOf } from '../../urls/shapes/section.ts';
import { isSameSite } from '../../urls/site.ts';
import { originOf } from '../../urls/web-url.ts';
import type { Plan } from '../audit.ts';
import { isSpamPage } from './difference.ts';
import type { Outcome } from './outcomes.ts';

/** Between them these wear the traits that such a hack waits for: a robot, a phone and a search page. */
const AUDIENCES: Audience[] = ['googlebotMobile', 'iphone'];

/** An error page may list a few headlines, and one of those may name a trade twice. */
const MIN_DIFFERENT_TERMS = 3;

const probeNameOf = (url: string): string => `error page ${originOf(url)}`;

/** The start page, after its redirects within the site. */
function startPageOf({ options, homeOf, inScope }: SiteProfile): StoredView | undefined {
  const [start] = options.startUrls;
  const home = start && options.mode === 'crawl' ? homeOf(start) : undefined;
  return home?.content && inScope(lastUrlOf(home)) ? home : undefined;
}

/** The answers to invented addresses, those that were requested for soft 404s first. */
function probesOf(site: SiteProfile, url: string): StoredView[] {
  const sections = new Set([sectionOf(`${originOf(url)}/page`), ...site.sections.keys()]);
  const plain = [...sections].flatMap((section) => findView(site.probesOf(section), FIRST_FETCH) ?? []);
  return [...plain, ...site.probesOf(probeNameOf(url))].filter(isTested);
}

export function planErrorProbes(site: SiteProfile, plan: Plan): void {
  const home = startPageOf(site);
  if (!home) return;
  const url = lastUrlOf(home);
  for (const audience of AUDIENCES)
    plan.probe(probeNameOf(url), inventUrl(`${originOf(url)}/page`, 0), { audience, round: 0 });
}

/** A pharmacy's error page may advertise pills, so the trade must be foreign to the site's real pages. */
function isForeignSpam(probe: StoredView, home: StoredView, site: SiteProfile): boolean {
  const { content } = probe;
  if (!content || !isSpamPage(content, [home.content])) return false;
  // Where dead links show the error page too, it is among the sampled pages.
  const realPages = site.templateOf(lastUrlOf(home)).pages.filter(({ title }) => title !== content.title);
  // A redirect to another site is a sign in itself, so only the start page can excuse it.
  if (exitOf(probe)) return true;
  return (
    new Set(spamTermsIn(allText(content).join('\n'))).size >= MIN_DIFFERENT_TERMS && isSpamPage(content, realPages)
  );
}

/** Whether one audience alone is sent from a missing address to a site that no real page sends it to. */
function isSingledOut(probe: StoredView, probes: StoredView[], { sections }: SiteProfile): boolean {
  const exit = exitOf(probe);
  const plain = probes.filter(({ audience }) => audience === 'visitor');
  if (!exit || plain.length === 0 || !plain.every((each) => isGone(lastStatusOf(each)) && !exitOf(each))) return false;
  // A site for phones takes over the real pages too.
  const views = [...sections.values()].flatMap(({ members }) => members.flatMap((member) => member.views));
  return !views.some((view) => isSameSite(lastUrlOf(view), exit));
}

export function hijackOf(site: SiteProfile): Outcome | undefined {
  const ordinary = startPageOf(site);
  if (!ordinary) return undefined;
  const probes = probesOf(site, lastUrlOf(ordinary));
  const [first, ...more] = probes
    .filter((probe) => isForeignSpam(probe, ordinary, site) || isSingledOut(probe, probes, site))
    .map((other) => ({
      trick: 'hijacked-error-page' as const,
      other,
      ordinary,
      isBlatant: true,
      isOneSided: false,
      sides: [],
    }));
  return first && [first, ...more];
}
