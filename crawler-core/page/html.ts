import { needsAnchor } from '../model/anchors.ts';
import type { PageFacts, RawFacts, Source } from '../model/facts.ts';
import { LIMITS } from '../model/limits.ts';
import type { Link } from '../model/packed-links.ts';
import { type Resolver, resolverFor } from '../urls/resolve.ts';
import { hostOf, isWebUrl, splitFragment } from '../urls/web-url.ts';
import { hashBytes } from '../util/hash.ts';
import { detectInterstitial } from './challenge.ts';
import { ContentReader } from './content.ts';
import { decode } from './decode.ts';
import { factsOf, headerLinks, resolveDirectives } from './directives.ts';
import { MAX_LABEL_LENGTH, type Markup, readMarkup } from './markup.ts';
import { mediaTypeOf } from './media-type.ts';
import { hasParkingMarks } from './parking.ts';
import { searchSource } from './search.ts';

interface Pass {
  html: string;
  encoding: string;
  markup: Markup;
  reader: ContentReader | undefined;
}

const MAX_OUTSIDE_LINKS = 300;

function decodeAndRead(source: Source): Pass {
  const xhtml = mediaTypeOf(source.contentType) === 'application/xhtml+xml';
  const read = ({ text: html, encoding }: ReturnType<typeof decode>): Pass => {
    const reader = source.withContent ? new ContentReader(html) : undefined;
    return { html, encoding, reader, markup: readMarkup(html, xhtml, reader) };
  };
  const first = read(decode(source));
  // Like a browser, decode and parse again if a `<meta charset>` past the first kilobyte changes the encoding.
  const declared = first.markup.encoding;
  const again = declared && declared !== first.encoding ? decode(source, declared) : undefined;
  return again && again.encoding !== first.encoding ? read(again) : first;
}

function withContent(
  facts: RawFacts & { page: PageFacts },
  reader: ContentReader,
  source: Source,
  canonical: string | undefined,
): RawFacts {
  const { scripts, buttons, ...read } = reader.end();
  const { title, hasScripts, hasPasswordField } = facts.page;
  const host = hostOf(source.url);
  const anchors = facts.links
    .filter(({ element, url, malformed }) => element === 'a' && !malformed && isWebUrl(url) && hostOf(url) !== host)
    .map(({ url, fragment, text }): [string, string] => [fragment ? `${url}#${fragment}` : url, text]);
  const outside = [...buttons.filter(([url]) => hostOf(url) !== host), ...anchors].slice(-MAX_OUTSIDE_LINKS);
  const length = read.blocks.reduce((sum, [text, role]) => sum + (role === 'text' ? text.length : 0), 0);
  return {
    ...facts,
    page: { ...facts.page, digest: { hash: hashBytes(source.bytes), length, scripts } },
    content: { ...read, title, canonical: canonical ?? null, outside, hasScripts, hasPasswordField },
  };
}

export function resolveLinks({ references, anchors }: Markup, resolve: Resolver, pageUrl: string): Link[] {
  const links: Link[] = [];
  for (const { href, text, line, element, role, nofollow, section } of references) {
    const target = resolve(href);
    if (!target) continue;
    const { url, malformed } = target;
    // An asset's fragment is not an anchor: it may name an icon in a sprite, or a time in a video.
    const fragment = role === 'page' ? target.fragment : '';
    // Links to anchors that exist on this page are dropped. They are common, and cannot be broken.
    if (url === pageUrl && anchors.has(fragment) && needsAnchor(fragment)) continue;
    links.push({
      url,
      fragment,
      malformed,
      text: text.slice(0, MAX_LABEL_LENGTH),
      line,
      element,
      role,
      nofollow,
      section,
    });
  }
  return links;
}

export function readHtml(source: Source): RawFacts {
  const { markup, html, encoding: decodedAs, reader } = decodeAndRead(source);
  const encoding = source.queryEncoding ?? decodedAs;
  const base = resolverFor(source.url, encoding)(markup.base ?? '');
  const resolve = resolverFor(base && !base.malformed ? base.url : source.url, encoding);
  // If the base URL is over the length limit, the links are skipped: they would be too long, and slow to resolve.
  const unreadable = (base?.url.length ?? 0) > LIMITS.urlLength;
  const links = unreadable ? [] : resolveLinks(markup, resolve, splitFragment(source.url)[0]);

  const { title, anchors, hasScripts, hasPasswordField, refresh } = markup;
  const inMarkup = resolveDirectives(markup.directives, resolve);
  // Headers know nothing of `<base>`.
  const inHeaders = source.directives && resolveDirectives(source.directives, resolverFor(source.url));
  const directives = inHeaders ? [inMarkup, inHeaders] : [inMarkup];
  const refreshTarget = refresh && resolve(refresh.href);
  const onward = refreshTarget && { ...refreshTarget, delaySeconds: refresh.delaySeconds };
  const { challenge, gist, ...signs } = detectInterstitial(html, markup, source, links, onward);
  const facts = {
    links: links.concat(markup.written, inHeaders ? headerLinks(inHeaders) : []),
    page: {
      title,
      anchors: [...anchors].join('\n'),
      hasScripts,
      hasPasswordField,
      ...factsOf(source.url, directives),
      editions: reader && directives.flatMap(({ editions }) => editions),
      nofollow: markup.nofollow,
      isParked: hasParkingMarks(html, markup) || undefined,
      ...signs,
    },
    ...searchSource(html, source),
    refresh: onward,
    unreadable: unreadable || markup.references.length > LIMITS.linksPerPage,
    challenge,
    gist,
  };
  return reader ? withContent(facts, reader, source, inMarkup.canonicals[0]) : facts;
}
