import { CookieJar } from 'tough-cookie';
import { type SignIn, signedIn } from '../../model/credentials.ts';
import { headersOf } from '../../model/identity.ts';
import type { HttpRequest } from '../../model/ports.ts';
import type { Validators } from '../../model/task.ts';
import type { ViewRequest } from '../../model/views.ts';
import { type AddressSpace, isWithin, spaceOf } from '../../urls/scope/address-space.ts';
import { splitFragment } from '../../urls/web-url.ts';

export interface RequestSpec extends Pick<HttpRequest, 'url' | 'method' | 'timeoutMs'> {
  /** The origin of the linking page. */
  referrer?: string;
  /** Send the request as another audience, with only these cookies and none of the crawl's. */
  otherAudience?: Pick<ViewRequest, 'audience' | 'language' | 'noLanguage'> & {
    cookies: [cookie: string, url: string][];
  };
  /** The validators of a stored copy, for a conditional request. */
  stored?: Validators;
  signIn?: SignIn;
}

export interface PreparedRequest {
  request: Omit<HttpRequest, 'bodyLimit'>;
  /** The number of cookies sent. */
  cookies: number;
  /** Keeps the cookies that the response set. Returns whether the same request would now carry different ones. */
  receive(setCookies: string[]): boolean;
}

/** Browsers have a like limit. Without one, a site that sets a cookie on each page would come to refuse the header. */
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

/** Builds requests as one new visitor, with a browser's headers and the cookies that this crawl has received. */
export class Visitor {
  readonly cookies = new Cookies();
  readonly #reachOf: (hostname: string) => AddressSpace;

  constructor(reachOf: (hostname: string) => AddressSpace) {
    this.#reachOf = reachOf;
  }

  /** Returns undefined for an address that is more private than the host's reach allows. */
  prepare({
    referrer,
    otherAudience,
    stored,
    signIn,
    method,
    timeoutMs,
    url: address,
  }: RequestSpec): PreparedRequest | undefined {
    const target = new URL(splitFragment(address)[0]);
    const reach = this.#reachOf(target.hostname);
    if (!isWithin(spaceOf(target.hostname), reach)) return undefined;
    // Credentials written into a link are not ours to use.
    if (target.username || target.password) Object.assign(target, { username: '', password: '' });
    const url = target.href;

    const jar = otherAudience ? new Cookies() : this.cookies;
    for (const [cookie, from] of otherAudience?.cookies ?? []) jar.set(cookie, from);
    const cookies = jar.get(url);
    const headers = headersOf(otherAudience?.audience ?? 'visitor', url, otherAudience?.language);
    if (otherAudience?.noLanguage) delete headers['accept-language'];
    if (cookies.length > 0) headers.cookie = cookies.join('; ');
    if (referrer && (target.protocol === 'https:' || referrer.startsWith('http:'))) headers.referer = `${referrer}/`;
    if (stored?.etag) headers['if-none-match'] = stored.etag;
    if (stored?.lastModified) headers['if-modified-since'] = stored.lastModified;

    const viaProxy = otherAudience?.audience === 'proxy';
    const login = signedIn(url, headers, signIn);
    return {
      request: { url, method, timeoutMs, reach, viaProxy, headers: login.headers, withLogin: login.withLogin },
      cookies: cookies.length,
      receive(setCookies) {
        for (const cookie of setCookies) jar.set(cookie, url);
        return setCookies.length > 0 && jar.get(url).join('; ') !== cookies.join('; ');
      },
    };
  }
}
