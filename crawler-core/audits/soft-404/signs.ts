import { isSuccess } from '../../model/head.ts';
import type { SoftErrorSign } from '../../model/report.ts';
import { lastStatusOf } from '../../model/views.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import { refusalOf } from '../../profile/refusal.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { isSameSite } from '../../urls/site.ts';
import { isHome, namesOneThing } from './addresses.ts';
import { apologises, isParked } from './wording.ts';

export const MESSAGES: Record<Exclude<SoftErrorSign, 'html-for-asset'>, (finalUrl: string) => string> = {
  'like-probe': () => 'It answers as if it existed, with the same page that an invented address gets.',
  'redirects-like-probe': (finalUrl) => `It redirects to ${finalUrl}, just as an invented address does.`,
  'redirects-home': () => 'The address of one page now redirects to the home page.',
  wording: () => 'It answers as if it existed, but says only that it is missing.',
  parked: () => 'The domain is parked or for sale.',
};

/** Whether the URL ends at an HTML page that is open to us. */
export const answersWithPage = ({ shown, target }: PageRecord): boolean =>
  shown.content !== undefined && isSuccess(lastStatusOf(shown) ?? 0) && !refusalOf(target);

/** What can be said with no probe. Another site is probed only when one of these shows. */
export function signWithoutProbe(record: PageRecord, site: SiteProfile): keyof typeof MESSAGES | undefined {
  const { url, shown, target } = record;
  const template = site.templateOf(target.finalUrl);
  if (!site.inScope(target.finalUrl) || isHome(target.finalUrl)) {
    if (isParked(shown, template)) return 'parked';
  }
  if (apologises(shown, template)) return 'wording';
  const sentHome = isHome(target.finalUrl) && !target.finalUrl.includes('?') && isSameSite(url, target.finalUrl);
  return sentHome && namesOneThing(url) ? 'redirects-home' : undefined;
}
