import type { Audience } from './report.ts';

/** How each audience is named to a person, in the plural or as a name. */
export const AUDIENCE_NAMES: Record<Audience, string> = {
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
};
