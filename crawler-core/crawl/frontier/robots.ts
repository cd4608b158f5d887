import robotsParser from 'robots-parser';
import { ROBOTS_TOKEN } from '../../model/identity.ts';
import { LIMITS } from '../../model/limits.ts';
import type { RobotsFile } from '../../model/ports.ts';
import type { SkipReason } from '../../model/skip-reasons.ts';
import { hostOf, originOf, splitFragment } from '../../urls/web-url.ts';

const GROUP_RECORD = /^\s*(user-agent|(dis)?allow|crawl-delay)\s*:/i;

/** Normalises percent-escapes, as RFC 9309 requires before rules and paths are compared. robots-parser does not. */
const respell = (text: string, toEscape: RegExp): string =>
  text
    .replace(/%(2[de]|3\d|[46][1-9a-f]|[57][\da]|5f|7e)/gi, decodeURIComponent)
    .replace(toEscape, (character) => `%${character.charCodeAt(0).toString(16)}`);

/**
 * Rewrites a robots.txt for robots-parser. Lines such as `Sitemap:` move to the end, so that they do not split a group
 * of user agents. `Crawl-delay` stays and ends its group, or a file that slows all robots and bans one would ban all.
 */
function fileForParser(text: string): string {
  const lines = text.split(/[\r\n]+/);
  const groups = lines.filter((line) => GROUP_RECORD.test(line)).map((line) => respell(line, /'|\$(?=[^\s#])/g));
  // The parser ignores a group with no rules, so an empty `Disallow:` is added to the last group.
  return [...groups, 'Disallow:', ...lines.filter((line) => !GROUP_RECORD.test(line))].join('\n');
}

/** The parser would drop a trailing `?`, so it is doubled. */
const pathForParser = (path: string): string => respell(path, /[[\]^`{|}\\'*$]/g).replace(/^[^?]*\?$/, '$&?');

/** What each origin's robots.txt says. An origin with none allows everything. */
export class Robots {
  readonly files: RobotsFile[] = [];
  readonly #rules = new Map<string, ReturnType<typeof robotsParser>>();
  readonly #closed = new Map<string, SkipReason>();
  readonly #unavailable = new Set<string>();
  readonly #delays = new Map<string, number>();
  readonly #isExempt: (url: string) => boolean;

  /** Linksift itself may request the exempt URLs whatever the rules are. Other robots may not. */
  constructor(isExempt = (_url: string) => false) {
    this.#isExempt = isExempt;
  }

  learn(origin: string, text: string): void {
    this.files.push([origin, text]);
    const rules = robotsParser(`${origin}/robots.txt`, fileForParser(text));
    this.#rules.set(origin, rules);
    if (this.#isExempt(`${origin}/robots.txt`)) return;
    const delayMs = 1000 * (rules.getCrawlDelay(ROBOTS_TOKEN) ?? 0);
    if (delayMs > LIMITS.waitMs) this.#closed.set(origin, 'crawl-delay');
    else if (delayMs > 0) this.#delays.set(hostOf(origin), delayMs);
  }

  /** Disallows the whole origin. Call it when its robots.txt returns a server error. */
  close(origin: string): void {
    this.files.push([origin, null]);
    this.#closed.set(origin, 'robots-unavailable');
  }

  /** Milder than `close`: the origin's URLs may be requested, but their links are not followed. */
  markUnavailable(origin: string): void {
    this.#unavailable.add(origin);
  }

  isUnavailable(url: string): boolean {
    return this.#unavailable.has(originOf(url));
  }

  refusal(url: string, robot = ROBOTS_TOKEN): SkipReason | undefined {
    const origin = originOf(url);
    const rules = this.#rules.get(origin);
    if (!rules) return this.#closed.get(origin);
    const [path] = splitFragment(url.slice(url.indexOf('/', origin.indexOf('//') + 2)));
    const allowed = rules.isAllowed(origin + pathForParser(path), robot);
    if (allowed !== false || path === '/robots.txt') return this.#closed.get(origin);
    return robot === ROBOTS_TOKEN && this.#isExempt(url) ? undefined : 'robots';
  }

  closesToSearch(url: string): boolean {
    return this.#rules.has(originOf(url)) && this.refusal(url, 'Googlebot') === 'robots';
  }

  delayMs(host: string): number {
    return this.#delays.get(host) ?? 0;
  }

  sitemaps(origin: string): string[] {
    return this.#rules.get(origin)?.getSitemaps() ?? [];
  }
}
