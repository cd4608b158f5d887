import { Parser } from 'htmlparser2';
import type { Directives, Edition, RawFacts, Source } from '../model/facts.ts';
import { LIMITS } from '../model/limits.ts';
import type { Link } from '../model/packed-links.ts';
import { readBody } from '../model/read-body.ts';
import { type Resolver, resolverFor } from '../urls/resolve.ts';
import { decode } from './decode.ts';
import { addRelation, noDirectives, resolveDirectives } from './directives.ts';
import { lineCounter } from './lines.ts';

interface Entry {
  href: string;
  offset: number;
  role: Link['role'];
  /** Set for XML, where an `xml:base` may change how the entry is resolved. */
  base?: Resolver;
  /** From the `<xhtml:link>` elements beside the address. */
  directives?: Directives;
}

const ROOTS = new Set(['urlset', 'sitemapindex', 'rss', 'feed', 'RDF']);
/** The elements whose text is an address, each under its parent. */
const ADDRESSES = new Map<string, Link['role']>([
  ['url/loc', 'page'],
  ['sitemap/loc', 'sitemap'],
  ['item/link', 'page'],
]);
/** Atom's two spellings of the relation. */
const ALTERNATE = new Set(['alternate', 'http://www.iana.org/assignments/relation/alternate']);
/** No format nests deeper, and the XML parser slows with depth. */
const MAX_DEPTH = 64;

function rebase(outer: Resolver, written: string): Resolver {
  const base = outer(written);
  return base && !base.malformed && base.url.length <= LIMITS.urlLength ? resolverFor(base.url) : outer;
}

function xmlEntries(xml: string, resolve: Resolver): Entry[] | undefined {
  const entries: Entry[] = [];
  const path: string[] = [];
  const bases: Resolver[] = [];
  let known: boolean | undefined;
  let open: Entry | undefined;
  let directives: Directives | undefined;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const { href, rel = 'alternate', 'xml:base': ownBase } = attributes;
        const outer = bases.at(-1) ?? resolve;
        const base = ownBase ? rebase(outer, ownBase) : outer;
        bases.push(base);
        path.push(name.slice(name.indexOf(':') + 1));
        known ??= ROOTS.has(path[0] ?? '');
        if (!known || path.length > MAX_DEPTH) return parser.pause();
        const place = path.slice(-2).join('/');
        const role = ADDRESSES.get(place);
        if (place === 'urlset/url') directives = noDirectives();
        else if (place === 'url/link' && directives) addRelation(directives, (key) => attributes[key]);
        open = role && { href: '', offset: parser.startIndex, role, base, directives };
        if (open) entries.push(open);
        if (place === 'entry/link' && href && ALTERNATE.has(rel)) {
          entries.push({ href, offset: parser.startIndex, role: 'page', base });
        }
      },
      ontext(text) {
        if (open) open.href += text;
      },
      onclosetag() {
        path.pop();
        bases.pop();
        open = undefined;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return known ? entries : undefined;
}

/** Reads a plain list of pages, or the sitemaps that a robots.txt names. */
function textEntries(text: string): Entry[] | undefined {
  const entries = [...text.matchAll(/^[ \t]*(sitemap:[ \t]*)?(https?:\/\/.*)/gim)].map(
    ({ 1: label, 2: href = '', index }): Entry => ({ href, offset: index, role: label ? 'sitemap' : 'page' }),
  );
  return entries.length > 0 ? entries : undefined;
}

async function unpack(bytes: Uint8Array): ReturnType<typeof readBody> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return { body: bytes };
  const stream = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(new DecompressionStream('gzip'));
  return readBody(stream, LIMITS.sitemapBytes);
}

/** An edition must be requested to be judged, even if the sitemap has no entry for it. */
function unlistedEditions(links: Link[], editions: [string, Edition[]][]): Link[] {
  if (editions.length === 0) return [];
  const listed = new Map(links.map(({ url, line }) => [url, line]));
  const unlisted = new Map<string, Link>();
  for (const [entry, named] of editions) {
    const line = listed.get(entry) ?? 0;
    for (const [, url] of named.filter(([, each]) => !listed.has(each) && !unlisted.has(each)))
      unlisted.set(url, { url, fragment: '', text: '', line, element: 'sitemap', role: 'edition' });
  }
  return [...unlisted.values()];
}

/** Reads a sitemap, an index, an RSS or Atom feed or a list in plain text, gzipped or not. */
export async function readSitemap(source: Source): Promise<RawFacts> {
  const { body, cut } = await unpack(source.bytes);
  const { text } = decode({ ...source, bytes: body });
  const resolve = resolverFor(source.url);
  const lineAt = lineCounter(text);
  const entries = text.trimStart().startsWith('<') ? xmlEntries(text, resolve) : textEntries(text);
  const editions: [string, Edition[]][] = [];
  const links = (entries ?? []).flatMap(({ href, offset, role, base = resolve, directives }): Link[] => {
    const target = href.trim() ? base(href) : undefined;
    if (!target) return [];
    if (directives?.editions.length) editions.push([target.url, resolveDirectives(directives, base).editions]);
    return [{ ...target, fragment: '', text: '', line: lineAt(offset), element: 'sitemap', role }];
  });
  return {
    links: links.concat(unlistedEditions(links, editions)),
    editions,
    unreadable: !entries || cut !== undefined,
  };
}
