import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { plainParser } from '../../../crawler-core/page/parser.ts';
import { parseDomains } from '../../../crawler-core/urls/scope/domain-lists.ts';
import { expand } from '../../../crawler-core/workflows/links/expand.ts';
import { linksCsv, linksJson } from '../../../crawler-core/workflows/links/export.ts';
import { linksInText } from '../../../crawler-core/workflows/links/in-text.ts';
import { keyOf, warningsOf } from '../../../crawler-core/workflows/links/link.ts';
import { mergeRows, toLogRows } from '../../../crawler-core/workflows/links/log.ts';
import { DEFAULT_SETTINGS, isScanned, scanSite, toggleDomain } from '../../../crawler-core/workflows/links/settings.ts';
import { Tally } from '../../../crawler-core/workflows/links/tally.ts';

const PAGE = 'https://chat.example/';
const link = (url, more = {}) => ({ url, disguises: [], count: 1, ...more });

describe('links in text', () => {
  const raws = (text) => [...linksInText(text)].flat().map(({ start, end }) => text.slice(start, end));

  test('are the ordinary and the disguised ones, without file names or nested URLs', () => {
    const nested = 'https://a.example/?to=https://b.example/';
    expect(raws(`statement.zip, ${nested} and evil[.]com`)).toEqual([nested, 'evil[.]com']);
  });

  test.each(['\n', ' '])('are not cut where a long text is, with %j between them', (gap) => {
    const urls = Array.from({ length: 3000 }, (_, n) => `https://example.org/${n}`);
    expect(raws(urls.join(gap))).toEqual(urls);
  });
});

test('a wrapped link is the same link as its target', () => {
  expect(keyOf('https://www.google.com/url?q=https://a.example/x?utm_source=y')).toBe('https://a.example/x');
});

test('trust clears a disguise, and a block outranks trust', () => {
  const defanged = link('http://www.a.example/', { disguises: ['defanged'] });
  const count = (lists) => warningsOf(defanged, PAGE, lists).length;
  expect([{}, { trusted: ['a.example'] }, { trusted: ['a.example'], blocked: ['a.example'] }].map(count)).toEqual([
    1, 0, 2,
  ]);
});

describe('the tally', () => {
  const mention = { link: link('https://a.example/'), isSuspect: false, acts: false };
  const counts = (tally) => tally.list().map(({ count }) => count);

  test('counts equal messages only if they stand on the page together', () => {
    const tally = new Tally();
    const first = tally.add(mention, 'hello');
    tally.add(mention, 'hello');
    tally.remove(first);
    tally.settle();
    expect(counts(tally)).toEqual([1]);
    tally.add(mention, 'hello');
    tally.add(mention, 'other words');
    tally.settle();
    expect(counts(tally)).toEqual([3]);
  });

  test('reports each sighting once, and keeps the worst that it has seen', () => {
    const tally = new Tally();
    tally.add(mention, 'one');
    expect(tally.takeUnreported(10)).toMatchObject([{ count: 1 }]);
    tally.add({ link: link('https://a.example/', { text: 'bank.com' }), isSuspect: true, acts: true }, 'two');
    tally.add(mention, 'three');
    expect(tally.takeUnreported(10)).toMatchObject([{ count: 2, text: 'bank.com' }]);
    expect([tally.takeUnreported(10), tally.acts('https://a.example/')]).toEqual([[], true]);
  });
});

describe('settings', () => {
  test.each([true, false])('a site can be switched both ways while scanning everywhere is %s', (scansEverywhere) => {
    let settings = { ...DEFAULT_SETTINGS, scansEverywhere, neverScan: ['a.example'] };
    for (const on of [true, false, true]) {
      settings = { ...settings, ...scanSite('https://www.a.example/x', on, settings) };
      expect([isScanned('https://www.a.example/', settings), isScanned(PAGE, settings)]).toEqual([on, scansEverywhere]);
    }
  });

  test('a domain is on one list at most', () => {
    const settings = { ...DEFAULT_SETTINGS, trusted: ['a.example'] };
    expect(toggleDomain('a.example', 'blocked', settings)).toEqual({ trusted: [], blocked: ['a.example'] });
    expect(toggleDomain('a.example', 'trusted', settings)).toEqual({ trusted: [], blocked: [] });
  });

  test('lists are read as people type them', () => {
    expect(parseDomains('*.A.example, https://bücher.de/x\r\na.example:8080 com a*b.org')).toEqual({
      domains: ['a.example', 'xn--bcher-kva.de'],
      refused: ['com', 'a*b.org'],
    });
  });
});

describe('the log', () => {
  test('takes nothing malformed, no e-mail address and no password', () => {
    const junk = [null, 7, link('nonsense'), link('mailto:li@a.example'), link(PAGE, { count: -1 })];
    const rows = toLogRows([...junk, link('ftp://li:secret@a.example/', { disguises: ['x'], key: 'forged' })], PAGE, 5);
    const url = 'ftp://li@a.example/';
    expect(rows).toEqual([{ key: url, url, disguises: [], count: 1, firstSeen: 5, lastSeen: 5, page: PAGE }]);
    expect(toLogRows('text', PAGE, 5)).toEqual([]);
  });

  test('remembers a disguise when the link is later seen plain', () => {
    const [earlier] = toLogRows([link('http://a.example/', { disguises: ['defanged'] })], PAGE, 1);
    const [later] = toLogRows([link('http://a.example/')], 'https://other.example/', 2);
    expect(mergeRows(earlier, later, {})).toEqual({ ...earlier, count: 2, lastSeen: 2 });
  });

  test.each([
    ['=1+1', "'=1+1"],
    [' @SUM(A1)', "' @SUM(A1)"],
    ['a;-1', "a;'-1"],
    ['\x1b[2J\u202e\n=1', '\\u001b[2J\\u202e\\u000a=1'],
    ['say "a,b"', 'say "a,b"'],
  ])('exports %j as text', (text, cell) => {
    expect(parse(linksCsv([link(PAGE, { text })], {}), { bom: true, columns: true })[0].text).toBe(cell);
  });

  test('exports JSON that steers no terminal', () => {
    const text = '\x9b2J\u202e';
    const json = linksJson([link(PAGE, { text })], {});
    expect([JSON.parse(json).links[0].text, json.match(/[^ -~\n]/)]).toEqual([text, null]);
  });
});

describe('expand', () => {
  function shorteners(targets) {
    const asked = [];
    const send = async ({ url }) => {
      asked.push(url);
      const target = targets[url] ?? '';
      const isPage = target.startsWith('<');
      const headers = isPage || !target ? {} : { location: target };
      const status = isPage ? 200 : target ? 301 : 404;
      return { kind: 'answer', status, headers, setCookies: [], body: new TextEncoder().encode(target) };
    };
    return { asked, expand: (url) => expand(url, { transport: { send }, parser: plainParser }) };
  }

  test('follows shorteners, by header or by page, and asks no one else', async () => {
    const targets = {
      'https://bit.ly/a': 'https://t.co/b',
      'https://t.co/b': '<noscript><meta http-equiv="refresh" content="0;URL=https://a.example/x#y"></noscript>',
    };
    const { asked, expand } = shorteners(targets);
    expect(await expand('https://bit.ly/a')).toBe('https://a.example/x#y');
    await expect(expand('https://a.example/x')).rejects.toThrow('not a link of a known shortener');
    expect(asked).toEqual(Object.keys(targets));
  });

  test('says when there is no target, or no end', async () => {
    const { expand } = shorteners({ 'https://bit.ly/a': 'https://bit.ly/a' });
    await expect(expand('https://bit.ly/a')).rejects.toThrow('from one shortener to the next');
    await expect(expand('https://bit.ly/gone')).rejects.toThrow('answers 404');
  });
});
