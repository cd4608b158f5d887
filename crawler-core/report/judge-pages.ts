import type { Doubt, Verdict } from '../audits/audit.ts';
import { PAGE_AUDITS, SITE_AUDITS, UNMASKING_AUDITS } from '../audits/index.ts';
import { answersWithPage } from '../audits/soft-404/index.ts';
import { type Look, seriesOf } from '../looks.ts';
import { type Dossier, isTested, loadDossiers, scanDossiers } from '../profile/dossier.ts';
import { is } from '../profile/link-graph.ts';
import type { SiteProfile } from '../profile/site.ts';
import { isReplaced } from '../sight.ts';
import type { Draft } from './draft.ts';
import { KINDS, SEVERITIES } from './kinds.ts';
import type { Kind } from './types.ts';

/** A page of the audited site in its own right, with something to read. */
const isOwnPage = ({ url, visit, shown }: Dossier, site: SiteProfile): boolean =>
  site.inScope(url) && !visit.redirect && !isReplaced(visit) && shown.content !== undefined;

function sightingOf({ looks, visit }: Dossier, find: string[]): Draft['sightings'][number] {
  const tested = looks.filter((look) => isTested(look) && !look.screenshot);
  const viewsOf = (some: Look[]): string[] => [...new Set(some.map(seriesOf))];
  const all = [{ audience: 'visitor' as const, round: 0, at: 0, hops: [], found: visit.found }, ...tested];
  const found = find
    .map((text) => ({ text, views: viewsOf(all.filter((look) => look.found?.includes(text))) }))
    .filter(({ views }) => views.length > 0);
  return { ...(tested.length > 0 && { views: viewsOf(tested) }), ...(found.length > 0 && { found }) };
}

/** 0 is the most severe. */
const levelOf = (kind: Kind, { options }: SiteProfile): number =>
  SEVERITIES.indexOf(options.severities[kind] ?? KINDS[kind].severity);

/** A doorway's own script that sends everyone on is that finding, and not cloaking as well. */
const repeats = (verdict: Verdict, earlier: Verdict): boolean =>
  earlier.kind === 'doorway' && verdict.kind === 'cloaking' && verdict.evidence.other.audience === 'visitor';

function record(each: Verdict | Doubt, id: number, { site, skips, findings, verdicts }: Draft): void {
  if (each.kind === 'not-judged') skips.add(each.reason, each.url);
  // A soft 404 is the fault of a link; what only a redirect leads to is reported under that link.
  else if (each.kind !== 'soft-404' || is(site.graph, id, 'linked')) {
    findings.add(each);
    verdicts.set(id, [...(verdicts.get(id) ?? []), each]);
  }
}

/** Says whether the page is what it seems. If not, only a more severe finding is worth a second row. */
function judgePage(dossier: Dossier, site: SiteProfile, draft: Draft): boolean {
  const masks: Verdict[] = [];
  const isHidden = (each: Verdict | Doubt): boolean =>
    masks.some((mask) => each.kind === 'not-judged' || repeats(each, mask));
  for (const audit of [...UNMASKING_AUDITS, ...(isOwnPage(dossier, site) ? PAGE_AUDITS : [])]) {
    if (!site.kinds.includes(audit.kind) || masks.some(({ kind }) => levelOf(kind, site) <= levelOf(audit.kind, site)))
      continue;
    for (const each of audit.judge(dossier, site).filter((each) => !isHidden(each))) {
      record(each, dossier.id, draft);
      if (each.kind !== 'not-judged' && UNMASKING_AUDITS.includes(audit)) masks.push(each);
    }
  }
  return masks.length === 0;
}

/** Runs before the report's pages are written. */
export async function judgePages(draft: Draft, site: SiteProfile): Promise<void> {
  const { store, skips, findings, sightings, inventory } = draft;
  // Nearly every page has the same views, which are kept once.
  const usual = new Map<string, Draft['sightings'][number]>();
  const siteAudits = SITE_AUDITS.map((audit) => audit(site));
  for await (const dossier of scanDossiers(store)) {
    const { id } = dossier;
    if (draft.site.graph.depth[id] === -1) continue;
    const sighting = sightingOf(dossier, site.options.find);
    const key = JSON.stringify(sighting);
    if (!usual.has(key)) usual.set(key, sighting);
    sightings[id] = usual.get(key);
    if (isOwnPage(dossier, site)) inventory.addForms(dossier);
    if (!judgePage(dossier, site, draft) || !isOwnPage(dossier, site)) continue;
    for (const audit of siteAudits) audit.consider(dossier);
  }

  if (site.kinds.includes('soft-404')) {
    for (const [section, { members }] of site.sections) {
      const sample = members.find(answersWithPage);
      if (sample && site.probesOf(section).length === 0) skips.add('not-probed', sample.url);
    }
  }

  const load = async (ids: number[]): Promise<Dossier[]> => loadDossiers(store, await store.get('visits', ids));
  for (const audit of siteAudits) {
    for (const each of await audit.conclude(load)) {
      if (each.kind === 'not-judged') skips.add(each.reason, each.url);
      else findings.add(each);
    }
  }
}
