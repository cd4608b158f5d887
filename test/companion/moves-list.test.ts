import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readUrlsToCheck } from '../../companion/input/urls-to-check.ts';
import { folderWith } from '../support/cli.ts';

const read = (content, columns = { targetColumn: 'New' }) =>
  readUrlsToCheck(join(folderWith({ list: content }), 'list'), columns);

const TABLE = 'Old,Note,New\nhttps://a.test/a,"x, y",https://b.test/\nhttps://a.test/b,z,/c\nhttps://a.test/d,,\n';
const URLS = ['https://a.test/a', 'https://a.test/b', 'https://a.test/d'];

test.each([
  ['plainly', TABLE],
  ['on Windows', `\ufeff${TABLE.replaceAll('\n', '\r\n')}`],
  ['as Unicode text', Buffer.from(`\ufeff${TABLE.replace(/,(?! )/g, '\t')}`, 'utf16le')],
  ['with semicolons and a title', `Redirect plan;;\n\n${TABLE.replace(/,(?! )/g, ';')}`],
  ['with spaces after most commas', TABLE.replace(/,(?![ "])/g, ', ')],
])('a plan of moves that was saved %s', async (_, content) => {
  const moves = [
    [URLS[0], 'https://b.test/'],
    [URLS[1], '/c'],
  ];
  expect(await read(content)).toEqual({ urls: URLS, moves });
});

test('a sitemap in UTF-16 is a list', async () => {
  const entries = URLS.map((url) => `<url><loc>${url}</loc></url>`).join('\r\n');
  const sitemap = `\ufeff<?xml version="1.0" encoding="UTF-16"?><urlset>${entries}</urlset>`;
  expect((await read(Buffer.from(sitemap, 'utf16le'), {})).urls).toEqual(URLS);
});

test.each([
  [`${TABLE}https://a.test/b,,/other`, undefined, ':5: An earlier row gives "https://a.test/b" another target.'],
  [`${TABLE}https://a.test/e,,to do`, undefined, ':5: "to do" is not an http or https address.'],
  ['Old,New\nhttps://a.test/a,', undefined, 'the column "New" is empty'],
  ['Old,New\n', undefined, 'has no row with both a URL and its target'],
  ['<sitemapindex><sitemap><loc>https://a.test/1.xml</loc></sitemap></sitemapindex>', {}, 'lists sitemaps'],
  ['{"a": 1}', {}, 'is not a Linksift JSON report'],
])('%j is refused', async (content, columns, message) => {
  await expect(read(content, columns)).rejects.toThrow(message);
});
