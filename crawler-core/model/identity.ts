import { version } from '../../package.json' with { type: 'json' };
import type { Audience } from './report.ts';

/** The name that robots.txt uses for Linksift. */
export const ROBOTS_TOKEN = 'Linksift';
/** The name that robots.txt uses for the AI crawler. */
export const AI_CRAWLER_TOKEN = 'GPTBot';

const CHROME_VERSION = 156;
const ENGINE = `AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${CHROME_VERSION}.0.0.0`;
/** A browser's user agent with our name at the end, since many sites refuse anything else. */
const DESKTOP = `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${ENGINE} Safari/537.36 ${ROBOTS_TOKEN}/${version}`;
const ANDROID = `Mozilla/5.0 (Linux; Android 10; K) ${ENGINE} Mobile Safari/537.36 ${ROBOTS_TOKEN}/${version}`;
const IPHONE = `Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/26.0 Mobile/15E148 Safari/604.1 ${ROBOTS_TOKEN}/${version}`;
const GOOGLEBOT = '(compatible; Googlebot/2.1; +http://www.google.com/bot.html)';
const SEARCH_PAGE = 'https://www.google.com/';

const ACCEPT_PAGE = 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8';
const GOOGLEBOT_HEADERS = { accept: ACCEPT_PAGE, from: 'googlebot(at)googlebot.com' };

export interface Identity {
  userAgent: string;
  referrer?: string;
  phone?: true;
  /** Set for a robot: the headers that it sends in place of a browser's. None of them names a language. */
  robotHeaders?: Record<string, string>;
}

/**
 * Every audience but `visitor` starts each view with no cookies. Phones come from another site, since many hacks wait
 * for both traits, and one request then tests either.
 */
export const IDENTITIES: Record<Audience, Identity> = {
  visitor: { userAgent: DESKTOP },
  newcomer: { userAgent: DESKTOP },
  proxy: { userAgent: DESKTOP },
  tab: { userAgent: 'the browser’s own' },
  search: { userAgent: DESKTOP, referrer: SEARCH_PAGE },
  social: { userAgent: ANDROID, referrer: 'https://www.facebook.com/', phone: true },
  phone: { userAgent: ANDROID, referrer: SEARCH_PAGE, phone: true },
  iphone: { userAgent: IPHONE, referrer: SEARCH_PAGE, phone: true },
  googlebot: { userAgent: `Mozilla/5.0 ${GOOGLEBOT}`, robotHeaders: GOOGLEBOT_HEADERS },
  googlebotMobile: {
    userAgent: `Mozilla/5.0 (Linux; Android 6.0.1; Nexus 5X Build/MMB29P) ${ENGINE} Mobile Safari/537.36 ${GOOGLEBOT}`,
    phone: true,
    robotHeaders: GOOGLEBOT_HEADERS,
  },
  bingbot: {
    userAgent: 'Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)',
    robotHeaders: { accept: '*/*', from: 'bingbot(at)microsoft.com' },
  },
  baiduspider: {
    userAgent: 'Mozilla/5.0 (compatible; Baiduspider/2.0; +http://www.baidu.com/search/spider.html)',
    robotHeaders: { accept: '*/*' },
  },
  yandexbot: {
    userAgent: 'Mozilla/5.0 (compatible; YandexBot/3.0; +http://yandex.com/bots)',
    robotHeaders: { accept: '*/*', from: 'support@search.yandex.ru' },
  },
  gptbot: {
    userAgent: `Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; ${AI_CRAWLER_TOKEN}/1.2; +https://openai.com/gptbot)`,
    robotHeaders: { accept: '*/*', from: 'gptbot(at)openai.com' },
  },
};

export const isRobot = (audience: Audience): boolean => IDENTITIES[audience].robotHeaders !== undefined;
export const isGooglebot = (audience: Audience): boolean => audience === 'googlebot' || audience === 'googlebotMobile';
export const comesFromSearch = (audience: Audience): boolean => IDENTITIES[audience].referrer === SEARCH_PAGE;

/** The headers that set an audience apart. `language` is asked for before English. */
export function identityHeaders(audience: Audience, language?: string): Record<string, string> {
  const { userAgent, referrer } = IDENTITIES[audience];
  return {
    'user-agent': userAgent,
    ...(referrer && { referer: referrer }),
    ...(language && { 'accept-language': `${language},en-US;q=0.9,en;q=0.8` }),
  };
}

export const VISITOR_HEADERS = {
  ...identityHeaders('visitor'),
  accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,*/*;q=0.8',
  'accept-language': 'en-US,en;q=0.9',
};

/** Browsers send fetch metadata and client hints only over https and to their own machine. */
const TRUSTWORTHY_URL = /^https:|^http:\/\/(127(\.\d+){3}|\[::1\]|([^/]+\.)?localhost)[:/]/;
const FOLLOWED_LINK = { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate', 'sec-fetch-dest': 'document' };

const chromeHeaders = (isPhone: boolean): Record<string, string> => ({
  'sec-fetch-user': '?1',
  'sec-ch-ua': `"Chromium";v="${CHROME_VERSION}", "Google Chrome";v="${CHROME_VERSION}", "Not.A/Brand";v="99"`,
  'sec-ch-ua-mobile': isPhone ? '?1' : '?0',
  'sec-ch-ua-platform': isPhone ? '"Android"' : '"Windows"',
});

/** All the headers with which an audience asks for a page. A hack may tell an impostor by one too many or too few. */
export function headersOf(audience: Audience, url: string, language?: string): Record<string, string> {
  if (audience === 'visitor') return Object.assign({}, VISITOR_HEADERS);
  const { referrer, phone = false, robotHeaders } = IDENTITIES[audience];
  if (robotHeaders) return { ...identityHeaders(audience), ...robotHeaders };
  const headers = { ...VISITOR_HEADERS, ...identityHeaders(audience, language) };
  // The other audiences are controls, and must ask just as the crawl did.
  if (!referrer) return headers;
  const isTrustworthy = TRUSTWORTHY_URL.test(url);
  if (audience === 'iphone') return { ...headers, accept: ACCEPT_PAGE, ...(isTrustworthy && FOLLOWED_LINK) };
  const metadata = isTrustworthy && { ...FOLLOWED_LINK, ...chromeHeaders(phone) };
  return { ...headers, 'upgrade-insecure-requests': '1', ...metadata };
}
