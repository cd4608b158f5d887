import type { CDPSession } from 'playwright';
import type { Answer, RenderRequest } from '../../../crawler-core/model/index.ts';
import { isOnSite, SANDBOX } from '../../../crawler-core/page/index.ts';
import { isBeacon, isWebUrl, isWithin, spaceOf } from '../../../crawler-core/urls/index.ts';
import type { FrameNavigations } from './navigations.ts';
import type { ResourceFetcher } from './resource-fetcher.ts';
import { EMPTIED_PATH } from './tab.ts';

interface Paused {
  requestId: string;
  frameId: string;
  resourceType: string;
  request: { url: string; urlFragment?: string; method: string; headers: Record<string, string> };
}

/** The resource types that a page's content can depend on. `Other` includes the scripts of web workers. */
const CONTENT = new Set(['Document', 'Script', 'Stylesheet', 'XHR', 'Fetch', 'Other']);
const IMAGES_AND_FONTS = new Set(['Image', 'Font']);
const SCRIPTS_AND_DATA = new Set(['Script', 'XHR', 'Fetch']);
const ASSETS = new Set(['Script', 'Stylesheet', ...IMAGES_AND_FONTS]);
/** Requests to other sites get less time, so that one slow widget does not hold up every page. */
const OUTSIDE_TIMEOUT_MS = 8000;
/** The body is passed on decompressed and whole, and the browser must send no reports. */
const DROPPED_HEADERS = /^(content-(encoding|length)|transfer-encoding|report-to|reporting-endpoints|nel)$/;

const syntheticAnswer = (headers: Answer['headers'], body = ''): Answer => ({
  kind: 'answer',
  status: 200,
  headers,
  setCookies: [],
  body: Buffer.from(body),
});
/** Stands in for every image, so that the page takes none for broken or for a tracking pixel. */
const BLANK_IMAGE = syntheticAnswer(
  { 'content-type': 'image/svg+xml', 'access-control-allow-origin': '*' },
  '<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60"/>',
);

/** Answers or blocks every request of one page, its frames and its workers, including each redirect hop. */
export class RequestInterceptor {
  /** The URLs of scripts and data that were requested and have not arrived. */
  readonly missing = new Set<string>();
  readonly #visit: RenderRequest;
  readonly #chain: FrameNavigations;
  readonly #fetcher: ResourceFetcher;

  constructor(visit: RenderRequest, chain: FrameNavigations, fetcher: ResourceFetcher) {
    this.#visit = visit;
    this.#chain = chain;
    this.#fetcher = fetcher;
  }

  listen(session: CDPSession, signal: AbortSignal): void {
    session.on('Fetch.requestPaused', async (paused) => {
      const { requestId, resourceType } = paused;
      const answer = await this.#answer(paused, signal).catch(() => undefined);
      // An aborted navigation leaves the page as it is. Any other error would replace it.
      const outgoing = answer
        ? session.send('Fetch.fulfillRequest', { requestId, ...toResponse(answer, resourceType === 'Document') })
        : Promise.reject();
      await outgoing
        .catch(() => session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }))
        .catch(() => {});
    });
  }

  async #answer({ request, resourceType, frameId }: Paused, signal: AbortSignal): Promise<Answer | undefined> {
    const { url, method } = request;
    if (url.endsWith(EMPTIED_PATH)) return undefined;
    const headers = Object.fromEntries(
      Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]),
    );
    if (this.#visit.noLanguage) delete headers['accept-language'];
    const isNavigation = resourceType === 'Document' && frameId === this.#chain.frameId;
    const onSite = isOnSite(url, this.#visit.hosts);
    if (isNavigation) {
      this.#chain.requested(url + (request.urlFragment ?? ''));
      if (!onSite) return void this.#chain.leave();
    } else {
      if (!isWebUrl(url) || isBeacon(url)) return undefined;
      if (method === 'OPTIONS') return allowPreflight(headers);
      if (resourceType === 'Image' && !this.#visit.screenshot) return BLANK_IMAGE;
      const isIcon = resourceType === 'Other' && headers.accept?.startsWith('image/');
      if (isIcon || !(CONTENT.has(resourceType) || (this.#visit.screenshot && IMAGES_AND_FONTS.has(resourceType))))
        return;
    }

    if (isNavigation || SCRIPTS_AND_DATA.has(resourceType)) this.missing.add(url);
    if ((method !== 'GET' && method !== 'HEAD') || !this.#allows(url, onSite)) return undefined;
    const timeoutMs = onSite ? this.#visit.timeoutMs : OUTSIDE_TIMEOUT_MS;
    const resource = { url: withoutLogin(url), method, headers, timeoutMs, isAsset: ASSETS.has(resourceType) } as const;
    const answer = await this.#fetcher.get(resource, this.#visit, signal);
    if (answer && (isNavigation || answer.status < 400)) this.missing.delete(url);
    if (answer && isNavigation) this.#chain.answered(answer.status);
    return answer;
  }

  #allows(url: string, onSite: boolean): boolean {
    const { confined, reachOf, forbids } = this.#visit;
    const { hostname } = new URL(url);
    // The transport checks the addresses that a name resolves to, but not a literal IP address.
    return (onSite || !confined) && isWithin(spaceOf(hostname), reachOf(hostname)) && !forbids(url);
  }
}

const withoutLogin = (url: string): string => Object.assign(new URL(url), { username: '', password: '' }).href;

/** Passes any CORS preflight. The real request is still checked, and its answer must allow the page's origin. */
function allowPreflight(headers: Record<string, string>): Answer | undefined {
  if (!headers['access-control-request-method']) return undefined;
  return syntheticAnswer({
    'access-control-allow-origin': headers.origin ?? '*',
    'access-control-allow-methods': headers['access-control-request-method'],
    'access-control-allow-headers': headers['access-control-request-headers'] ?? '*',
    'access-control-allow-credentials': 'true',
  });
}

function toResponse({ status, headers, setCookies, body }: Answer, isDocument: boolean) {
  const responseHeaders = [
    ...Object.entries(headers).flatMap(([name, value]) => (DROPPED_HEADERS.test(name) ? [] : { name, value })),
    ...setCookies.map((value) => ({ name: 'set-cookie', value })),
    // Scripts also redirect by submitting a form. One that posts is refused like any other POST.
    ...(isDocument ? [{ name: 'content-security-policy', value: SANDBOX }] : []),
  ];
  // For an error with no body, the browser would show a page of its own.
  const bytes = Buffer.from(isDocument && body.length === 0 ? Buffer.from('\n') : body);
  // Without a phrase, a status that the browser does not know is refused.
  return { responseCode: status, responsePhrase: 'OK', responseHeaders, body: bytes.toString('base64') };
}
