import browser, { type DeclarativeNetRequest } from 'webextension-polyfill';
import { FIRST_RENDER_RULE_ID } from './render/index.ts';

interface Rule {
  id: number;
  users: number;
  installed: Promise<void>;
}

/** Idle rules are dropped past this many. Browsers allow 5,000. */
const MAX_RULES = 200;
/** Headers by which a server could tell the extension from the command line. Each is removed unless the crawl sets it. */
const FETCH_ONLY_HEADERS = [
  'accept-language',
  'sec-fetch-mode',
  'sec-fetch-dest',
  'sec-fetch-site',
  'sec-fetch-storage-access',
  'origin',
];

const rules = browser.declarativeNetRequest;

function ruleFor(id: number, headers: Record<string, string>): DeclarativeNetRequest.Rule {
  const requestHeaders = [
    // Firefox refuses a rule that sets an empty value.
    ...Object.entries(headers).map(([header, value]) => ({ header, operation: 'set' as const, value: value || ' ' })),
    ...FETCH_ONLY_HEADERS.filter((header) => !(header in headers)).map((header) => ({
      header,
      operation: 'remove' as const,
    })),
  ];
  return {
    id,
    condition: {
      urlFilter: `#linksift-${id}-`,
      initiatorDomains: [location.host],
      tabIds: [-1],
      resourceTypes: ['xmlhttprequest'],
    },
    action: { type: 'modifyHeaders', requestHeaders },
  };
}

/**
 * `fetch` may not set User-Agent, Referer or Cookie, but a session rule may. There is one rule for each set of
 * headers, and a request picks its rule by a URL fragment, which the browser sees and the server does not.
 */
export class HeaderRules {
  readonly #rules = new Map<string, Rule>();
  /** Rules outlive a service worker that was killed, so leftover ones are cleared first. */
  readonly #cleared = this.clear();
  #lastId = 0;

  /** Calls `work` with a fragment that is unique, and that gives a request these headers. */
  async use<Result>(headers: Record<string, string>, work: (fragment: string) => Promise<Result>): Promise<Result> {
    await this.#cleared;
    const key = JSON.stringify(headers);
    const rule = this.#rules.get(key) ?? this.#install(headers);
    this.#rules.set(key, rule);
    rule.users++;
    try {
      await rule.installed;
      return await work(`linksift-${rule.id}-${crypto.randomUUID()}`);
    } finally {
      rule.users--;
    }
  }

  async clear(): Promise<void> {
    const ids = (await rules.getSessionRules()).map(({ id }) => id);
    await rules.updateSessionRules({ removeRuleIds: ids.filter((id) => id < FIRST_RENDER_RULE_ID) });
  }

  #install(headers: Record<string, string>): Rule {
    const idle = this.#rules.size < MAX_RULES ? [] : [...this.#rules].filter(([, rule]) => rule.users === 0);
    for (const [key] of idle) this.#rules.delete(key);
    const id = ++this.#lastId;
    const removeRuleIds = idle.map(([, rule]) => rule.id);
    return { id, users: 0, installed: rules.updateSessionRules({ removeRuleIds, addRules: [ruleFor(id, headers)] }) };
  }
}
