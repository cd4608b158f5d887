import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linksOf } from '../../../crawler-core/model/packed-links.ts';
import { plainParser } from '../../../crawler-core/page/parser.ts';

const ROOT = 'http://site.localhost';

async function read(text, path = '/docs/page.md') {
  const bytes = typeof text === 'string' ? new TextEncoder().encode(text) : text;
  const source = { format: 'markdown', url: ROOT + path, contentType: 'text/markdown', bytes };
  const { links, page } = await plainParser.parse(source);
  const places = linksOf(links).map(
    ({ url, fragment, line }) => `${line} ${url.replace(ROOT, '')}${fragment && `#${fragment}`}`,
  );
  return { places, anchors: page.anchors.split('\n'), title: page.title };
}

test.each([
  ['[a](a.md) ![b](/b.png "B")\n[c](<c d.md#e>)', ['1 /docs/a.md', '1 /b.png', '2 /docs/c%20d.md#e']],
  ['[![badge](b.svg)](a.md)', ['1 /docs/a.md', '1 /docs/b.svg']],
  ['[a][One] and [two], not [three]\n\n[one]: 1.md\n[two]: 2.md\n[unused]: 3.md', ['3 /docs/1.md', '4 /docs/2.md']],
  ['`a\nb` [c\nd](c.md) and\n[e](e.md)', ['2 /docs/c.md', '4 /docs/e.md']],
  ['| a |\n| - |\n| b |\n| [c](c.md) |', ['4 /docs/c.md']],
  ['> - a\n>\n>   b\n>   [c](c.md)', ['4 /docs/c.md']],
  [
    'text\n\n<p>\n<img\n src="a.png">\n<a href="b.md">b</a></p>\n\n[c](c.md)',
    ['4 /docs/a.png', '6 /docs/b.md', '8 /docs/c.md'],
  ],
  ['A <title> or <script> tag, and [a](a.md)', ['1 /docs/a.md']],
  ['`[a](a.md)`\n\n    [b](b.md)\n\n```\n[c](c.md)\n```\n<!--\n\n[d](d.md)\n-->', []],
  ['---\nlink: "[a](a.md)"\n---\n[b](b.md)', ['4 /docs/b.md']],
  ['+++\nlink = "[a](a.md)"\n+++\n[b](b.md)', ['4 /docs/b.md']],
  ['---\n\n[a](a.md)\n\n---', ['3 /docs/a.md']],
  ['a[^1] b[^2]\n\n[^1]: Word\n[^2]: Text\n\n    [more](a.md)', ['6 /docs/a.md']],
  ['[a](a\\_\\(b\\).md) [c](c.md?d=1&amp;e=2)', ['1 /docs/a_(b).md', '1 /docs/c.md?d=1&e=2']],
  ['(See https://a.test/__b__/c_(d).) **https://e.test**', ['1 https://a.test/__b__/c_(d)', '1 https://e.test/']],
  ['Ask\nat www.a.test/b, not c.test or <https://d.test>', ['2 http://www.a.test/b', '2 https://d.test/']],
  ['[https://a.test](b.md) https://api.example.com/v1 https://c.test/users/{id}', ['1 /docs/b.md']],
  ['[a]({{site.url}}/a) [b](b.md?plain=1#L3)', ['1 /docs/b.md?plain=1']],
  ['[a](../a.md) [b](../../b.md) [c](../../../issues)', ['1 /a.md', '1 /..%2Fb.md', '1 /..%2F..%2Fissues']],
])('the links of %j', async (text, places) => {
  expect((await read(text)).places).toEqual(places);
});

test('in MDX, indented text is prose, and imports, comments and computed addresses are not', async () => {
  const text = `import A from 'https://a.test/a.js';

<Tabs>
  <Tab>
    [b](b.md)

    [c](c.md)
  </Tab>
</Tabs>

{/* [d](d.md) */}
<img src={picture} /> <a href="e.md">e</a>`;
  expect((await read(text, '/page.mdx')).places).toEqual(['5 /b.md', '7 /c.md', '12 /e.md']);
});

test.each([
  ['# A *b* `c.d()` & [e](e.md)!', ['a-b-cd--e']],
  ['Größe\n===\n\n## Größe\n\n<h3>Größe</h3>', ['größe', 'größe-1', 'größe-2']],
  ['## Set up {#install}', ['set-up-install', 'install']],
  ['## ![logo](a.png) Name', ['-name', 'name']],
  ['## A [b][c]\n\n[c]: d.md', ['a-b']],
  ['<a name="old"></a>\n\n```\n# Comment\n```', ['old']],
])('the anchors of %j', async (text, anchors) => {
  expect((await read(text)).anchors).toEqual(anchors);
});

test('a file gives the same however it was saved', async () => {
  const text = '---\na: b\n---\n# Größe\n\n[a][b]\n[c](ü.md)\n\n[b]: b.md\n';
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  const clean = await read(text);
  expect(clean).toEqual({ places: ['9 /docs/b.md', '7 /docs/%C3%BC.md'], anchors: ['größe'], title: 'Größe' });
  for (const saved of [`\ufeff${text}`, text.replaceAll('\n', '\r\n'), text.replaceAll('\n', '\r'), utf16])
    expect(await read(saved)).toEqual(clean);
});

test('a link keeps its line after any Markdown', async () => {
  const pieces = [
    '\n',
    '\n\n',
    '# ',
    '> ',
    '- ',
    '*',
    '`',
    '[',
    ']',
    '(a.md)',
    '| a |\n|-|\n',
    '<b>',
    '<p\n>',
    '&#10;',
    '[^1]: ',
    'www.a.test',
    'http://a.test',
    ' ',
    '  \n',
    '\\',
  ];
  const property = fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 30 }), async (parts) => {
    const text = `${parts.join('')}\n\n[last](/last.md)`;
    const isInFence = text.includes('```');
    if (!isInFence) expect((await read(text)).places.at(-1)).toBe(`${text.split('\n').length} /last.md`);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
