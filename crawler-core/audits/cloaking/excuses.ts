/**
 * A robot differs from a visitor in more than its name: it asks for no language, and Googlebot Smartphone is a phone.
 * A visitor from a search page asks for the page's language. What anyone with that same trait gets too is no cloaking.
 */
import { isSuccess } from '../../model/head.ts';
import { isGooglebot, isRobot } from '../../model/identity.ts';
import type { CloakingTrick } from '../../model/report.ts';
import { isGone } from '../../model/sight.ts';
import { findView, lastStatusOf, type StoredView, type ViewRequest } from '../../model/views.ts';
import { isTested, type PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import type { Template } from '../../profile/template.ts';
import { type CloakingCandidate, candidatesOf } from './candidates.ts';
import { differenceOf, isSpamPage } from './difference.ts';
import { isSameOutcome } from './outcomes.ts';

const WITHOUT_LANGUAGE: ViewRequest = { audience: 'newcomer', noLanguage: true, round: 0 };
/** Not from a search page, as a hack may show those visitors what it shows robots. */
const ON_PHONE: ViewRequest = { audience: 'social', round: 0 };

/** What another language's edition, and a layout for phones, may honestly change. */
const OF_EITHER: CloakingTrick[] = ['swapped-title', 'swapped-canonical', 'missing-for-people'];
const OF_LANGUAGE: CloakingTrick[] = [...OF_EITHER, 'redirect', 'swapped-text'];
const OF_LAYOUT: CloakingTrick[] = [...OF_EITHER, 'injected-links', 'injected-text'];

const hasSpam = ({ content: a }: StoredView, { content: b }: StoredView): boolean =>
  a !== undefined && isSpamPage(a, [b]);

/** The views of people that could show a difference to be honest. */
function excusesFor({ trick, other, ordinary, isBlatant }: CloakingCandidate): ViewRequest[] {
  const isSpam = trick === 'redirect' ? hasSpam(other, ordinary) || hasSpam(ordinary, other) : isBlatant;
  if (isSpam) return [];
  if (!isRobot(other.audience))
    return other.language && OF_LANGUAGE.includes(trick)
      ? [{ audience: 'newcomer', language: other.language, round: 0 }]
      : [];
  return [
    ...(other.audience === 'googlebotMobile' && OF_LAYOUT.includes(trick) ? [ON_PHONE] : []),
    ...(OF_LANGUAGE.includes(trick) ? [WITHOUT_LANGUAGE] : []),
  ];
}

export const excusesToTest = ({ views }: PageRecord, candidates: CloakingCandidate[]): ViewRequest[] =>
  candidates.flatMap(excusesFor).filter((request) => !findView(views, request));

const languageOf = ({ content }: StoredView): string => content?.language.slice(0, 2).toLowerCase() ?? '';

function isExcused(candidate: CloakingCandidate, { views, served }: PageRecord, template: Template): boolean {
  const { trick, other, ordinary } = candidate;
  const excuses = excusesFor(candidate);
  // Scripts choose an app's language, so no fetch shows which one a person would get.
  const languages = new Set([other, ordinary].map(languageOf).filter(Boolean));
  if (ordinary.rendered && excuses.includes(WITHOUT_LANGUAGE) && languages.size > 1) return true;
  return excuses.some((request) => {
    const person = findView(views, request);
    // A layout for phones may be so bare that it was taken for a refusal.
    const isBare = person?.untested === 'view-failed' && isSuccess(lastStatusOf(person) ?? 0);
    if (request === ON_PHONE && isBare) return trick === 'swapped-title' && other.content?.outside.length === 0;
    return (
      isTested(person) &&
      differenceOf(person, served, other.audience, template) !== undefined &&
      isSameOutcome(other, person, template)
    );
  });
}

/** Some firewalls answer 404 to whoever poses as Googlebot. A page that hides from it is an exception on its site. */
function servesGooglebot({ sections }: SiteProfile): boolean {
  const pages = [...sections.values()].flatMap(({ members }) => members).filter(({ visit }) => isSuccess(visit.status));
  const statuses = pages.map(({ views }) => {
    const view = views.find(({ audience, pastCache }) => isGooglebot(audience) && !pastCache);
    return isTested(view) ? lastStatusOf(view) : null;
  });
  return statuses.filter((status) => isSuccess(status ?? 0)).length > statuses.filter(isGone).length;
}

/** The page's candidates, less those that have an honest explanation or say the same again. */
export function suspectsOf(record: PageRecord, site: SiteProfile): CloakingCandidate[] {
  const template = site.templateOf(record.url);
  const suspects = candidatesOf(record, template).filter((candidate) =>
    candidate.trick === 'missing-for-robots'
      ? !record.visit.page?.noindex && servesGooglebot(site)
      : !isExcused(candidate, record, template),
  );
  // That a script spares one audience already says that it acts on visitors.
  const sparesSome = suspects.some(
    ({ other }) => other.rendered && other.audience !== 'visitor' && isSameOutcome(other, record.served, template),
  );
  return sparesSome ? suspects.filter(({ other }) => other.audience !== 'visitor') : suspects;
}
