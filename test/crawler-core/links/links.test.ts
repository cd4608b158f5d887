import { parse } from 'csv-parse/sync';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { plainParser } from '../../../crawler-core/page/parser.ts';
import { parseDomains } from '../../../crawler-core/urls/scope/domain-lists.ts';
import { expand } from '../../../crawler-core/workflows/links/expand.ts';
import { linksCsv, linksJson, verdictsText } from '../../../crawler-core/workflows/links/export.ts';
import { linksInText } from '../../../crawler-core/workflows/links/in-text.ts';
import { keyOf, warningsOf } from '../../../crawler-core/workflows/links/link.ts';
import { mergeRows, toLogRows } from '../../../crawler-core/workflows/links/log.ts';
import { DEFAULT_SETTINGS, isScanned, scanSite, toggleDomain } from '../../../crawler-core/workflows/links/settings.ts';
import { Tally } from '../../../crawler-core/workflows/links/tally.ts';

const PAGE = 'https://chat.example/';
const link = (url, more = {}) => ({ url, disguises: [], count: 1, ...more });

describe('links in text', () => {
  const raws = (text, lists) => [...linksInText(text, lists)].flat().map(({ start, end }) => text.slice(start, end));

  test('are the ordinary and the disguised ones, without file names or nested URLs', () => {
    const nested = 'https://a.example/?to=https://b.example/';
    expect(raws(`statement.zip, ${nested} and evil[.]com`)).toEqual([nested, 'evil[.]com']);
  });

  test('include any name that the user has blocked', () => {
    const blocked = ['bill.zip', 'crook.lan', 'this.top'];
    const text = 'Bill.ZIP, a.crook.lan/in?x=1. this.top but not a-bill.zip, bill.zip.txt or bill.zip@a';
    expect(raws(text, { blocked })).toEqual(['Bill.ZIP', 'a.crook.lan/in?x=1', 'this.top']);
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
  const mention = { link: link('https://a.example/'), raw: 'a.example', isSuspect: false, acts: false };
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

  /** Returns a function that redraws a page with these messages. */
  function pageOf(tally) {
    let places = [];
    return (...texts) => {
      for (const place of places) tally.remove(place);
      places = texts.flatMap((text) =>
        [...linksInText(text)].flat().map(({ url, raw }) => tally.add({ ...mention, link: link(url), raw }, text)),
      );
      tally.dropUnfinished(texts);
      tally.settle();
    };
  }
  const listed = (links) => links.map(({ url, count }) => `${count} ${url}`).sort();

  test.each([1, 2, 3, 4, 7])('counts only the whole links of two messages that stream in by %i', (step) => {
    const tally = new Tally();
    const draw = pageOf(tally);
    const texts = [
      'see shop.com.example.org/a?b=1#part-two, or socket.ioctl',
      'https://b.example/x and https://b.example/x/y',
    ];
    for (let end = step; end < 60 + step; end += step) draw(...texts.map((text) => text.slice(0, end)));
    const whole = ['1 http://shop.com.example.org/a?b=1#part-two', '1 https://b.example/x', '1 https://b.example/x/y'];
    expect([listed(tally.list()), listed(tally.takeUnreported(10))]).toEqual([whole, whole]);
  });

  test('holds a new link back, and takes back a half that was reported', () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const tally = new Tally();
    const draw = pageOf(tally);
    draw('https://a.example/ha');
    expect(tally.takeUnreported(10, 1500)).toEqual([]);
    vi.setSystemTime(Date.now() + 5000);
    const [half] = toLogRows(tally.takeUnreported(10, 1500), PAGE, 1);
    draw('https://a.example/half');
    const gains = tally.takeUnreported(10);
    expect(listed(gains)).toEqual(['-1 https://a.example/ha', '1 https://a.example/half']);
    expect(
      mergeRows(
        half,
        toLogRows(gains, PAGE, 2).find(({ key }) => key === half.key),
        {},
      ).count,
    ).toBe(0);
  });

  test('counts a redrawn message once, and keeps the links that a feed has moved past', () => {
    const tally = new Tally();
    const draw = pageOf(tally);
    for (const time of ['now', '1 min ago', '2 min ago']) draw(`a.org/1 ${time}`, 'a.org/2', 'a.org/3');
    draw('a.org/10', 'a.org/11', 'a.org/12');
    expect(counts(tally)).toEqual([1, 1, 1, 1, 1, 1]);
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

  test('Trust and Block undo the entry that covers a link, and leave it on one list', () => {
    const settings = { ...DEFAULT_SETTINGS, trusted: ['www.a.example', 'b.example'], blocked: ['t.co'] };
    const toggle = (list, ...urls) => toggleDomain(urls, list, settings);
    expect(toggle('trusted', 'https://www.a.example/')).toEqual({
      domain: 'www.a.example',
      isListed: true,
      change: { trusted: ['b.example'] },
    });
    expect(toggle('blocked', 'https://www.a.example/')).toEqual({
      domain: 'a.example',
      isListed: false,
      change: { trusted: ['b.example'], blocked: ['t.co', 'a.example'] },
    });
    expect(toggle('blocked', 'https://c.example/', 'https://t.co/x')).toMatchObject({ domain: 't.co', isListed: true });
    expect(toggle('trusted', 'https://github.io/')).toBeUndefined();
  });

  test('lists take defanged names, and no public suffix', () => {
    expect(parseDomains('evil[.]com hxxps[://]b(dot)example/x [::1] co.uk *.github.io li.github.io')).toEqual({
      domains: ['evil.com', 'b.example', '[::1]', 'li.github.io'],
      refused: ['co.uk', '*.github.io'],
    });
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
    const junk = [null, 7, link('nonsense'), link('mailto:li@a.example'), link(PAGE, { count: 0.5 })];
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

  test('exports and copies the results of a check, with no password', () => {
    const verdict = { state: 'broken', message: 'Gone.', status: 404, endsAt: 'https://b.example/' };
    const links = [link('https://li:secret@a.example/', { verdict }), link(PAGE)];
    expect(parse(linksCsv(links, { blocked: ['b.example'] }), { bom: true, columns: true })).toMatchObject([
      { result: 'broken', status: '404', finalUrl: 'https://b.example/', warnings: expect.stringContaining('blocked') },
      { result: 'not-checked', status: '', finalUrl: '' },
    ]);
    expect(verdictsText(links)).toBe(
      `https://li@a.example/\tbroken\t404\thttps://b.example/\n${PAGE}\tnot-checked\t\t`,
    );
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
