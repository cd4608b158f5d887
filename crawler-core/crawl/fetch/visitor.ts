import { CookieJar } from 'tough-cookie';
import { type SignIn, signedIn } from '../../model/credentials.ts';
import { identityHeaders, VISITOR_HEADERS } from '../../model/identity.ts';
import type { HttpRequest } from '../../model/ports.ts';
import type { Audience } from '../../model/report.ts';
import type { Validators } from '../../model/task.ts';
import { type AddressSpace, isWithin, spaceOf } from '../../urls/scope/address-space.ts';
import { splitFragment } from '../../urls/web-url.ts';

export interface RequestSpec extends Pick<HttpRequest, 'url' | 'method' | 'timeoutMs'> {
  /** An origin. */
  referrer?: string;
  /** Ask as someone else, who has only these cookies. */
  otherAudience?: { audience: Audience; cookies: [cookie: string, url: string][] };
  /** Of a stored copy, which need not be sent again. */
  stored?: Validators;
  signIn?: SignIn;
}

export interface PreparedRequest {
  request: Omit<HttpRequest, 'bodyLimit'>;
  /** How many cookies go with it. */
  cookies: number;
  /** Keeps the cookies that the answer set, and says whether the same request would now carry others. */
  receive(setCookies: string[]): boolean;
}

/** As in browsers. Without a limit, a site that sets one for each page would come to refuse the header. */
const MAX_COOKIES = 150;

class Cookies {
  #jar: CookieJar | undefined;

  set(cookie: string, url: string): void {
    this.#jar ??= new CookieJar(undefined, { looseMode: true });
    this.#jar.setCookieSync(cookie, url, { ignoreError: true });
    const held = this.#jar.getCookiesSync(url, { sort: false }).sort((a, b) => b.creationIndex - a.creationIndex);
    for (const { domain, path, key } of held.slice(MAX_COOKIES))
      this.#jar.store.removeCookie(domain, path, key, () => {});
  }

  get(url: string): string[] {
    return this.#jar?.getCookiesSync(url, { sort: true }).map((cookie) => cookie.cookieString()) ?? [];
  }
}

/** Words requests as one new visitor: a browser's headers, and the cookies that this crawl was given. */
export class Visitor {
  readonly cookies = new Cookies();
  readonly #reachOf: (hostname: string) => AddressSpace;

  constructor(reachOf: (hostname: string) => AddressSpace) {
    this.#reachOf = reachOf;
  }

  /** Gives nothing for an address that lies beyond the crawl's reach. */
  prepare({
    referrer,
    otherAudience,
    stored,
    signIn,
    method,
    timeoutMs,
    ...spec
  }: RequestSpec): PreparedRequest | undefined {
    const target = new URL(splitFragment(spec.url)[0]);
    const reach = this.#reachOf(target.hostname);
    if (!isWithin(spaceOf(target.hostname), reach)) return undefined;
    // A login written into a link is someone else's to use.
    if (target.username || target.password) Object.assign(target, { username: '', password: '' });
    const url = target.href;

    const jar = otherAudience ? new Cookies() : this.cookies;
    for (const [cookie, from] of otherAudience?.cookies ?? []) jar.set(cookie, from);
    const cookies = jar.get(url);
    const headers: Record<string, string> = {
      ...VISITOR_HEADERS,
      ...(otherAudience && identityHeaders(otherAudience.audience)),
    };
    if (cookies.length > 0) headers.cookie = cookies.join('; ');
    if (referrer && (target.protocol === 'https:' || referrer.startsWith('http:'))) headers.referer = `${referrer}/`;
    if (stored?.etag) headers['if-none-match'] = stored.etag;
    if (stored?.lastModified) headers['if-modified-since'] = stored.lastModified;

    const viaProxy = otherAudience?.audience === 'proxy';
    return {
      request: { url, method, timeoutMs, reach, viaProxy, ...signedIn(url, headers, signIn) },
      cookies: cookies.length,
      receive(setCookies) {
        for (const cookie of setCookies) jar.set(cookie, url);
        return setCookies.length > 0 && jar.get(url).join('; ') !== cookies.join('; ');
      },
    };
  }
}
