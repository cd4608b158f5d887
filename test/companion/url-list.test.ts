import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readFileLinks } from '../../companion/input/links.ts';
import { readUrlList } from '../../companion/input/url-list.ts';
import { linksift, scratch } from '../support/cli.ts';
import { serve } from '../support/server.ts';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

/** What the list reader and the link reader make of a file, and what they say about it. */
async function read(content, { name = 'list.txt', column = undefined, folder = scratch() } = {}) {
  const path = join(folder, name);
  writeFileSync(path, content);
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  stderr.mockClear();
  const [urls, links] = [[], []];
  for await (const entries of readUrlList(path, { column })) urls.push(...entries.map(({ text }) => text));
  const said = stderr.mock.calls.join('');
  for await (const found of readFileLinks(path, 'standard')) links.push(...found.map(({ match }) => match.url));
  return { urls, links, said };
}

const [A, B, MAP] = ['https://a.example/x', 'https://b.example/y', 'https://maps.example/@48.8,2.3,12z'];

describe('gives the same URLs, and no message, for', () => {
  test.each([
    ['a clean list', `${A}\n${MAP}\n`],
    ['blank lines, comments and a title', `My links, March\n\n# old\n ${A} \r\r\n${MAP}`],
    ['UTF-16', utf16(`${A}\r\n${MAP}\r\n`)],
    ['one quoted column', `\ufeffURL\n${A}\n"${MAP}"\n`],
    ['a header', `URL,Status,Note\n${A},200,OK\n"${MAP}",404,"Gone,\nfor ""good"""\n`],
    ['a header in any language', `Nr;Ziel\n1;${A}\n2;${MAP}\n`],
    ['a padded title', `Link report,,\n,,\nName,Link,Status\nOne,${A},200\nTwo,"${MAP}",200\n,,\n`],
    ['a sep= line', `sep=^\n${A}^200\n${MAP}^404\n`],
    ['spaces after commas', `URL, Status\n${A}, 200\n${MAP}, 404\n`],
    ['quoted cells and no header', `"${A}",200\n"${MAP}",404\n`],
    ['a stray quote', `URL;Note\n${A};"wide\n${MAP};narrow\n`],
    ['colour codes', `\x1b[32m${A}\x1b[0m\n${MAP}\n`],
  ])('%s', async (_name, content) => {
    expect(await read(content)).toEqual({ urls: [A, MAP], links: [A, MAP], said: '' });
  });
});

describe('rows that could each be one URL', () => {
  const rows = `${A},Ann,OK\n${B},Li,OK\n`;

  test('are a table in a .csv file, or when a column is chosen', async () => {
    expect(await read(rows, { name: 'list.CSV' })).toEqual({ urls: [A, B], links: [A, B], said: '' });
    expect((await read(rows, { column: '1' })).urls).toEqual([A, B]);
    expect((await read(`${A}\t200\n${MAP}\n`, { name: 'list.tsv' })).urls).toEqual([A, MAP]);
    expect((await read(`${A};200;OK\n${MAP};404;Not found\n`, { name: 'list.csv' })).urls).toEqual([A, MAP]);
  });

  test('are otherwise read whole, with a warning that a header ends', async () => {
    const { urls, said } = await read(rows);
    expect(urls).toEqual([`${A},Ann,OK`, `${B},Li,OK`]);
    expect(said).toMatch(/list\.txt:1: .* may be a row of a table\. Add a header/);
    expect(await read(`URL\n${MAP}\n`, { name: 'a.csv' })).toEqual({ urls: [MAP], links: [MAP], said: '' });
  });
});

test('skips the details of an export above its header', async () => {
  expect((await read(`Site,${B}\nYear,2031\n\nURL,Status,Note\n${A},200,OK\n`)).urls).toEqual([A]);
});

test('does not choose between two columns of URLs', async () => {
  const table = `Source,Destination\n${A},${B}\n`;
  await expect(read(table)).rejects.toThrow(/list\.txt:1: Columns "Source" and "Destination".*--column/);
  expect(await read(table, { column: 'destination' })).toMatchObject({ urls: [B], links: [A, B] });
  await expect(read(table, { column: 'Target' })).rejects.toThrow('No column is "Target"');
  expect((await read(`Redirect,URL\n${A},${B}\n`)).urls).toEqual([B]);
});

test('stops at a URL that a table may have cut, or that is not UTF-8', async () => {
  await expect(read(`URL,Status\n${A},200\n${MAP},200\n`)).rejects.toThrow(/list\.txt:3: .*in quotes/);
  await expect(read(Buffer.from(`${A}\n${B}/café\n`, 'latin1'))).rejects.toThrow(/list\.txt:2: .*UTF-8/);
});

test('takes no mistyped URL for a title, and reports a row without a URL', async () => {
  for (const first of ['htps:/a.example', 'oops', 'mailto:ann@a.example', `see ${B}`]) {
    expect((await read(`${first}\n${A}\n`)).urls).toEqual([first, A]);
  }
  const { urls, said } = await read(`URL,Note\nTBD,soon\n,lost\n${A},fine\n`);
  expect(urls).toEqual(['TBD', A]);
  expect(said).toContain('list.txt:3: Skipped ",lost"');
});

test('keeps cells with line breaks whole across reads', async () => {
  const urls = Array.from({ length: 5000 }, (_, n) => `${A}/${n}`);
  const rows = urls.map((url) => `"one,\r\ntwo,\r\nthree",${url}\r\n`);
  expect(await read(`Note,URL\r\n${rows.join('')}`)).toEqual({ urls, links: urls, said: '' });
});

test('reads back any list, however it is saved', async () => {
  const folder = scratch();
  const url = fc.stringMatching(/^https:\/\/[a-z]{1,5}\.example\/(?:[a-z\d]{1,3}[,;=/]){0,3}[a-z\d]$/);
  const note = fc.string({ unit: fc.constantFrom(...'ab 1,;|"\t\né北'), maxLength: 8 });
  const saving = fc.record({
    rows: fc.array(fc.tuple(url, note), { minLength: 1, maxLength: 6 }),
    separator: fc.constantFrom('', ',', ';', '\t', '|'),
    title: fc.constantFrom([], ['Audit of March', '']),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    encode: fc.constantFrom(String, utf16, (text) => `\ufeff${text}`),
    quoteAll: fc.boolean(),
    urlLast: fc.boolean(),
  });
  const property = fc.asyncProperty(saving, async ({ rows, separator, title, lineEnd, encode, quoteAll, urlLast }) => {
    const quote = (cell) =>
      quoteAll || /["\n]/.test(cell) || cell.includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell;
    const record = (cells) => (urlLast ? cells.toReversed() : cells).map(quote).join(separator);
    const urls = rows.map(([first]) => first);
    const lines = separator ? [['URL', 'Note'], ...rows].map(record) : urls;
    expect(await read(encode([...title, ...lines].join(lineEnd)), { folder })).toMatchObject({ urls, links: urls });
  });
  await fc.assert(property, { seed: 3, numRuns: 400 });
});

describe('check --list', () => {
  test('asks for the URLs of a spreadsheet', async () => {
    const site = await serve({ '/a': 'a', '/b,c': 'b' });
    const cwd = scratch();
    writeFileSync(join(cwd, 'l.csv'), utf16(`Name,URL\r\nOne,${site.url('/a')}\r\nTwo,"${site.url('/b,c')}"\r\n`));
    const { status, json } = await linksift(
      ['check', '--list', 'l.csv', '--json', 'out.json', '--checks', 'links', '--render', 'off'],
      { cwd },
    );
    expect(status).toBe(0);
    const requested = json('out.json').pages.map(({ url }) => url);
    expect(requested.sort()).toEqual([site.url('/a'), site.url('/b,c')]);
  });

  test('takes all that extract prints, and says what it skips', async () => {
    const site = await serve({ '/': 'Home' });
    const { stdout: input } = await linksift(['extract'], {
      input: `ann@example.com: ${site.url()} or ftp://a.example`,
    });
    const { status, stderr } = await linksift(['check', '-', '--checks', 'links', '--render', 'off'], { input });
    expect([status, stderr.match(/stdin:\d: Skipped/g)]).toEqual([0, ['stdin:1: Skipped', 'stdin:3: Skipped']]);
  });

  test('writes no report over the list', async () => {
    const [site, cwd] = [await serve(), scratch()];
    writeFileSync(join(cwd, 'l.csv'), site.url());
    const { status, stderr } = await linksift(['check', '--list', 'l.csv', '--csv', './l.csv'], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining('would be overwritten')]);
  });

  test('names the line that is no URL, before any request', async () => {
    const site = await serve();
    const { status, stderr } = await linksift(['check', '-'], { input: `${site.url()}\n\nhtps://x\n` });
    expect([status, site.paths()]).toEqual([2, []]);
    expect(stderr).toMatch(/^linksift: stdin:3: "htps:\/\/x" is not an http or https address\.[^\n]*\n$/);
  });
});
