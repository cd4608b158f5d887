import { isRobot } from '../../crawl/identity.ts';
import { robotAccess } from '../../crawl/robot-wall.ts';
import type { SkipReason } from '../../crawl/skip-reasons.ts';
import { findLook, type Look } from '../../looks.ts';
import { type Dossier, isTested, renderOf } from '../../profile/dossier.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { allText } from '../../profile/template.ts';
import { AUDIENCE_NAMES } from '../../report/audiences.ts';
import type { CloakingTrick, View } from '../../report/types.ts';
import { isSameSite } from '../../urls/site.ts';
import type { Doubt, PageAudit } from '../audit.ts';
import { refusalOf } from '../unverified.ts';
import { viewOf } from '../view.ts';
import { exitOf, linksOnlyIn, passagesOnlyIn } from './difference.ts';
import { Odds } from './odds.ts';
import { isPersonal, tryTab } from './tab.ts';
import { provenOf, type Trial, trialsOf } from './trial.ts';

const TO_AUDIENCE: Record<Exclude<CloakingTrick, 'redirect'>, (who: string) => string> = {
  'missing-for-people': (who) => `The page is missing for people, but is served to ${who}.`,
  'swapped-text': (who) => `The page shows ${who} another text than it shows others.`,
  'injected-text': (who) => `The page shows ${who} spam or keywords that others do not get.`,
  'injected-links': (who) => `The page shows ${who} links to other sites that people do not get.`,
  'swapped-title': (who) => `The page gives ${who} another title than it gives people.`,
  'swapped-canonical': (who) => `The page tells only ${who} that its canonical address is elsewhere.`,
  covered: (who) => `For ${who}, a frame from another site covers the page.`,
};

function messageOf({ trick, other, ordinary }: Trial): string {
  const exit = exitOf(other);
  if (other.audience === 'visitor') {
    if (exit) return `A script sends visitors on to ${exit}, away from the page that was served.`;
    return trick === 'covered'
      ? 'A script covers the page with a frame from another site.'
      : 'A script replaces the text that was served, or adds spam to it.';
  }
  const who = AUDIENCE_NAMES[other.audience];
  if (trick !== 'redirect') return TO_AUDIENCE[trick](who);
  return exit
    ? `The page sends ${who} on to ${exit}, and shows others its content.`
    : `The page shows ${who} its content, and sends others on to ${exitOf(ordinary)}.`;
}

/** A page of the audited site, a link that it passes to another site, or one that is missing for people. */
export function mayCloak({ url, visit, target, served }: Dossier, site: SiteProfile): boolean {
  if (!site.inScope(url) || refusalOf(target)) return false;
  return (
    served.content !== undefined ||
    exitOf(served) !== undefined ||
    ([404, 410].includes(visit.status) && visit.contentType === 'text/html')
  );
}

function sideOf(look: Look, opposite: Look, looks: Look[]): View {
  const audience = look.audience === 'newcomer' ? 'visitor' : look.audience;
  const isServedSide = !look.rendered && opposite.audience === 'visitor' && opposite.rendered;
  const pictured = isServedSide ? undefined : findLook(looks, { audience, rendered: true, screenshot: true, round: 0 });
  const image = pictured && !exitOf(pictured) && !exitOf(look) ? pictured.image : undefined;
  const text = look.content
    ? opposite.content
      ? passagesOnlyIn(look.content, opposite.content)
      : allText(look.content)
    : [];
  return viewOf({ ...look, image }, text, linksOnlyIn(look, opposite));
}

function doubtsOf({ url, looks, served }: Dossier, site: SiteProfile): Doubt[] {
  const reasons = new Set<SkipReason>(
    looks.flatMap((look) => (look.untested === 'no-browser' ? [] : (look.untested ?? []))),
  );
  const robots = looks.filter((look) => isRobot(look.audience) && isTested(look));
  if (robots.length === 0 && robotAccess(site.state, url, 'googlebot') === 'closed') reasons.add('robot-refused');
  if (robots.length > 0 && robots.every((look) => look.cached && look.same)) reasons.add('cached');
  const ordinary = renderOf(looks)?.missing ?? 0;
  if (looks.some((look) => look.audience !== 'visitor' && (look.missing ?? 0) > ordinary)) reasons.add('render-failed');
  return served.content ? [...reasons].map((reason) => ({ kind: 'not-judged', url, reason })) : [];
}

export const cloaking: PageAudit = (dossier, site) => {
  const { url, looks } = dossier;
  const template = site.templateOf(url);
  const personal: Doubt[] = isPersonal(dossier, template) ? [{ kind: 'not-judged', url, reason: 'personal-tab' }] : [];
  if (!mayCloak(dossier, site)) return personal;
  // The looks that the whole site's odds call for are all had, unless the crawl was cut off.
  const { ending, counts } = site.state;
  const odds = ending.kind === 'interrupted' || ending.kind === 'refused' ? Odds.atWorst(counts.pages) : undefined;
  const proven = provenOf(trialsOf(dossier, template), odds) ?? tryTab(dossier, template);
  if (!proven) return [...personal, ...doubtsOf(dossier, site)];
  const { trick, other, ordinary } = proven;
  // Everyone is first sent to another page of the site, which is judged for itself.
  const next = ordinary.hops[1]?.url;
  if (next && next === other.hops[1]?.url && isSameSite(url, next) && site.inScope(next)) return [];
  const related = [
    exitOf(other) ?? exitOf(ordinary) ?? (trick === 'covered' ? other.coveredBy : undefined) ?? [],
  ].flat();
  const evidence = { trick, ordinary: sideOf(ordinary, other, looks), other: sideOf(other, ordinary, looks) };
  return [{ kind: 'cloaking', url, related, message: messageOf(proven), evidence }];
};
