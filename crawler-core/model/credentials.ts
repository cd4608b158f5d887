/** The user's own headers and cookies. They are sent only to the audited origins, and are never stored. */
import { originOf } from '../urls/web-url.ts';

export interface UserCookie {
  /** With a leading dot if it also holds for subdomains. */
  domain: string;
  secure: boolean;
  /** `name=value` */
  pair: string;
}

export interface Credentials {
  /** By lower-case name. */
  headers: Record<string, string>;
  cookies: UserCookie[];
  /** Use the cookies of the browser that the crawl runs in. */
  usesLogin?: boolean;
}

/** The headers to send to each origin that may have the credentials. */
export interface SignIn {
  headers: Record<string, Record<string, string>>;
  usesLogin: boolean;
}

function isFor({ hostname, protocol }: URL, { domain, secure }: UserCookie): boolean {
  const isOwn = domain.startsWith('.') ? `.${hostname}`.endsWith(domain) : hostname === domain;
  return isOwn && (!secure || protocol === 'https:');
}

/** `landings` are where the start URLs redirected. Credentials given for https are never sent over http. */
export function signInAt(
  starts: string[],
  landings: string[],
  { headers, cookies, usesLogin = false }: Credentials,
): SignIn {
  const mayBePlain = starts.some((start) => start.startsWith('http:'));
  const origins = [...starts, ...landings.filter((landing) => mayBePlain || landing.startsWith('https:'))].map(
    originOf,
  );
  const headersFor = (origin: string): Record<string, string> => {
    const pairs = cookies.filter((cookie) => isFor(new URL(origin), cookie)).map(({ pair }) => pair);
    const cookie = [headers.cookie ?? [], pairs].flat().join('; ');
    return cookie ? { ...headers, cookie } : headers;
  };
  return { headers: Object.fromEntries(origins.map((origin) => [origin, headersFor(origin)])), usesLogin };
}

/** Adds the credentials to a request. A cookie that the site has set since replaces the user's of that name. */
export function signedIn(
  url: string,
  headers: Record<string, string>,
  signIn: SignIn | undefined,
): { headers: Record<string, string>; withLogin?: boolean } {
  const own = signIn?.headers[originOf(url)];
  if (!own) return { headers };
  const pairs = [own.cookie, headers.cookie].flatMap((line) => line?.split(/; */) ?? []);
  const cookie = [...new Map(pairs.map((pair) => [pair.split('=', 1)[0], pair])).values()].join('; ');
  return { headers: { ...headers, ...own, ...(cookie && { cookie }) }, withLogin: signIn.usesLogin };
}
