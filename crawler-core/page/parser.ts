import type { Format, RawFacts, Source } from '../model/facts.ts';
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
  markdown: async (source) => (await import('./markdown/index.ts')).readMarkdown(source),
  css: readStyleSheet,
  text: readTextFile,
  script: (source) => ({ links: [], ...searchSource(decode(source).text, source) }),
  sitemap: readSitemap,
};

/** Parses on the calling thread. */
export const plainParser: Parser = {
  async parse(source) {
    const facts = await READERS[source.format](source);
    if (facts.links.length > LIMITS.linksPerPage) {
      Object.assign(facts, { links: facts.links.slice(0, LIMITS.linksPerPage), unreadable: true });
    }
    return { ...facts, links: packLinks(facts.links) };
  },
};
