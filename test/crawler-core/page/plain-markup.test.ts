import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMarkup } from '../../../crawler-core/page/markup.ts';
import { pastPlainMarkup } from '../../../crawler-core/page/plain-markup.ts';

/** A listener needs every tag, so with one nothing is passed over. */
const listener = { open() {}, close() {}, text() {} };
const MENU = Array.from({ length: 8 }, (_, n) => `<a href="/${n}">${n}</a>`).join('');
const PIECES = [
  ...['p', 'div', 'span', 'b', 'code', 'pre', 'svg', 'title', 'template', 'del'].flatMap((tag) => [
    `<${tag}>`,
    `</${tag}>`,
    `<${tag} class="a/b">`,
  ]),
  ...['<p id="here">', '<br/>', '<a href="/x">', '</a>', '<img src="a.png">', '<div style="background:url(b.png)">'],
  ...['www', '.', 'www.', 'tides.org', '/', 'https:', '//', '&#47;', '&amp;', ' ', '\n', '<', '<!--', '-->', '"'],
];

test('passes over whole blocks without a link, and stops before the block that has one', () => {
  const plain = '<p class="a">Run <b>it</b>:</p><pre>curl <span>http://a.test/</span></pre><p>';
  expect(pastPlainMarkup(`${plain}See <b>www</b>.tides.org/today</p>`, 0)).toBe(plain.length);
});

test('finds the same links and anchors as the tokenizer alone', () => {
  const pages = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(pages, fc.boolean(), (pieces, xhtml) => {
      const html = `${MENU}\n\n\n${pieces.join('')}`;
      expect(readMarkup(html, xhtml)).toEqual(readMarkup(html, xhtml, listener));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
