/** The `declarativeNetRequest` rules that keep a rendered page from doing harm or using the user's identity. */
import type { DeclarativeNetRequest } from 'webextension-polyfill';
import type { RenderRequest } from '../../../crawler-core/model/index.ts';
import { SANDBOX } from '../../../crawler-core/page/index.ts';
import { type AddressSpace, BEACON_HOSTS, BEACON_PATHS, isWithin, spaceOf } from '../../../crawler-core/urls/index.ts';
import { downloadConditions } from './downloads.ts';

export type TabRule = Omit<DeclarativeNetRequest.Rule, 'id'>;
type Condition = DeclarativeNetRequest.Rule['condition'];

/** The highest that matches wins. An `allow` also turns off the header rules below it. */
const PRIORITY = { outside: 1, site: 2, cookies: 3, login: 4, never: 5, headers: 6, signIn: 7 };

/** A rule that names no types leaves out the main frame. This names them all, whichever a browser has. */
const EVERY_TYPE: Condition[] = [{ resourceTypes: ['main_frame'] }, { excludedResourceTypes: ['main_frame'] }];

/**
 * No WebSockets, which the extension's permissions for http and https do not reach, and no new workers. No forms
 * either, as another site's service worker could pass one on. Unlike the sandbox, `form-action` reports what it stops.
 */
const POLICY = `${SANDBOX}; form-action 'none'; worker-src 'none'; connect-src http: https: data: blob:`;
const CLIENT_HINTS = ['sec-ch-ua', 'sec-ch-ua-mobile', 'sec-ch-ua-platform'];

const LOCAL_DOMAINS = ['localhost', 'local', 'localdomain', 'internal', 'lan', 'home.arpa'];
/** Patterns for the start of a host, as browsers normalize it. Each is short, since Chrome refuses a large one. */
const LINK_LOCAL_HOSTS = [String.raw`169\.254\.[\d.]+[:/]`, String.raw`\[fe[89ab]`, String.raw`\[[^/]*:a9fe:\w+\]`];
const PRIVATE_HOSTS = [
  String.raw`(0|10|127|192\.168|198\.1[89])\.[\d.]+[:/]`,
  String.raw`172\.(1[6-9]|2\d|3[01])\.[\d.]+[:/]`,
  String.raw`100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.[\d.]+[:/]`,
  String.raw`2(2[4-9]|[3-5]\d)\.[\d.]+[:/]`,
  // Public IPv6 addresses begin with 2 or 3.
  String.raw`\[[^23]`,
  // A name of one label.
  String.raw`[\w-]+\.?(:\d+)?/`,
];

function hostsOutOfReach(reach: AddressSpace): Condition[] {
  const hostPattern = (host: string): Condition => ({
    regexFilter: `^https?://([^/]*@)?${host}`,
    isUrlFilterCaseSensitive: true,
  });
  return [
    ...(isWithin('link-local', reach) ? [] : LINK_LOCAL_HOSTS.map(hostPattern)),
    ...(isWithin('private', reach) ? [] : [...PRIVATE_HOSTS.map(hostPattern), { requestDomains: LOCAL_DOMAINS }]),
  ];
}

export const blockingRules = (domains: string[], excluded: string[]): TabRule[] =>
  EVERY_TYPE.map((types) => ({
    priority: PRIORITY.never,
    condition: { ...types, requestDomains: domains, ...(excluded.length > 0 && { excludedRequestDomains: excluded }) },
    action: { type: 'block' },
  }));

function headerRules({ userAgent, referrer, noLanguage, signIn }: RenderRequest): TabRule[] {
  // Firefox refuses a rule that sets an empty value.
  const set = (header: string, value: string) => ({ header, value: value || ' ', operation: 'set' }) as const;
  const remove = (header: string) => ({ header, operation: 'remove' }) as const;
  const modify = (condition: Condition, action: Omit<TabRule['action'], 'type'>): TabRule => ({
    priority: PRIORITY.headers,
    condition,
    action: { type: 'modifyHeaders', ...action },
  });
  // The cache is the user's too, and does not tell one identity from another.
  const anonymous = {
    requestHeaders: [set('user-agent', userAgent), set('cache-control', 'no-cache')],
    responseHeaders: [remove('set-cookie'), remove('www-authenticate'), set('cache-control', 'no-store')],
  };
  const origins = Object.entries(signIn?.headers ?? {});
  const ownHeaders = (types: Condition): TabRule[] =>
    origins.flatMap(([origin, headers]) => {
      const requestHeaders = Object.entries(headers).map(([name, value]) => set(name, value));
      const rule = modify({ ...types, urlFilter: `|${origin}/` }, { requestHeaders });
      return requestHeaders.length > 0 ? { ...rule, priority: PRIORITY.signIn } : [];
    });
  return [
    ...EVERY_TYPE.flatMap((types) => [
      modify(types, anonymous),
      modify(types, { requestHeaders: [...CLIENT_HINTS, ...(noLanguage ? ['accept-language'] : [])].map(remove) }),
      { ...modify(types, { requestHeaders: [remove('cookie')] }), priority: PRIORITY.cookies },
      ...ownHeaders(types),
    ]),
    modify(
      { resourceTypes: ['main_frame', 'sub_frame'] },
      { responseHeaders: [{ header: 'content-security-policy', operation: 'append', value: POLICY }] },
    ),
    ...(referrer ? [modify({ resourceTypes: ['main_frame'] }, { requestHeaders: [set('referer', referrer)] })] : []),
  ];
}

/** Returns the session rules that apply a render request's limits and identity to one tab. */
export function rulesFor(tabId: number, request: RenderRequest): TabRule[] {
  const { confined, reachOf, screenshot, signIn } = request;
  const hostnameOf = (host: string): string => host.replace(/:\d+$/, '');
  const hosts = request.hosts.filter((host) => isWithin(spaceOf(hostnameOf(host)), reachOf(hostnameOf(host))));
  const domains = hosts.map(hostnameOf);
  const rule =
    (priority: number, type: 'allow' | 'block') =>
    (condition: Condition): TabRule => ({ priority, condition, action: { type } });
  const ofEveryType = (condition: Condition): Condition[] => EVERY_TYPE.map((types) => ({ ...condition, ...types }));

  // Rules cannot call `reachOf` for each host, so a made-up name stands for all hosts that are not listed.
  const outside: Condition[] = confined
    ? EVERY_TYPE
    : [{ resourceTypes: ['main_frame'] }, ...hostsOutOfReach(reachOf('invalid'))];
  const never: Condition[] = [
    ...ofEveryType({ excludedRequestMethods: ['get', 'head', 'options'] }),
    { resourceTypes: ['ping', 'csp_report', 'websocket', 'media', 'object'] },
    ...(screenshot ? [] : [{ resourceTypes: ['image', 'font'] } satisfies Condition]),
    ...downloadConditions(domains),
    { requestDomains: BEACON_HOSTS },
    ...BEACON_PATHS.map((path) => ({ urlFilter: `${path}^` })),
  ];
  // These go by origin, since a rule for a domain would also cover its subdomains and its other ports.
  const loggedIn = Object.keys(signIn?.usesLogin ? signIn.headers : {}).filter((origin) =>
    hosts.includes(new URL(origin).host),
  );
  const rules = [
    ...outside.map(rule(PRIORITY.outside, 'block')),
    // Not `requestDomains`, which takes no port.
    ...hosts.flatMap((host) => ofEveryType({ urlFilter: `||${host}/` })).map(rule(PRIORITY.site, 'allow')),
    ...loggedIn.flatMap((origin) => ofEveryType({ urlFilter: `|${origin}/` })).map(rule(PRIORITY.login, 'allow')),
    ...never.map(rule(PRIORITY.never, 'block')),
    ...headerRules(request),
  ].map((each) => ({ ...each, condition: { ...each.condition, tabIds: [tabId] } }));

  // A service worker that the site installed earlier asks on the page's behalf, from no tab.
  const byWorker = { tabIds: [-1], initiatorDomains: domains, excludedRequestDomains: domains };
  return confined && domains.length > 0 ? [...rules, rule(PRIORITY.outside, 'block')(byWorker)] : rules;
}
