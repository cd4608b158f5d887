import { phrases } from '../util/phrases.ts';
import type { Audience } from './report.ts';

/** In the plural, or as a name. */
const NAMES = {
  visitor: 'returning visitors',
  newcomer: 'first-time visitors',
  search: 'visitors from a search page',
  social: 'visitors from a social site',
  iphone: 'iPhones',
  phone: 'phones',
  proxy: 'visitors from the proxy’s address',
  tab: 'your tab',
  googlebot: 'Googlebot',
  googlebotMobile: 'Googlebot Smartphone',
  bingbot: 'Bingbot',
  baiduspider: 'Baiduspider',
  yandexbot: 'YandexBot',
  gptbot: 'GPTBot',
} as const satisfies Record<Audience, string>;

export const AUDIENCES = Object.keys(NAMES) as Audience[];

/** For headings and lists. */
export const AUDIENCE_NAMES = phrases('audience', { ...NAMES, ordinary: 'ordinary visitors' });

/** For those to whom a page does something, as some languages then inflect the name. */
export const AUDIENCE_OBJECTS = phrases('whom', { ...NAMES, visitor: 'visitors' });
