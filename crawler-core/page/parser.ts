import type { Facts, Format, RawFacts, Source } from '../model/facts.ts';
import { LIMITS } from '../model/limits.ts';
import { packLinks } from '../model/packed-links.ts';
import type { Parser } from '../model/ports.ts';
import { readStyleSheet } from './css.ts';
import { decode } from './decode.ts';
import { readHtml } from './html.ts';
import { searchSource } from './search.ts';
import { readSitemap } from './sitemap.ts';
import { readTextFile } from './text-links.ts';

const READERS: Record<Format, (source: Source) => RawFacts | Promise<RawFacts>> = {
  html: readHtml,
  markdown: readTextFile,
  css: readStyleSheet,
  text: readTextFile,
  script: (source) => ({ links: [], ...searchSource(decode(source).text, source) }),
  sitemap: readSitemap,
};

function pack(facts: RawFacts): Facts {
  if (facts.links.length > LIMITS.linksPerPage) {
    Object.assign(facts, { links: facts.links.slice(0, LIMITS.linksPerPage), unreadable: true });
  }
  return { ...facts, links: packLinks(facts.links) };
}

/** Parses what a web server sends, on the calling thread. A bundle that has only this one needs no Markdown library. */
export const webParser: Parser = {
  parse: async (source) => pack(await READERS[source.format](source)),
};

/** The same, and a folder's Markdown files too. */
export const plainParser: Parser = {
  parse: async (source) =>
    source.format === 'markdown'
      ? pack((await import('./markdown/index.ts')).readMarkdown(source))
      : webParser.parse(source),
};
