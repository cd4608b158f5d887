import { kindsOf } from '../../audits/kinds.ts';
import type { Context } from '../../crawl/context.ts';
import type { Visit } from '../../model/tables.ts';
import { fitsRule } from '../../report/rules.ts';
import { hostOf } from '../../urls/web-url.ts';
import { idOf } from '../judge/findings.ts';

/**
 * Whether a URL that answered 404 or 410 is a broken link, whatever the rest of the crawl finds. The site's own links
 * are asked for twice, as a deploy makes live pages fail for a moment.
 */
export function isSurelyBroken(visit: Visit, { options, scope }: Context): boolean {
  const { url, isConfirmed } = visit;
  if (visit.outcome !== 'answered' || visit.sampleOf || !kindsOf(options).includes('broken-link')) return false;
  if (scope.audits(hostOf(url)) && !isConfirmed) return false;
  const finding = { id: idOf('broken-link', url), kind: 'broken-link' as const, url, related: [] };
  return !options.ignore.some((rule) => fitsRule(finding, rule));
}
