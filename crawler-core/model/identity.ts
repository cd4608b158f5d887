import { version } from '../../package.json' with { type: 'json' };
import type { Audience } from './report.ts';

/** The name that robots.txt uses for Linksift. */
export const ROBOTS_TOKEN = 'Linksift';

const ENGINE = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0';
/** A browser's user agent with our name at the end, since many sites refuse anything else. */
const DESKTOP = `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${ENGINE} Safari/537.36 ${ROBOTS_TOKEN}/${version}`;
const PHONE = `Mozilla/5.0 (Linux; Android 10; K) ${ENGINE} Mobile Safari/537.36 ${ROBOTS_TOKEN}/${version}`;
const SEARCH_PAGE = 'https://www.google.com/';

export interface Identity {
  userAgent: string;
  referrer?: string;
}

/** Every audience but `visitor` starts each view with no cookies. */
export const IDENTITIES: Record<Audience, Identity> = {
  visitor: { userAgent: DESKTOP },
  newcomer: { userAgent: DESKTOP },
  proxy: { userAgent: DESKTOP },
  tab: { userAgent: 'the browser’s own' },
  search: { userAgent: DESKTOP, referrer: SEARCH_PAGE },
  social: { userAgent: DESKTOP, referrer: 'https://www.facebook.com/' },
  // From a search page, since many hacks wait for both.
  phone: { userAgent: PHONE, referrer: SEARCH_PAGE },
  googlebot: { userAgent: 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)' },
  bingbot: { userAgent: 'Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)' },
  baiduspider: { userAgent: 'Mozilla/5.0 (compatible; Baiduspider/2.0; +http://www.baidu.com/search/spider.html)' },
  yandexbot: { userAgent: 'Mozilla/5.0 (compatible; YandexBot/3.0; +http://yandex.com/bots)' },
};

export const ROBOTS: readonly Audience[] = ['googlebot', 'bingbot', 'baiduspider', 'yandexbot'];
export const isRobot = (audience: Audience): boolean => ROBOTS.includes(audience);

export function identityHeaders(audience: Audience): Record<string, string> {
  const { userAgent, referrer } = IDENTITIES[audience];
  return { 'user-agent': userAgent, ...(referrer && { referer: referrer }) };
}

export const VISITOR_HEADERS = {
  ...identityHeaders('visitor'),
  accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,*/*;q=0.8',
  'accept-language': 'en-US,en;q=0.9',
};
