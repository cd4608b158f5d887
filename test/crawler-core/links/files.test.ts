import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { extractUrls } from '../../../crawler-core/urls/index.ts';
import { readLinks } from '../../../crawler-core/workflows/index.ts';

const hex = (digits) => Buffer.from(digits, 'hex');
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const lines = (...texts) => `${texts.join('\r\n')}\r\n`;
const base64 = (text) => Buffer.from(text).toString('base64').replace(/.{76}/g, '$&\r\n');

async function read(content, name = 'a.txt', { encoding = undefined, chunk = 65_536 } = {}) {
  const whole = Buffer.from(content);
  async function* chunks() {
    for (let start = 0; start < whole.length; start += chunk) yield whole.subarray(start, start + chunk);
  }
  const [links, problems] = [[], []];
  for await (const batch of readLinks({ name, encoding, bytes: chunks() }, extractUrls)) {
    links.push(...batch.links);
    problems.push(...batch.problems);
  }
  return { urls: links.map(({ match }) => match.url), links, problems };
}

const mail = (type, body, ...headers) =>
  lines('Subject: Hello', 'MIME-Version: 1.0', `Content-Type: ${type}`, ...headers, '', body);
const multipart = (kind, ...parts) =>
  mail(`multipart/${kind}; boundary=${kind}`, `${parts.map((part) => `--${kind}\r\n${part}`).join('')}--${kind}--`);
const attached = (type, name, body) =>
  mail(type, base64(body), `Content-Disposition: attachment; filename=${name}`, 'Content-Transfer-Encoding: base64');

const [A, B, C] = ['https://a.example/in?x=1&y=2', 'https://b.example/', 'https://c.example/'];

describe('a mail', () => {
  const quoted = mail(
    'text/html',
    '<a href=3D"https://a.exa=\r\nmple/in?x=3D1&amp;y=3D2">Sign in</a>',
    'Content-Transfer-Encoding: quoted-printable',
  );

  test.each([
    ['in quoted-printable', quoted, 'a.eml'],
    ['under any name', quoted, 'stdin'],
    ['gzipped', gzipSync(quoted), 'a.eml.gz'],
    ['saved as UTF-16 after a blank line', Buffer.from(`\ufeff\r\n${quoted}`, 'utf16le'), 'a.eml'],
    [
      'in base 64',
      mail('text/plain', base64(`${'word '.repeat(9)}${A}`), 'Content-Transfer-Encoding: base64'),
      'a.eml',
    ],
    ['in flowed lines', mail('text/plain; format=flowed; delsp=yes', 'https://a.exam \r\nple/in?x=1&y=2'), 'a.eml'],
    ['with no MIME header', lines('From: ann@mail.example.com', '', A), 'a.eml'],
    ['with a link in its subject', lines(`Subject: =?utf-8?B?${base64(A)}?=`, '', 'Hi'), 'a.eml'],
    ['in two versions', multipart('alternative', mail('text/plain', A), quoted), 'a.eml'],
    ['attached to a report', multipart('mixed', attached('message/rfc822', 'bad.eml', quoted)), 'a.eml'],
    ['with an attached page', multipart('mixed', attached('text/html', 'a.htm', `<form action="${A}">`)), 'a.eml'],
    [
      'with an invitation',
      mail('text/calendar', 'DESCRIPTION:Join\\nhttps://a.exam\r\n ple/in?x=1&y=2\\nBye'),
      'a.eml',
    ],
    ['with a base', mail('text/html', '<base href="https://a.example/"><a href="in?x=1&y=2">a</a>'), 'a.eml'],
    ['that is only named as one', `${A}\n`, 'a.eml'],
  ])('gives its link %s', async (_name, content, name) => {
    expect(await read(content, name)).toMatchObject({ urls: [A], problems: [] });
  });

  test('gives each anchor with its text and disguises, and not what an anchor only shows', async () => {
    const html = `<style>a{background:url(${C})}</style><td>ann</td><td>example.org/<b>a</b></td><td>12:05</td>
      <a href="http://2130706433/"><b>https://bank</b>.example/</a><a href="#top">up</a><img src="${C}">`;
    const footer = mail('text/plain', B);
    const { links } = await read(multipart('mixed', mail('text/html', html), footer), 'a.eml');
    expect(links.map(({ match, text }) => [match.url, match.disguises, text])).toEqual([
      ['http://example.org/a', [], undefined],
      ['http://127.0.0.1/', ['numeric-host'], 'https://bank.example/'],
      [B, [], undefined],
    ]);
  });

  test('is read in the encoding that it names, or else in the one given', async () => {
    const body = bytes('http://', hex('eff0e8ece5f0'), '.', hex('f0f4'));
    const [named, unnamed] = ['text/plain; charset=windows-1251', 'text/plain'].map((type) =>
      bytes(mail(type, '').slice(0, -2), body),
    );
    const urls = [new URL('http://пример.рф').href];
    expect(await read(named, 'a.eml', { encoding: 'gbk' })).toMatchObject({ urls });
    expect(await read(unnamed, 'a.eml', { encoding: 'windows-1251' })).toMatchObject({ urls });
    expect(await read(unnamed, 'a.eml')).toMatchObject({ urls: [], problems: [{ kind: 'encoding' }] });
  });

  test('names an attachment that may hold links and was not read', async () => {
    const parts = [attached('application/pdf', 'bill.pdf', '%PDF-'), attached('image/png', 'logo.png', 'PNG')];
    expect((await read(multipart('mixed', ...parts), 'a.eml')).problems).toEqual([
      { line: 1, kind: 'attachment', detail: 'bill.pdf' },
    ]);
  });

  test('of a mailbox has its own line, wherever the reads end', async () => {
    const from = 'From ann@a.example Mon Jan  6 09:00:00 2031\r\n';
    const box = [quoted, mail('text/plain', `From here on\r\nuse ${B}`), mail('text/plain', 'x '.repeat(900) + C)];
    const property = fc.asyncProperty(fc.integer({ min: 100, max: 3000 }), async (chunk) => {
      const { links } = await read(box.map((message) => `${from}${message}\r\n`).join(''), 'a.mbox', { chunk });
      expect(links.map(({ line, match }) => `${line} ${match.url}`)).toEqual([`1 ${A}`, `10 ${B}`, `18 ${C}`]);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('is not taken for a chat whose lines start with names', async () => {
    expect((await read(lines(`Ann: ${A}`, `Subject: ${B}`, '', C))).urls).toEqual([A, B, C]);
  });
});

describe('JSON', () => {
  test('gives the links of its strings, however they are escaped', async () => {
    const text = fc.array(fc.constantFrom('example.org/a', A, 'http://пример.рф/', '\n', '\t', '"', ' \\ ', ' 😀 '));
    const property = fc.asyncProperty(
      text,
      fc.boolean(),
      fc.constantFrom('a.jsonl', 'stdin'),
      async (parts, isAscii, name) => {
        const json = JSON.stringify({ text: parts.join('') });
        const escaped = json.replace(/[^ -~]|\//g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
        const urls = extractUrls(parts.join('')).map(({ url }) => url);
        expect((await read(isAscii ? escaped : json, name)).urls).toEqual(urls);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('gives each link once from one huge line', async () => {
    const urls = Array.from({ length: 40_000 }, (_, n) => `http://example.org/${n}`);
    const json = JSON.stringify(urls.map((url) => `Hi\n${url.slice('http://'.length)}\n`));
    expect((await read(json, 'a.json')).urls).toEqual(urls);
  });
});

describe('a file that is not UTF-8', () => {
  test.each([
    ['gbk', bytes(hex('be57'), 'example.org/b'), 'http://example.org/b'],
    ['shift_jis', bytes(hex('8354834383678341'), 'example.org/b'), 'http://example.org/b'],
    ['iso-2022-jp', '\x1b$B%5%$%H\x1b(Bexample.org/b', 'http://example.org/b'],
    ['windows-1252', bytes('http://www.m', hex('fc'), 'nchen.de/'), 'http://www.xn--mnchen-3ya.de/'],
    ['windows-1252', bytes('see example.org/caf', hex('e9')), 'http://example.org/caf%C3%A9'],
  ])('in %s invents no link, and is read once its encoding is named', async (encoding, line, url) => {
    const content = bytes(`${A}\n`, line, ` ${B}\n`);
    expect(await read(content)).toMatchObject({ urls: [A, B], problems: [{ line: 2, kind: 'encoding' }] });
    expect(await read(content, 'a.txt', { encoding })).toMatchObject({ urls: [A, url, B], problems: [] });
  });

  test('invents none in a line that is valid UTF-8 by chance', async () => {
    expect((await read(bytes(hex('be57'), '\n', hex('d588'), 'example.org\n'))).urls).toEqual([]);
  });

  test('is refused if the encoding is unknown', async () => {
    await expect(read(A, 'a.txt', { encoding: 'klingon' })).rejects.toThrow('"klingon" is not an encoding');
  });
});

const LOGIN = 'https://example.com/login';

test.each([
  [`${LOGIN},200`, [LOGIN]],
  [`${LOGIN};404;Not found\n${A};200;OK\n${B}item/12;301;Moved`, [LOGIN, A, `${B}item/12`]],
  [`Checked on Monday\n7,${LOGIN},200,text/html\n8,${B},404,text/html`, [LOGIN, B]],
  [`${LOGIN},200.0\n${B},timeout\n${C},404.0`, [LOGIN, B, C]],
  [`${LOGIN},2031-04-02`, [LOGIN]],
])('rows with a status or a date are a table, with no header and no name: %j', async (text, urls) => {
  expect(await read(text)).toMatchObject({ urls, problems: [] });
});

test.each([
  [`${B}read.php?7,404`],
  [`${B}crop/200,200`],
  [`${B}wiki/Paris,_Texas`, `${B}wiki/Rome,_Georgia`],
  [`${B}news,200,title.html`],
  [`${B}img/w,200,h/a.png`],
  [`${B}list,200`, `${B}list,25`],
  [`${B}list,200`, `${B}list`],
])('a URL keeps its own commas: %s', async (...urls) => {
  expect((await read(urls.join('\n'))).urls).toEqual(urls);
});

test('a gzipped file is read as the file in it, and a cut one is an error', async () => {
  const packed = gzipSync(`${B},200\n${C},404\n`);
  expect((await read(packed, 'a.csv.gz')).urls).toEqual([B, C]);
  await expect(read(packed.subarray(0, -9), 'a.gz')).rejects.toThrow('a.gz is a damaged gzip file');
});
