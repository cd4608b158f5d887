// Redirectors. A wrapper carries its target in its own URL; a shortener or a click tracker keeps it on its server.
import { wordSet } from '../../util/word-set.ts';
import { decodePercent, withoutWww } from '../web-url.ts';
import { GATEWAYS, isSealedGateway } from './gateways.ts';
import { parseHost, parseNetworkUrl } from './host.ts';
import { fromBase64, inPath, parameter, type Reader, type Wrapper } from './readers.ts';

const readBing: Reader = (url) => fromBase64(parameter('u')(url)?.slice(2));
const readAmp: Reader = ({ pathname, search }) => `https://${pathname.slice('/amp/s/'.length)}${search}`;

const WRAPPERS: Wrapper[] = [
  // Search engines
  [/^google\.(?:com|(?:com?\.)?[a-z]{2})$/, /^[^/]+\/url$/, parameter('url', 'q')],
  [/^google\.(?:com|(?:com?\.)?[a-z]{2})$/, /^[^/]+\/amp\/s\//, readAmp],
  [/^google(?:adservices)?\.com$/, /^[^/]+\/(?:pagead\/)?aclk$/, parameter('adurl')],
  [/^bing\.com$/, /\/ck\/a$/, readBing],
  [/^duckduckgo\.com$/, /\/l\/?$/, parameter('uddg')],
  [/^yahoo\.com$/, /^r\.search\./, inPath(/\/RU=([^/]+)/)],
  // Social sites
  [/^(?:facebook|messenger)\.com$/, /\/l\.php$/, parameter('u')],
  [/^(?:instagram\.com|threads\.(?:net|com))$/, /^l\./, parameter('u')],
  [/^youtube\.com$/, /\/redirect$/, parameter('q')],
  [/^linkedin\.com$/, /\/(?:redir\/redirect|safety\/go)\/?$/, parameter('url')],
  [/^reddit\.com$/, /^out\./, parameter('url')],
  [/^vk\.(?:com|ru)$/, /\/away(?:\.php)?$/, parameter('to')],
  [/^steamcommunity\.com$/, /\/linkfilter\/?$/, parameter('u', 'url')],
  [/^slack-redir\.net$/, /\/link$/, parameter('url')],
  [/^umblr\.com$/, /\/redirect$/, parameter('z')],
  [/^(?:zhihu\.com|juejin\.cn|csdn\.net)$/, /^link\./, parameter('target')],
  [/^href\.li$/, /\/$/, ({ search }) => search.slice(1)],
  ...GATEWAYS,
];

/** Mail that is forwarded a few times gathers a wrapper at each gateway. */
const MAX_WRAPPERS = 8;

function unwrapOnce(url: URL): URL | undefined {
  const { domain, host } = parseHost(url);
  const wrapper = WRAPPERS.find(([owner, place]) => owner.test(domain) && place.test(host + url.pathname));
  return parseNetworkUrl(wrapper?.[2](url));
}

/** Returns the URL, followed by each URL that is wrapped in the one before. */
export function unwrapAll(url: URL): URL[] {
  const layers = [url];
  for (let inner = unwrapOnce(url); inner && layers.length <= MAX_WRAPPERS; inner = unwrapOnce(inner)) {
    layers.push(inner);
  }
  return layers;
}

/** The target inside the redirect wrappers of search engines, social sites and mail gateways; else `url` itself. */
export function unwrap(url: string): string {
  const outer = parseNetworkUrl(url);
  const inner = outer && unwrapAll(outer).at(-1);
  return inner && inner !== outer ? inner.href : url;
}

const SHORTENERS = wordSet(`
  bit.ly bitly.com j.mp t.co tinyurl.com goo.gl maps.app.goo.gl ow.ly buff.ly is.gd v.gd t.ly rb.gy cutt.ly tiny.cc
  rebrand.ly shorturl.at s.id dlvr.it ift.tt trib.al lnkd.in fb.me amzn.to amzn.eu a.co aka.ms g.co forms.gle apple.co
  redd.it wp.me git.io pin.it spoti.fi hubs.ly t.cn url.cn dwz.cn b23.tv clck.ru vk.cc`);

/** Whether the URL is a short link of a known shortening service. */
export function isShortener(url: string): boolean {
  const parsed = parseNetworkUrl(url);
  return !!parsed && parsed.pathname.length > 1 && !parsed.port && SHORTENERS.has(withoutWww(parseHost(parsed).host));
}

/** Mailing services and resolvers of permanent identifiers. */
const TRACKERS = wordSet(`
  list-manage.com mailchi.mp mandrillapp.com sendgrid.net mailgun.org awstrack.me rs6.net createsend.com mjt.lu
  hubspotlinks.com klclick.com klclick1.com convertkit-mail.com convertkit-mail2.com sparkpostmail.com pstmrk.it
  exct.net mlsend.com aweber.com govdelivery.com doi.org purl.org`);
/** Senders also run trackers under their own names, as click.shop.example. */
const TRACKER_HOST = /^(?:clicks?|links?|lnk|track(?:ing)?|trk|e?mail|newsletter|url\d+|[elrt])\.[^.]+\./;
const TRACKER_PATH = /^\/(?:(?:ls|wf|track)\/click|(?:click|redirect|track)\b|CL0\/)/;
const OPAQUE_ID = /[\w-]{16}/;

/** Whether the URL leads on to a target that only its server knows. */
export function hidesTarget(url: URL): boolean {
  const { domain, host } = parseHost(url);
  if (isShortener(url.href) || TRACKERS.has(domain) || isSealedGateway(host)) return true;
  const rest = url.pathname + url.search;
  const byHost = TRACKER_HOST.test(host);
  const byPath = TRACKER_PATH.test(rest);
  return (byHost && (byPath || /\d/.test(rest))) || (byPath && OPAQUE_ID.test(rest));
}

/** A URL in a parameter or a path segment, plain or in base 64, as in /out?to=https://a.example/. */
function carriedUrl({ searchParams, pathname }: URL): URL | undefined {
  const values = [...searchParams.values(), ...pathname.split('/').map(decodePercent)];
  const readings = values.flatMap((value) => [value, fromBase64(value)]);
  return parseNetworkUrl(readings.find((value) => /^https?:\/\//i.test(value)));
}

/** The URL that this one carries, the one inside that, and so on. Nothing proves that the link leads to them. */
export function carriedUrls(url: URL): URL[] {
  const carried: URL[] = [];
  let inner = carriedUrl(url);
  while (inner && carried.length < MAX_WRAPPERS) {
    const target = unwrapAll(inner).at(-1) ?? inner;
    carried.push(target);
    inner = carriedUrl(target);
  }
  return carried;
}
