/** Whether search engines may index a page. Every audit and screen that needs to know asks here. */
import type { Indexability } from '../model/report.ts';
import { obstacleAt } from '../model/sight.ts';
import type { Answered, Visit } from '../model/tables.ts';
import { rewritten } from '../urls/scope/rewrite.ts';
import { pathKeyOf } from '../urls/spellings.ts';
import { isWebUrl } from '../urls/web-url.ts';
import type { SiteProfile } from './site.ts';

type Site = Pick<SiteProfile, 'options' | 'inScope' | 'isLocal'>;

/** The distinct canonical URLs of a page that gives several. Search engines then ignore them all. */
export function rivalCanonicalsOf({ page }: Answered, { options }: Site): string[] | undefined {
  const urls = [...new Set(page?.canonicals?.map((url) => rewritten(url, options)))];
  return urls.length > 1 ? urls : undefined;
}

/** The URL that search engines are told to index in this page's place, even if it is the page's own live address. */
export function namedCanonicalOf(visit: Visit & Answered, site: Site): string | undefined {
  const canonical = rewritten(visit.page?.canonical ?? '', site.options);
  return isWebUrl(canonical) && canonical !== visit.url && !rivalCanonicalsOf(visit, site) ? canonical : undefined;
}

/** The other page that search engines are told to index. A built or local copy may name its own live address. */
export function canonicalOf(visit: Visit & Answered, site: Site): string | undefined {
  const canonical = namedCanonicalOf(visit, site);
  if (!canonical || site.inScope(canonical) || !site.isLocal(visit.url)) return canonical;
  // The live site may lie in a folder of its host.
  return pathKeyOf(canonical).endsWith(pathKeyOf(visit.url)) ? undefined : canonical;
}

/** Undefined for a file, and for a page that was not seen. */
export function indexabilityOf(visit: Visit, site: Site): Indexability | undefined {
  if (visit.outcome !== 'answered') return undefined;
  if (visit.redirect) return 'redirect';
  const obstacle = obstacleAt(visit);
  if (visit.status >= 400 && (obstacle ?? 'outage') === 'outage') return 'error';
  if (!visit.page || visit.page.isMarkdown || (obstacle ?? 'scripts') !== 'scripts') return undefined;
  if (visit.disallowed) return 'robots';
  if (visit.page.noindex) return 'noindex';
  if (visit.url.includes('#')) return 'hash-route';
  if (obstacle) return undefined;
  return canonicalOf(visit, site) ? 'canonical' : 'indexable';
}
