/** Which audiences a page is requested as, before any difference is known. */
import type { Content } from '../../model/facts.ts';
import type { Audience } from '../../model/report.ts';
import type { ViewRequest } from '../../model/views.ts';

const plainly = (audience: Audience): ViewRequest => ({ audience, round: 0 });
/** Many caches do not announce themselves, so one robot and one person always go past any cache. */
const pastCache = (audience: Audience): ViewRequest => ({ audience, pastCache: true, round: 0 });

const ROBOTS: Audience[] = ['googlebotMobile', 'googlebot', 'bingbot', 'baiduspider', 'yandexbot', 'gptbot'];
const PEOPLE: Audience[] = ['search', 'social', 'phone', 'iphone'];

/** These tell the audiences apart. */
export const EVERY_VIEW: ViewRequest[] = [
  ...[...ROBOTS, ...PEOPLE].map(plainly),
  pastCache('googlebot'),
  pastCache('phone'),
];

const CYRILLIC = /\p{sc=Cyrillic}/u;

/** Fewer requests, which between them wear each device, each referrer and each robot that matters for the page. */
export const sampleViewsOf = ({ title }: Content): ViewRequest[] => [
  plainly('googlebotMobile'),
  pastCache('googlebot'),
  plainly('bingbot'),
  plainly(CYRILLIC.test(title) ? 'yandexbot' : 'baiduspider'),
  plainly('gptbot'),
  pastCache('search'),
  plainly('social'),
  plainly('iphone'),
];

/** The audiences that are requested most often come first. A later crawl is likeliest to have had their views. */
export const MOST_REQUESTED: Audience[] = ['googlebotMobile', 'iphone', 'social'];
