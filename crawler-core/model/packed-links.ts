/**
 * A page's links, in the form in which they cross threads and are stored. Nearly all of them lead to known URLs and
 * work, so what a person would want to know about each is one string, which is unpacked only when it is needed.
 */
import type { Resolved } from '../urls/resolve.ts';
import { hashFragment, needsAnchor } from './anchors.ts';

export interface PackedLinks<Target = string> {
  /** The distinct URLs. A stored crawl has their ids instead. */
  urls: Target[];
  /** One of `USES` for each URL. */
  uses: string;
  /** In pairs: an index in `urls`, and the hash of an anchor that a link names there. */
  anchors: number[];
  /**
   * A line for each link. Only its last field, the text, can hold a space.
   * A line that starts with `>` names the section of the links after it.
   */
  details: string;
  /** Some fragment may be the route of a single-page app. */
  hasRoutes: boolean;
}

/** What a page does with a URL. Of several uses, the later letter is kept. */
export const USES = { written: 'a', link: 'b', asset: 'c', frame: 'd', script: 'e' } as const;

const SPACE = 32;
const ZERO = 48;
const DETAIL = /^\d+ (\d+) (?:(\w*),(\w+)(!?)(~?))? ([^ ]*) (.*)$/s;

export const NO_LINKS = packLinks<string>([]);

function useOf({ element, role }: Link<unknown>): string {
  if (element === 'script') return USES.script;
  if (element === 'iframe' || element === 'frame') return USES.frame;
  return role === 'asset' ? USES.asset : element === 'text' ? USES.written : USES.link;
}

export function packLinks<Target = string>(links: Link<Target>[]): PackedLinks<Target> {
  const indexes = new Map<Target, number>();
  const uses: string[] = [];
  const anchors: number[] = [];
  const details: string[] = [];
  let hasRoutes = false;
  let section: string | undefined;
  for (const link of links) {
    const { url, fragment, line, element, role, malformed, nofollow, text } = link;
    let index = indexes.get(url);
    if (index === undefined) {
      index = indexes.size;
      indexes.set(url, index);
    }
    const use = useOf(link);
    if (use > (uses[index] ?? '')) uses[index] = use;
    if (needsAnchor(fragment)) anchors.push(index, hashFragment(fragment));
    hasRoutes ||= fragment.length > 1 && (fragment[0] === '/' || fragment[0] === '!');
    const flags = (malformed ? '!' : '') + (nofollow ? '~' : '');
    const kind = element === 'a' && role === 'page' && !flags ? '' : `${element},${role}${flags}`;
    if (link.section !== section) details.push(`>${link.section ?? ''}`);
    section = link.section;
    details.push(`${index} ${line} ${kind} ${fragment} ${text}`);
  }
  return { urls: [...indexes.keys()], uses: uses.join(''), anchors, details: details.join('\n'), hasRoutes };
}

/** `isWanted` receives an index in `targets`. */
export function unpackLinks<Target>(
  targets: Target[],
  details: string,
  isWanted: (index: number) => boolean = () => true,
): Link<Target>[] {
  const links = [];
  let section: string | undefined;
  for (let start = 0, end = 0; start < details.length; start = end + 1) {
    end = (details.indexOf('\n', start) + 1 || details.length + 1) - 1;
    if (details[start] === '>') {
      section = details.slice(start + 1, end) || undefined;
      continue;
    }
    let index = 0;
    for (let at = start; details.charCodeAt(at) > SPACE; at++) index = 10 * index + details.charCodeAt(at) - ZERO;
    const fields = isWanted(index) && DETAIL.exec(details.slice(start, end));
    if (!fields) continue;
    const [, line, element = 'a', role = 'page', malformed, nofollow, fragment = '', text = ''] = fields;
    links.push({
      url: targets[index] as Target,
      line: Number(line),
      element,
      role: role as Link['role'],
      malformed: malformed ? (true as const) : undefined,
      nofollow: nofollow ? (true as const) : undefined,
      fragment,
      text,
      section,
    });
  }
  return links;
}

export const linksOf = ({ urls, details }: PackedLinks): Link[] => unpackLinks(urls, details);

/** In a stored crawl, `url` is the URL's id. */
export interface Link<Target = string> extends Omit<Resolved, 'url'> {
  url: Target;
  text: string;
  line: number;
  nofollow?: true;
  /** A tag name, `css`, `text`, `header` or `sitemap`. */
  element: string;
  /** As in `Mention`. */
  section?: string;
  /**
   * `page`: a visitor goes there. `asset`: the page loads it. `action`: a script sends it as a form.
   * `written`: a full URL in prose. `example`: a partial one, or one with a placeholder. `sitemap`: an index lists it.
   * `edition`: a sitemap names it by hreflang, and does not list it.
   */
  role: 'page' | 'asset' | 'action' | 'written' | 'example' | 'sitemap' | 'edition';
}
