/** Knows the short pages that stand in for others: bot walls, logins and empty shells. */
import { hashText } from '../similarity/hash.ts';
import { isAtMost } from '../similarity/words.ts';
import { decodePercent, hostOf, isWebUrl } from '../urls/web-url.ts';
import { saysMissing } from '../wording/missing.ts';
import { asksForProof, mentionsCheck, saysBlocked, saysLogIn, saysUnavailable } from '../wording/walls.ts';
import type { Facts, Link, PageFacts } from './facts.ts';
import type { Markup } from './markup.ts';
import { toText } from './text.ts';

/** A page with more text or links than this has content of its own, whatever it says about robots. */
export const MAX_CHALLENGE_TEXT = 1200;
export const MAX_CHALLENGE_LINKS = 6;
/** In words: a message of a few sentences, a shell's "Loading", and that with a menu. */
const MOST_WORDS = { notice: 80, shell: 12, shellWithMenu: 24 };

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
];

/** A contact or login form may have a captcha of its own. */
const REAL_FORM = /type=["']?(email|password|tel)\b|<textarea(?![^>]{0,200}captcha)/i;
const NOSCRIPT = /<noscript\b[^>]{0,200}>(.{0,2000}?)<\/noscript>/gis;
/** An empty element for an app to draw in. */
const MOUNT_POINT = /<(div|main|section)\s[^>]{0,200}\bid=[^>]{1,200}>\s*<\/\1>|<(\w+-[\w-]+)[^>]{0,200}>\s*<\/\2>/i;
const COMES_BACK = /location\.reload\(|document\.cookie\s*=[^=]/;
const SENDS_FORM = /\.(requestS|s)ubmit\(/;
const OUTSIDE_FORM = /<form\b[^>]{0,500}\baction=["']?(https?:)?\/\//i;

const textOf = ({ title, opening }: Markup): string => `${title} ${opening}`;

const isShort = (markup: Markup): boolean =>
  textOf(markup).length <= MAX_CHALLENGE_TEXT && markup.pageLinks <= MAX_CHALLENGE_LINKS;

function isChallenge(html: string, markup: Markup): boolean {
  if (!isShort(markup)) return false;
  return VENDOR_MARKS.some((mark) => html.includes(mark)) || (asksForProof(textOf(markup)) && !REAL_FORM.test(html));
}

/** The text that a visitor with scripts sees before they run, and the text for one without. */
function splitNoscript(html: string, opening: string): { shown: string; noscript: string } {
  const passages = [...html.matchAll(NOSCRIPT)].flatMap(([, inner = '']) => inner.split(/<[^>]*>/).map(toText));
  return { shown: passages.reduce((rest, text) => rest.replace(text, ''), opening), noscript: passages.join('') };
}

/** A wall makes the browser prove itself and ask again. It has a message, where a shell has none. */
function isGate(html: string, title: string, shown: string, noscript: string): boolean {
  if (REAL_FORM.test(html) || saysMissing(title) || saysMissing(shown)) return false;
  if (SENDS_FORM.test(html) && /<form\b/i.test(html)) return !OUTSIDE_FORM.test(html);
  if (MOUNT_POINT.test(html) && isAtMost([shown], 1)) return false;
  const needsScripts = noscript !== '' && !isAtMost([shown], MOST_WORDS.shell);
  return needsScripts || COMES_BACK.test(html) || mentionsCheck(`${title} ${shown}`);
}

function barenessOf(html: string, markup: Markup, url: string, links: Link[]): PageFacts['bare'] {
  if (!isShort(markup) || !isAtMost([markup.opening], MOST_WORDS.notice)) return undefined;
  const onward = links.filter((link) => link.element !== 'link' && link.role === 'page' && link.url !== url);
  const webLinks = onward.filter((link) => isWebUrl(link.url));
  const isDeadEnd = webLinks.every((link) => hostOf(link.url) !== hostOf(url));
  if (markup.hasScripts) {
    const { shown, noscript } = splitNoscript(html, markup.opening);
    if (isDeadEnd && isGate(html, markup.title, shown, noscript)) return 'gate';
    if (isAtMost([shown], MOST_WORDS.shellWithMenu) && MOUNT_POINT.test(html)) return 'shell';
    if (webLinks.length === 0 && isAtMost([shown], MOST_WORDS.shell) && !saysMissing(shown)) return 'shell';
  }
  // It may link to a status page.
  return isDeadEnd && webLinks.length <= 1 ? 'notice' : undefined;
}

/** Less the page's own address, and whatever holds a digit: a time, a count or the id of the request. */
function gistOf(markup: Markup, url: string): number {
  const address = url.slice(url.indexOf('/', 8));
  const echoes = [address, decodePercent(address), address.split('?', 1)[0] ?? ''];
  const text = echoes.reduce((rest, echo) => rest.replaceAll(echo, ''), textOf(markup));
  return hashText(text.replace(/\b[a-z-]{0,40}\d[\w-]*|[\s/]/gi, ''));
}

/** For status 503. A server that is down says so, or says nothing. One with any other message is refusing us. */
function refuses(html: string, markup: Markup): boolean {
  const text = textOf(markup);
  return saysBlocked(text) || (isShort(markup) && !saysUnavailable(text) && (text !== ' ' || /<form\b/i.test(html)));
}

export function signsOfStandIn(
  html: string,
  markup: Markup,
  { url, isUnavailable }: { url: string; isUnavailable?: boolean },
  links: Link[],
): Pick<Facts, 'challenge' | 'gist'> & Pick<PageFacts, 'bare' | 'isLogin'> {
  const isLogin = markup.hasPasswordField && (isShort(markup) || saysLogIn(`${markup.title} ${url}`));
  return {
    challenge: isChallenge(html, markup) || (isUnavailable && refuses(html, markup)),
    gist: gistOf(markup, url),
    bare: barenessOf(html, markup, url, links),
    isLogin: isLogin || undefined,
  };
}

export const hasChallengeHeader = (headers: Record<string, string>): boolean =>
  headers['cf-mitigated'] === 'challenge' || 'x-amzn-waf-action' in headers || 'x-vercel-mitigated' in headers;
