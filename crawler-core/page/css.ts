import { TokenType, tokenizer } from '@csstools/css-tokenizer';
import type { RawFacts, Source } from '../model/facts.ts';
import type { Link } from '../model/packed-links.ts';
import { resolverFor } from '../urls/resolve.ts';
import { decode } from './decode.ts';
import { lineCounter } from './lines.ts';
import { hidersIn } from './styling.ts';

const MAY_LINK = /url\(|@import|image-set\(/i;
/** A string inside these functions is a URL. */
const URL_FUNCTION = /^(url|(-webkit-)?image-set)$/i;
/** The prelude of these at-rules holds URLs that nothing loads. */
const NAMING_RULE = /^(namespace|supports|(-moz-)?document)$/i;

/** The URLs that a piece of CSS loads, as written. */
export function cssReferences(css: string): { href: string; offset: number }[] {
  if (!MAY_LINK.test(css)) return [];
  const found: { href: string; offset: number }[] = [];
  const functions: string[] = [];
  let rule = '';
  for (const tokens = tokenizer({ css }); !tokens.endOfFile(); ) {
    const token = tokens.nextToken();
    let href = '';
    switch (token[0]) {
      case TokenType.AtKeyword:
        rule = token[4].value.toLowerCase();
        break;
      case TokenType.Semicolon:
      case TokenType.OpenCurly:
        rule = '';
        functions.length = 0;
        break;
      case TokenType.Function:
        functions.push(token[4].value);
        break;
      case TokenType.OpenParen:
        functions.push('');
        break;
      case TokenType.CloseParen:
        functions.pop();
        break;
      case TokenType.URL:
        href = token[4].value;
        break;
      case TokenType.String:
        if (functions.length ? URL_FUNCTION.test(functions.at(-1) ?? '') : rule === 'import') href = token[4].value;
        break;
    }
    // `url(#id)` refers to an element in the page and loads nothing, so it is skipped.
    if (href.trim() && !href.startsWith('#') && !NAMING_RULE.test(rule)) found.push({ href, offset: token[2] });
  }
  return found;
}

export function readStyleSheet(source: Source): RawFacts {
  const { text } = decode(source);
  const resolve = resolverFor(source.url);
  const lineAt = lineCounter(text);
  const links = cssReferences(text).flatMap(({ href, offset }): Link[] => {
    const target = resolve(href);
    return target ? [{ ...target, fragment: '', text: '', line: lineAt(offset), element: 'css', role: 'asset' }] : [];
  });
  return { links, hiders: source.withContent ? hidersIn(text) : undefined };
}
