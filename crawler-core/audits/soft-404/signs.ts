import { isSuccess } from '../../model/head.ts';
import type { SoftErrorSign } from '../../model/report.ts';
import { lastStatusOf } from '../../model/views.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import { refusalOf } from '../../profile/refusal.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { isSameSite } from '../../urls/site.ts';
import { isHome, namesOneThing } from './addresses.ts';
import { alertsOfLoss, isDefaultPage, isParked, saysNotFound } from './wording.ts';

/** The signs that a page gives of itself, or beside a probe. */
export type PageSign = Exclude<SoftErrorSign, 'html-for-asset' | 'broken-promise'>;

/** Whether the URL ends at an HTML page, with no login or wall in its place. */
export const answersWithPage = ({ shown, target }: PageRecord): boolean =>
  shown.content !== undefined && isSuccess(lastStatusOf(shown) ?? 0) && !refusalOf(target);

/** What a page says of being missing before it leaves: in an alert, or over a countdown to the home page. */
export function partingWordsOf(
  { url, visit, target, content, served }: PageRecord,
  site: SiteProfile,
): string[] | undefined {
  if (!content) return undefined;
  if (alertsOfLoss(content)) return [content.alert ?? ''];
  if (!visit.redirect || !isHome(target.finalUrl) || isHome(url) || !isSameSite(url, target.finalUrl)) return undefined;
  const template = site.templateOf(url);
  return saysNotFound({ ...served, content }, template) ? template.prose(content) : undefined;
}

/** The whole site is gone, so a probe would add nothing. */
export const isOfWholeSite = (sign: PageSign | undefined): boolean => sign === 'parked' || sign === 'default-page';

/** The signs of a missing page that need no probe. Another site is probed only if it shows one of these. */
export function signWithoutProbe(record: PageRecord, site: SiteProfile): PageSign | undefined {
  const { url, shown, target } = record;
  const template = site.templateOf(target.finalUrl);
  if (!site.inScope(target.finalUrl) || isHome(target.finalUrl)) {
    const hasMarks = target.chain.some((visit) => visit.outcome === 'answered' && visit.page?.isParked);
    if (hasMarks || isParked(shown, template)) return 'parked';
    if (shown.content && isDefaultPage(shown.content)) return 'default-page';
  }
  if (saysNotFound(shown, template) || partingWordsOf(record, site)) return 'wording';
  const sentHome = isHome(target.finalUrl) && !target.finalUrl.includes('?') && isSameSite(url, target.finalUrl);
  return sentHome && namesOneThing(url) ? 'redirects-home' : undefined;
}
