import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mistakeIn } from '../../../crawler-core/urls/mistakes.ts';
import { resolverFor } from '../../../crawler-core/urls/resolve.ts';
import { tokensByParse5, tokensOf } from '../../support/tokens.ts';

// No <svg> or <noscript>: what follows those depends on a tree, and on whether scripts run.
const PIECES =
  `< </ > /> / = " ' <a <A <p <img </a> </p <br/ href HREF id src x &amp; &amp &#47; &notit; - -- ! ? <! <!-- --> --!> <!--> <?
  <![CDATA[ ]]> <!doctype <script <script> </script> </script </SCRIPT> <style> </style> <title> </title> <textarea> </textarea>
  <xmp> </xmp> <iframe> </iframe> <plaintext> é 长`.split(/\s+/);
const soup = fc.array(fc.constantFrom(...PIECES, ' ', ' ', '\n', '\t', '\f'), { maxLength: 40, size: 'max' });

test('the scanner finds the tags and attributes that parse5 finds', async () => {
  const property = fc.asyncProperty(soup, async (parts) => {
    expect(tokensOf(parts.join(''))).toEqual(await tokensByParse5(parts.join('')));
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('inside SVG, a title holds elements, a tag closes itself and CDATA is no tag', () => {
  expect(tokensOf('<svg><title><a href=x /></title><![CDATA[><p>]]></svg><title><b></title>')).toEqual([
    '<svg>',
    '<title>',
    '<a href=x>',
    '</a>',
    '</title>',
    '</svg>',
    '<title>',
    '</title>',
  ]);
});

test('a link is resolved as the URL parser resolves it', () => {
  const path = fc.array(
    fc.constantFrom('a', 'b.c', '-', '.', '..', '../', '/', '//', '%2e', '?', ':', ' ', 'http://'),
    { maxLength: 8 },
  );
  const bases = fc.constantFrom('http://a.test/', 'https://u@a.test:8/x/y/z?q=/1', 'http://a.test//x//');
  const property = fc.property(path, bases, (parts, base) => {
    const [href, { url, malformed }] = [parts.join(''), resolverFor(base)(parts.join(''))];
    expect(malformed || url).toBe(
      URL.canParse(href, base) && !mistakeIn(href.trim()) ? new URL(href, base).href : true,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
