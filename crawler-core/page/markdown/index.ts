/** Reads a Markdown or MDX file of a folder as GitHub shows it. It has links and anchors, and no content to audit. */
import type { RawFacts, Source } from '../../model/facts.ts';
import { ABOVE_FOLDER_URL, FOLDER_URL } from '../../model/options.ts';
import type { Link } from '../../model/packed-links.ts';
import { type Resolver, resolverFor } from '../../urls/resolve.ts';
import { decode } from '../decode.ts';
import { resolveLinks } from '../html.ts';
import { MAX_LABEL_LENGTH, readMarkup } from '../markup.ts';
import { searchSource } from '../search.ts';
import { tidy } from '../text.ts';
import { HeadingReader } from './headings.ts';
import { parseMarkdown } from './parse.ts';
import { toHtml } from './to-html.ts';

/** A site generator fills these in. */
const TEMPLATE = /\{[{%]|\$\{|<%/;
/** GitHub shows a file's source for `?plain=1`, where a fragment names a line. */
const LINE_OF_SOURCE = /(?<=[?&]plain=1)#.*/;

/** A URL stops at its root, where a path on disk goes on. A link that does so is kept apart, and not taken for another. */
function resolverOf(url: string): Resolver {
  const resolve = resolverFor(url);
  const depth = url.split('?', 1)[0]?.slice(FOLDER_URL.length).split('/').length ?? 0;
  return (href) => {
    if (TEMPLATE.test(href)) return undefined;
    const [climb = ''] = /^(?:\.\.?(?:\/|$))*/.exec(href) ?? [];
    const above = climb.split('..').length - depth;
    if (above <= 0) return resolve(href.replace(LINE_OF_SOURCE, ''));
    return resolve(ABOVE_FOLDER_URL + '..%2F'.repeat(above - 1) + href.slice(climb.length));
  };
}

export function readMarkdown(source: Source): RawFacts {
  const { text } = decode(source);
  const [path = ''] = source.url.split('?', 1);
  const { html, lines } = toHtml(parseMarkdown(text, /\.mdx$/i.test(path)));
  const headings = new HeadingReader(html);
  const markup = readMarkup(html, false, headings);
  for (const anchor of headings.anchors) markup.anchors.add(anchor);
  if (/\/readme\.\w+$/i.test(path)) markup.anchors.add('readme');
  const inSource = (link: Link): Link => ({ ...link, line: lines[link.line - 1] ?? 0, section: undefined });
  return {
    links: resolveLinks(markup, resolverOf(source.url), source.url).map(inSource),
    page: {
      title: tidy(headings.first ?? '').slice(0, MAX_LABEL_LENGTH),
      anchors: [...markup.anchors].join('\n'),
      hasScripts: false,
      hasPasswordField: false,
      isMarkdown: true,
    },
    ...searchSource(text, source),
  };
}
