/** Detects short pages that are served in place of the real one: bot walls, logins and empty app shells. */

import type { Facts, PageFacts, Refresh } from '../model/facts.ts';
import type { Link } from '../model/packed-links.ts';
import { saysMissing } from '../text/phrases/missing.ts';
import { asksForProof, mentionsCheck, saysBlocked, saysLogIn, saysUnavailable } from '../text/phrases/walls.ts';
import { isAtMost } from '../text/words.ts';
import { decodePercent, hostOf, isWebUrl, pathStartOf } from '../urls/web-url.ts';
import { MAX_CHALLENGE_LINKS, MAX_CHALLENGE_TEXT, type Markup } from './markup.ts';
import { toText } from './text.ts';

/** The most words that each kind of short page may have. */
const MAX_WORDS = { notice: 80, login: 50, waiting: 40, shell: 12, shellWithMenu: 24 };
/** A bot wall may have this many links to its own site, such as to the home page and a privacy policy. */
const MAX_LINKS_ON_WALL = 2;
const MAX_WAIT_SECONDS = 10;

/** Markup that only the walls themselves carry, not the pages behind them. */
const VENDOR_MARKS = [
  '_cf_chl_opt', // Cloudflare
  'cf-browser-verification',
  'captcha-delivery.com', // DataDome
  'px-captcha', // HUMAN
  'Incapsula incident', // Imperva
  'sucuri_cloudproxy_js',
  'anubis_challenge',
  '/.well-known/sgcaptcha', // SiteGround
  '/.well-known/ddos-guard/',
  'window.gokuProps', // AWS WAF
  'The requested URL was rejected', // F5
];

/** Fields that mark a contact or login form. Such a form may have a captcha without being a bot wall. */
const REAL_FORM = /type=["']?(email|password|tel)\b|<textarea(?![^>]{0,200}captcha)/i;
const NOSCRIPT = /<noscript\b[^>]{0,200}>(.{0,2000}?)<\/noscript>/gis;
/** An empty element for a single-page app to render into. */
const MOUNT_POINT = /<(div|main|section)\s[^>]{0,200}\bid=[^>]{1,200}>\s*<\/\1>|<(\w+-[\w-]+)[^>]{0,200}>\s*<\/\2>/i;
const APP_ROOT = /\bid=["']?(root|app|__next|__nuxt)["'\s>]/i;
const ADD_ON =
  /gtag|dataLayer|google-analytics|googletagmanager|plausible\.io|matomo|_paq|umami|goatcounter|disqus|\/ga\.js|ld\+json/;
const RELOADS =
  /location\.reload\(|history\.go\(0\)|location(\.href\s*=|\s*=|\.replace\(|\.assign\()\s*(\w+\.)?location\.href\s*([;)}]|$)/;
/** A delay of half a minute or more, in milliseconds. A page that reloads so slowly is only keeping itself fresh. */
const LONG_DELAY = /,\s*([3-9]\d{4}|\d{6,})\s*\)/;
const RELOADS_SOON = /<meta(?=[^>]{0,200}http-equiv=["']?refresh)[^>]{0,200}content=["']?(10|\d);?["'\s>]/i;
const HEADING_AND_TEXT = /<\/h[12]>\s*<p\b/i;
/** A longer script counts as the page's own, even if it mentions an analytics or comment service. */
const MAX_ADD_ON_LENGTH = 1000;
const SETS_COOKIE = /document\.cookie\s*=[^=]/;
const MOVES_ON = /\blocation\b|\.submit\(/;
/** A script that navigates to a fixed URL or goes back, as a not-found page may. */
const LEAVES = /location(\.href\s*=|\s*=|\.replace\(|\.assign\()\s*["']|history\.back\(/;
const CAPTCHA = /<(img|div|iframe)\b[^>]{0,200}(captcha|turnstile)/i;
const SENT_ON_LOAD = /\bonload=[^>]{0,200}submit\(/i;
const TOKEN = /^(?=.*\d)[\w+/=.-]{8,}$|^[\w+=-]{24,}$/;
const PASSWORD_FIELD = /type\s*=\s*["']?password/i;
const PAGE_CHROME = /<(aside|header|nav|footer)\b.{0,4000}?<\/\1>/gis;
const SENDS_FORM = /\.(requestS|s)ubmit\(/;
const OUTSIDE_FORM = /<form\b[^>]{0,500}\baction=["']?(https?:)?\/\//i;

const textOf = ({ title, opening }: Markup): string => `${title} ${opening}`;

const isShort = (markup: Markup): boolean =>
  textOf(markup).length <= MAX_CHALLENGE_TEXT && markup.pageLinks <= MAX_CHALLENGE_LINKS;

function isChallenge(html: string, markup: Markup): boolean {
  if (!isShort(markup)) return false;
  return VENDOR_MARKS.some((mark) => html.includes(mark)) || (asksForProof(textOf(markup)) && !REAL_FORM.test(html));
}

/** The page's scripts, without analytics and comment widgets. */
const codeOf = (html: string): string =>
  html
    .split(/<script\b/i)
    .slice(1)
    .map((rest) => rest.split(/<\/script/i, 1)[0] ?? '')
    .filter((script) => script.length > MAX_ADD_ON_LENGTH || !ADD_ON.test(script))
    .join('\n');

const reloadsPage = (code: string): boolean =>
  (RELOADS.test(code) && !LONG_DELAY.test(code)) || (SETS_COOKIE.test(code) && MOVES_ON.test(code));

interface ShortPage {
  title: string;
  /** The text that a visitor with scripts sees before they run. */
  shown: string;
  hasNoscriptText: boolean;
  code: string;
}

function readShortPage(html: string, { title, opening, hasScripts }: Markup): ShortPage {
  const noscript = [...html.matchAll(NOSCRIPT)].flatMap(([, inner = '']) => inner.split(/<[^>]*>/).map(toText));
  const shown = noscript.reduce((rest, text) => rest.replace(text, ''), opening);
  return { title, shown, hasNoscriptText: noscript.some(Boolean), code: hasScripts ? codeOf(html) : '' };
}

/**
 * Whether the page is a bot wall that tests the browser and then reloads. Unlike an app shell, a wall has a message. A
 * short page with no internal links (`isNotice`) needs a wall's wording or a reloading script. Others need both.
 */
function isGate(html: string, { title, shown, hasNoscriptText, code }: ShortPage, isNotice: boolean): boolean {
  if (REAL_FORM.test(html) || saysMissing(title) || saysMissing(shown)) return false;
  const hasForm = /<form\b/i.test(html);
  if (isNotice && hasForm && CAPTCHA.test(html)) return true;
  if (isNotice && hasForm && (SENDS_FORM.test(code) || SENT_ON_LOAD.test(html))) return !OUTSIDE_FORM.test(html);
  if (code === '' || (MOUNT_POINT.test(html) && isAtMost([shown], 1))) return false;
  const needsScripts = hasNoscriptText && !isAtMost([shown], MAX_WORDS.shell);
  const saysSo = needsScripts || mentionsCheck(`${title} ${shown}`);
  return isNotice ? saysSo || reloadsPage(code) : saysSo && reloadsPage(code);
}

function isShell(html: string, { shown, code }: ShortPage, webLinks: number, isDeadEnd: boolean): boolean {
  if (code === '') return false;
  if (isAtMost([shown], MAX_WORDS.shellWithMenu) && MOUNT_POINT.test(html)) return true;
  if (!isAtMost([shown], MAX_WORDS.shell) || saysMissing(shown)) return false;
  // A shell's one link may be in a footer, or explain how to turn scripts on.
  return webLinks === 0 || (webLinks === 1 && isDeadEnd && (APP_ROOT.test(html) || shown.trim() === ''));
}

function classifyShortPage(
  html: string,
  markup: Markup,
  url: string,
  links: Link[],
): Pick<PageFacts, 'bare' | 'mayBeWall'> {
  if (!isShort(markup)) return {};
  const onward = links.filter((link) => link.element !== 'link' && link.role === 'page' && link.url !== url);
  const webLinks = onward.filter((link) => isWebUrl(link.url));
  const ownLinks = webLinks.filter((link) => hostOf(link.url) === hostOf(url)).length;
  const isNotice = ownLinks === 0 && isAtMost([markup.opening], MAX_WORDS.notice);
  const page = readShortPage(html, markup);
  if (ownLinks <= MAX_LINKS_ON_WALL && isGate(html, page, isNotice)) return { bare: 'gate' };
  const { title, shown, code } = page;
  const isExplained = REAL_FORM.test(html) || APP_ROOT.test(html) || saysMissing(title) || saysMissing(shown);
  const isUnexplained = isNotice && code !== '' && !LEAVES.test(code) && !isExplained;
  if (isShell(html, page, webLinks.length, ownLinks === 0)) {
    const hasMessage = isUnexplained && HEADING_AND_TEXT.test(html);
    return { bare: 'shell', mayBeWall: hasMessage ? gistOf(markup, url) : undefined };
  }
  // A notice may link to a status page, or to more pages if it says that the site is down.
  if (!isNotice || (webLinks.length > 1 && !saysUnavailable(textOf(markup)))) return {};
  return { bare: 'notice', mayBeWall: isUnexplained ? gistOf(markup, url) : undefined };
}

/** Detects a bot wall that needs no scripts: it uses a refresh to request the page again, perhaps with a token. */
function makesWait(html: string, markup: Markup, url: string, refresh: Refresh | undefined): boolean {
  if (markup.pageLinks > 0 || !isAtMost([markup.opening], MAX_WORDS.waiting)) return false;
  const hasMessage = markup.opening !== '';
  if (!refresh) return hasMessage && RELOADS_SOON.test(html.replace(NOSCRIPT, ''));
  if (refresh.malformed || refresh.delaySeconds > MAX_WAIT_SECONDS || !isWebUrl(refresh.url)) return false;
  if (refresh.url === url) return hasMessage && refresh.delaySeconds > 0 && !refresh.fragment;
  const from = new URL(url);
  const to = new URL(refresh.url);
  const values = [...to.searchParams.values()];
  const returns = to.pathname === from.pathname || values.includes(from.pathname + from.search);
  const hasToken = values.some((value) => TOKEN.test(value) && !url.includes(value));
  return to.origin === from.origin && returns && hasToken && !saysLogIn(to.pathname);
}

/**
 * A password field is not enough, as any page may have a login box. The page must be named for it, or be very short.
 */
function isLoginPage(html: string, markup: Markup, url: string): boolean {
  if (!markup.hasPasswordField) return false;
  if (saysLogIn(`${markup.title} ${url}`)) return true;
  if (!isShort(markup) || !isAtMost([markup.opening], MAX_WORDS.login)) return false;
  return PASSWORD_FIELD.test(html.replace(PAGE_CHROME, ''));
}

const SPACE = 32;
const SLASH = 47;
const ZERO = 48;
const NINE = 57;
const LAST_ASCII = 127;
const FNV_PRIME = 0x01000193;

/** Hashes the page's first words, without its own URL or any word with a digit, such as a time or request id. */
function gistOf(markup: Markup, url: string): number {
  const address = url.slice(pathStartOf(url));
  const echoes = [address, decodePercent(address), address.split('?', 1)[0] ?? ''];
  const text = echoes.reduce((rest, echo) => rest.replaceAll(echo, ''), textOf(markup));
  // This runs on every page, and one pass is several times faster than a regular expression.
  let hash = 0;
  let hashBeforeWord = 0;
  let hasDigit = false;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : SPACE;
    hasDigit ||= code >= ZERO && code <= NINE;
    if (code > SPACE && code !== SLASH) hash = Math.imul(hash ^ code, FNV_PRIME);
    if (code > SPACE && code !== SLASH && code <= LAST_ASCII) continue;
    if (hasDigit) hash = hashBeforeWord;
    hashBeforeWord = hash;
    hasDigit = false;
  }
  return hash;
}

/** Whether a 503 page blocks the crawler. A page that is empty, or says that the server is down, does not. */
function refuses(html: string, markup: Markup): boolean {
  const text = textOf(markup);
  return saysBlocked(text) || (isShort(markup) && !saysUnavailable(text) && (text !== ' ' || /<form\b/i.test(html)));
}

export function detectInterstitial(
  html: string,
  markup: Markup,
  { url, isUnavailable }: { url: string; isUnavailable?: boolean },
  links: Link[],
  refresh: Refresh | undefined,
): Pick<Facts, 'challenge' | 'gist'> & Pick<PageFacts, 'bare' | 'mayBeWall' | 'isLogin'> {
  return {
    challenge:
      isChallenge(html, markup) || makesWait(html, markup, url, refresh) || (isUnavailable && refuses(html, markup)),
    gist: gistOf(markup, url),
    ...classifyShortPage(html, markup, url, links),
    isLogin: isLoginPage(html, markup, url) || undefined,
  };
}

export const hasChallengeHeader = (headers: Record<string, string>): boolean =>
  headers['cf-mitigated'] === 'challenge' || 'x-amzn-waf-action' in headers || 'x-vercel-mitigated' in headers;
