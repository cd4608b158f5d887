/** What a page tells search engines and browsers about itself, in its markup and in its headers. */
import type { Directives, Edition, PageFacts } from '../model/facts.ts';
import type { Link } from '../model/packed-links.ts';
import type { Head } from '../model/ports.ts';
import type { Resolver } from '../urls/resolve.ts';
import { saysNoindex } from './noindex.ts';

/** More canonicals or editions than this are not kept. The largest sites have some 300 editions. */
const MAX_NAMED = 500;
const MAX_CODE_LENGTH = 40;

/** One link of a `Link` header (RFC 8288), and one of its parameters. A quoted value may hold commas. */
const HEADER_LINK = /<([^<>]*)>((?:"[^"]*"|[^,"<])*)/g;
const PARAMETER = /;\s*([\w*-]+)\s*=\s*(?:"([^"]*)"|([^;\s]*))/g;

export const noDirectives = (): Directives => ({ canonicals: [], editions: [] });

export const upgradesRequests = (policy = ''): boolean => /(^|[;,])\s*upgrade-insecure-requests\b/i.test(policy);

/** Reads a `<link>`, in a page or a sitemap, or one link of a `Link` header. */
export function addRelation({ canonicals, editions }: Directives, get: (name: string) => string | undefined): void {
  const href = get('href');
  if (!href?.trim()) return;
  const rel = get('rel') ?? '';
  const code = get('hreflang')?.trim().slice(0, MAX_CODE_LENGTH);
  if (!code) {
    if (/(^|\s)canonical(\s|$)/i.test(rel) && canonicals.length < MAX_NAMED) canonicals.push(href);
    return;
  }
  // A feed may have a language too, and is no edition of the page.
  const isPage = /html/i.test(get('type') || 'html');
  if (isPage && /(^|\s)alternate(\s|$)/i.test(rel) && editions.length < MAX_NAMED) editions.push([code, href]);
}

/** Undefined if the headers hold no directive, as most do. */
export function directivesIn({ headers, robotsTags }: Head): Directives | undefined {
  const noindex = robotsTags?.some((line) => saysNoindex(line));
  const upgrades = upgradesRequests(headers['content-security-policy']);
  if (!noindex && !upgrades && !headers.link) return undefined;
  const directives = { ...noDirectives(), noindex: noindex || undefined, upgradesRequests: upgrades || undefined };
  for (const [, href, rest = ''] of (headers.link ?? '').matchAll(HEADER_LINK)) {
    const parameters = [...rest.matchAll(PARAMETER)];
    addRelation(directives, (name) => {
      const [, , quoted, bare] = parameters.find((each) => each[1]?.toLowerCase() === name) ?? [];
      return name === 'href' ? href : (quoted ?? bare);
    });
  }
  return noindex || upgrades || directives.canonicals.length + directives.editions.length > 0 ? directives : undefined;
}

export function resolveDirectives(written: Directives, resolve: Resolver): Directives {
  return {
    ...written,
    canonicals: written.canonicals.flatMap((href) => resolve(href)?.url ?? []),
    editions: written.editions.flatMap(([code, href]): Edition[] => {
      const target = resolve(href);
      return target && !target.malformed ? [[code, target.url]] : [];
    }),
  };
}

/** The URLs that headers name are checked like those that a `<link>` names. */
export const headerLinks = ({ canonicals, editions }: Directives): Link[] =>
  [...canonicals, ...editions.map(([, url]) => url)]
    .filter((url) => URL.canParse(url))
    .map((url) => ({ url, fragment: '', text: '', line: 0, element: 'header', role: 'page' }));

/** Joins the resolved directives of a page's markup and headers. */
export function factsOf(
  url: string,
  sources: Directives[],
): Pick<PageFacts, 'noindex' | 'upgradesRequests' | 'canonical' | 'canonicals'> {
  const canonicals = [...new Set(sources.flatMap((each) => each.canonicals))];
  return {
    noindex: sources.some((each) => each.noindex) || undefined,
    upgradesRequests: sources.some((each) => each.upgradesRequests) || undefined,
    canonical: canonicals[0] === url ? undefined : canonicals[0],
    canonicals: canonicals.length > 1 ? canonicals : undefined,
  };
}
