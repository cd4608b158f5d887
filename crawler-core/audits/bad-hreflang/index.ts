import type { Edition } from '../../model/facts.ts';
import { type Answered, batches, type Visit } from '../../model/tables.ts';
import { sitemapEditions } from '../../profile/editions.ts';
import { canonicalOf, indexabilityOf } from '../../profile/indexability.ts';
import { hopsOf, type Target } from '../../profile/targets.ts';
import { isLanguageTag } from '../../text/language-tags.ts';
import { rewritten } from '../../urls/scope/rewrite.ts';
import { differenceOf } from '../../urls/spellings.ts';
import { hostOf, isWebUrl } from '../../urls/web-url.ts';
import { compareText } from '../../util/compare-text.ts';
import { listed, type Phrased } from '../../util/phrases.ts';
import type { Audit, Judge, Site } from '../audit.ts';
import { SPELLINGS } from '../computed/messages.ts';
import { hasMoved, loadTargetsAt, pageAt } from '../computed/named-targets.ts';
import type { RawFinding } from '../kind-info.ts';
import type { BadEdition } from './kinds.ts';
import { GROUPS, MESSAGES } from './messages.ts';

type PageVisit = Visit & Answered;

/** A page, and the editions that one source gives it. */
interface Claim {
  visit: PageVisit;
  editions: Edition[];
  inSitemap?: true;
}

/** In this order, a page's first fault gives its message and its group. */
const CAUSES: BadEdition['cause'][] = ['code', 'redirect', 'noindex', 'no-return'];

function describe({ cause, code, url, hops }: BadEdition, host: string): [message: Phrased, group: Phrased] {
  if (cause === 'code') return [MESSAGES.code(code), GROUPS.code(code, host)];
  if (cause !== 'redirect') return [MESSAGES[cause](code, url), GROUPS[cause](code, host)];
  const finalUrl = hops?.at(-1)?.url ?? '';
  const difference = isWebUrl(finalUrl) && differenceOf(url, finalUrl);
  const group = difference ? GROUPS.misspelt(SPELLINGS[difference](), host) : GROUPS.redirect(code, host);
  return [MESSAGES.redirect(code, url, finalUrl), group];
}

function findingOf(url: string, faults: BadEdition[]): RawFinding[] {
  // The page's own word is kept where a sitemap repeats it.
  const distinct = new Map(
    faults.toReversed().map((each) => [`${CAUSES.indexOf(each.cause)} ${each.code} ${each.url}`, each]),
  );
  const editions = [...distinct].sort(([a], [b]) => compareText(a, b)).map(([, each]) => each);
  if (!editions[0]) return [];
  const [first, group] = describe(editions[0], hostOf(url));
  const others = editions.length - 1;
  const said = others === 0 ? first : listed('sentences', [first, MESSAGES.more(others)]);
  const related = [...new Set(editions.flatMap((each) => (each.cause === 'code' || each.url === url ? [] : each.url)))];
  return [{ kind: 'bad-hreflang', url, related, ...said, group, evidence: { editions } }];
}

/** Whether the page is another address of one of its editions, such as one with a query. Nothing links back to those. */
function isVariant({ visit, editions }: Claim, targets: Map<string, Target>): boolean {
  if (editions.some(([, url]) => url === visit.url || targets.get(url)?.finalUrl === visit.url)) return false;
  return editions.some(([, url]) => {
    const difference = isWebUrl(url) ? differenceOf(visit.url, url) : undefined;
    const hasSameTitle = editions.length > 1 && pageAt(targets.get(url))?.page?.title === visit.page?.title;
    return hasSameTitle || (difference !== undefined && difference !== 'host');
  });
}

/** Whether an edition names the page, if only by an address that leads to it. That is then the edition's own fault. */
async function namesInReturn(edition: PageVisit, visit: PageVisit, site: Site): Promise<boolean> {
  const names = site.editions.namesOf(visit);
  if (site.editions.namedBy(edition).some((key) => names.includes(key))) return true;
  const urls = edition.page?.editions?.map(([, url]) => rewritten(url, site.options)) ?? [];
  return [...(await loadTargetsAt(site.store, urls)).values()].some(
    ({ finalUrl, end }) =>
      finalUrl === visit.url || (end.outcome === 'answered' && canonicalOf(end, site) === visit.url),
  );
}

/**
 * Whether all that an edition says was read. Another site may name its editions in a sitemap that was not, and a page
 * may do so by a script that was not run.
 */
function isFullyRead({ url, page, cut }: PageVisit, namedBy: PageVisit, site: Site): boolean {
  if (!page?.editions || cut) return false;
  return (
    page.editions.length > 0 ||
    (site.inScope(url) && site.options.mode === 'crawl' && !namedBy.page?.hasScriptedEditions)
  );
}

async function faultsOf(claim: Claim, targets: Map<string, Target>, site: Site): Promise<BadEdition[]> {
  const { visit, editions, inSitemap } = claim;
  const namesItself = editions.some(([, url]) => url === visit.url);
  const needsReturn = !isVariant(claim, targets);
  const faults: BadEdition[] = [];
  for (const [code, url] of editions) {
    // Google allows the default to be a page that redirects by language, or one that only offers a choice.
    if (code.toLowerCase() === 'x-default') continue;
    const add = (cause: BadEdition['cause'], hops?: BadEdition['hops']) =>
      faults.push({ cause, code, url, hops, inSitemap });
    const target = targets.get(url);
    const edition = pageAt(target);
    if (!isLanguageTag(code)) add('code');
    else if (target && hasMoved(target)) add('redirect', hopsOf(target));
    else if (!edition || url === visit.url) continue;
    else if (edition.page?.noindex) add('noindex');
    // A staging copy names the live pages, which cannot name it.
    else if (needsReturn && (namesItself || site.inScope(url)) && isFullyRead(edition, visit, site)) {
      if (!(await namesInReturn(edition, visit, site))) add('no-return');
    }
  }
  return faults;
}

function badHreflang(site: Site): Judge {
  const { store, options } = site;
  const isJudged = new Uint8Array(site.state.nextUrlId);
  const naming: number[] = [];
  const faults = new Map<string, BadEdition[]>();

  async function judge(written: Claim[]): Promise<void> {
    const claims = written.map((claim) => ({
      ...claim,
      editions: claim.editions.map(([code, url]): Edition => [code, rewritten(url, options)]),
    }));
    const targets = await loadTargetsAt(
      store,
      claims.flatMap(({ editions }) => editions.map(([, url]) => url)),
    );
    for (const claim of claims) {
      const { url } = claim.visit;
      const found = await faultsOf(claim, targets, site);
      if (found.length > 0) faults.set(url, [...(faults.get(url) ?? []), ...found]);
    }
  }

  return {
    page({ id, visit }): undefined {
      // Search engines read hreflang only on the pages that they index.
      if (indexabilityOf(visit, site) !== 'indexable') return;
      isJudged[id] = 1;
      if (visit.page?.editions?.length) naming.push(id);
    },
    async end() {
      for (const ids of batches(naming)) {
        const visits = (await store.get('visits', ids)).filter((visit) => visit.outcome === 'answered');
        await judge(visits.map((visit) => ({ visit, editions: visit.page?.editions ?? [] })));
      }
      for await (const all of sitemapEditions(store)) {
        for (const entries of batches(all)) {
          const targets = await loadTargetsAt(
            store,
            entries.map(([url]) => rewritten(url, options)),
          );
          await judge(
            entries.flatMap(([url, editions]): Claim[] => {
              const visit = pageAt(targets.get(rewritten(url, options)));
              return visit && isJudged[visit.id] ? [{ visit, editions, inSitemap: true }] : [];
            }),
          );
        }
      }
      return [...faults].flatMap(([url, each]) => findingOf(url, each));
    },
  };
}

export const audit: Audit = { kinds: ['bad-hreflang'], judge: badHreflang };
