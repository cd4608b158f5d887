import { beforeAll, describe, expect, test } from 'vitest';
import { describeClone, matchPage } from '../../../crawler-core/audits/site-clone/match.ts';
import { nameOf } from '../../../crawler-core/audits/site-clone/name.ts';
import { plainWords, shinglesOf } from '../../../crawler-core/audits/site-clone/shingles.ts';
import { systemClock } from '../../../crawler-core/model/system-clock.ts';
import { readHtml } from '../../../crawler-core/page/html.ts';
import { plainParser } from '../../../crawler-core/page/parser.ts';
import { UserError } from '../../../crawler-core/util/errors.ts';
import { readToProtect } from '../../../crawler-core/workflows/protect/crawl-sites.ts';
import {
  MAX_FILE_BYTES,
  readFingerprintFile,
  writeFingerprintFile,
} from '../../../crawler-core/workflows/protect/file.ts';
import { NeedsScripts } from '../../../crawler-core/workflows/protect/take.ts';
import { fakeTransport } from '../../support/crawl.ts';
import { prose } from '../../support/prose.ts';

const BANK = 'https://www.harbourbank.example/';
const ELSEWHERE = 'https://elsewhere.example/page';

const themed = (name, title, body) => `<title>${title} | ${name}</title><header><a href="/">${name}</a></header>
<nav><ul>${['savings', 'loans', 'history', 'chinese', 'privacy'].map((page) => `<li><a href="/${page}">${page}</a>`).join('')}</ul></nav>
<main><h1>${title}</h1>${body}</main><footer><p>© 2024 ${name}, all rights reserved</p><p>Proudly made with the Lantern theme</p></footer>`;
const loginOf = (name, action = '/session') => `<title>Sign in | ${name}</title><h1>Sign in to ${name}</h1>
<form method="post" action="${action}"><p>Email address <input name="login"></p><p>Password <input type="password" name="secret"></p>
<button>Sign in</button></form><p>Have you forgotten your password? We can send you a link.</p>`;
const paragraphs = (seed, count) =>
  Array.from({ length: count }, (_, index) => `<p>${prose(seed + index, 50)}</p>`).join('');
const CHINESE =
  '<p>港口银行创立于一个多雨的秋天，最初只有两张桌子和一本账簿。渔民们把卖鱼的钱存在这里，等到冬天修船的时候再取出来。后来码头扩建，银行也搬进了海关旁边的红砖楼，至今门口还挂着当年的那盏铜灯，每晚由值班的职员点亮。</p>';

const PAGES = {
  '/': themed('Harbour Bank', 'Welcome', paragraphs('home', 2)),
  '/savings': themed('Harbour Bank', 'Savings', paragraphs('savings', 5)),
  '/loans': themed('Harbour Bank', 'Loans', paragraphs('loans', 1)),
  '/history': themed('Harbour Bank', 'History', paragraphs('history', 20)),
  '/chinese': themed('Harbour Bank', '历史', CHINESE),
  '/privacy': themed('Harbour Bank', 'Privacy policy', paragraphs('generator', 4)),
  '/login': loginOf('Harbour Bank'),
};

async function protect(pages) {
  const transport = fakeTransport((url) => {
    const html = pages[new URL(url).pathname];
    return html && `<meta charset="utf-8">${html}`;
  });
  const platform = { transport, parser: plainParser, clock: systemClock };
  return (await readToProtect([BANK, `${BANK}login`], platform))[0];
}

let bank;
beforeAll(async () => {
  bank = await protect(PAGES);
});

function match(html, url = ELSEWHERE, threshold = undefined) {
  const bytes = new TextEncoder().encode(html);
  const { content } = readHtml({
    format: 'html',
    url,
    contentType: 'text/html; charset=utf-8',
    bytes,
    withContent: true,
  });
  return matchPage(url, content, [bank], threshold);
}

const blog = (body) => themed('Tide Tables', 'A post', body);
const reworded = (html, oneIn) => {
  let count = 0;
  return html.replace(/[a-z]{8}/g, (word) => (++count % oneIn === 0 ? 'other' : word));
};

describe('copies', () => {
  test.each([
    ['an article in another theme', () => blog(paragraphs('savings', 5)), 'text', 'savings'],
    ['one word in seven changed', () => blog(reworded(paragraphs('savings', 5), 7)), 'text', 'savings'],
    ['invisible characters in it', () => blog(paragraphs('savings', 5).replaceAll('a', 'a\u200b')), 'text', 'savings'],
    [
      'all of it, with a link to the source',
      () => blog(`${paragraphs('savings', 5)}<a href="${BANK}">Source</a>`),
      'text',
      'savings',
    ],
    ['the first third of a long one', () => blog(paragraphs('history', 6)), 'text', 'history'],
    ['Chinese', () => blog(CHINESE), 'text', 'chinese'],
    [
      'a mirror under another name',
      () => PAGES['/savings'].replaceAll('Harbour Bank', 'Quay Trust'),
      'text',
      'savings',
    ],
    ['the login page', () => loginOf('Harbour Bank'), 'look', 'login'],
    ['the login page, with a letter of the name changed', () => loginOf('Harb0ur Bank'), 'look', 'login'],
    [
      'the frame around a new text',
      () => themed('Harbour Bank', 'Confirm your card', paragraphs('new', 2)),
      'look',
      '',
    ],
  ])('%s', (_, html, sign, path) => {
    expect(match(html())).toMatchObject({ sign, site: 'Harbour Bank', original: { url: BANK + path } });
  });

  test('a password field makes it louder', () => {
    const phish = match(loginOf('Harbour Bank', 'https://drop.example/save'));
    expect(phish).toMatchObject({ asksForPassword: true, sameForm: true, formAction: 'https://drop.example/save' });
    expect(describeClone(phish).message).toMatch(/^Likely phishing/);
    expect(describeClone(match(blog(paragraphs('savings', 5)))).message).not.toMatch(/phishing|password/);
  });

  test('a higher threshold spares a rewording', () => {
    expect(match(blog(reworded(paragraphs('savings', 5), 7)), ELSEWHERE, 0.9)).toBeUndefined();
  });
});

describe('honest pages', () => {
  const credit = `<a href="${BANK}loans">Harbour Bank</a>`;
  test.each([
    ['the same theme', () => blog(paragraphs('tides', 3))],
    ['the same login software', () => loginOf('Tide Tables')],
    ['a login page that mentions the site', () => `${loginOf('Tide Tables')}<p>Sponsored by ${credit}</p>`],
    [
      'a review with the logo',
      () => themed('Tide Tables', 'Harbour Bank', `<img src="${BANK}logo.png">${paragraphs('review', 2)}`),
    ],
    ['a credited paragraph', () => blog(`${paragraphs('savings', 1)}${credit}${paragraphs('mine', 1)}`)],
    [
      'a short page quoted whole, with credit',
      () => blog(`${paragraphs('loans', 1)}${credit}${paragraphs('mine', 4)}`),
    ],
    [
      'a privacy policy from the same generator',
      () => themed('Tide Tables', 'Privacy policy', paragraphs('generator', 4)),
    ],
    ['an empty page', () => ''],
  ])('%s', (_, html) => {
    expect(match(html())).toBeUndefined();
  });

  test.each(['https://login.harbourbank.example/', 'http://harbourbank.example/x'])('its own %s', (url) => {
    expect(match(PAGES['/login'], url)).toBeUndefined();
  });

  test('but not a host that only starts like it', () => {
    expect(match(PAGES['/login'], 'https://www.harbourbank.example.evil.example/')).toBeDefined();
  });
});

test.each([
  [['Savings | Harbour Bank', 'Loans | Harbour Bank', 'Harbour Bank'], 'Harbour Bank'],
  [['Harbour Bank – Sign in'], 'Harbour Bank'],
  [['Savings', 'Loans', 'Sign in'], ''],
])('the name in %j', (titles, name) => {
  expect(nameOf(titles)).toBe(name);
});

test('a site that cannot be read is said to be so', async () => {
  await expect(protect({})).rejects.toThrow(/site to protect could not be read.*404/);
});

describe('a fingerprint file', () => {
  test('comes back as it was, and holds no prose', () => {
    const text = writeFingerprintFile([bank]);
    expect(readFingerprintFile(text)).toEqual([bank]);
    expect(writeFingerprintFile([{ ...bank, name: '\x9b2J' }])).toContain('\\u009b2J');
    expect(text).not.toContain(prose('savings0', 3));
  });

  test('keeps its hashes from release to release', () => {
    expect([...shinglesOf([plainWords('Turn the heap twice')])]).toMatchInlineSnapshot(`
      [
        2107334072,
        674488075,
      ]
    `);
  });

  const changed = (change) => JSON.stringify({ ...JSON.parse(writeFingerprintFile([bank])), ...change });
  test.each([
    ['empty', () => '', /not a Linksift fingerprint file/],
    ['null', () => 'null', /not a Linksift fingerprint file/],
    ['cut short', () => changed({}).slice(0, 200), /cut short/],
    ['newer', () => changed({ version: 2 }), /newer Linksift/],
    ['without its pages', () => changed({ sites: [{ ...bank, pages: [null] }] }), /damaged/],
    ['with a script for a URL', () => changed({ sites: [{ ...bank, urls: ['javascript:1'] }] }), /damaged/],
    ['too large', () => ' '.repeat(MAX_FILE_BYTES + 1), /larger than 20 MiB/],
  ])('that is %s is refused', (_, text, reason) => {
    expect(() => readFingerprintFile(text())).toThrow(UserError);
    expect(() => readFingerprintFile(text())).toThrow(reason);
  });
});

describe('a site that gives nothing to know a copy by is refused', () => {
  const shell = '<title>Harbour Bank online banking</title><div id="app"></div><script src="/app.js"></script>';

  test.each([
    ['an app', { '/': shell, '/login': shell }],
    ['a site whose named login page is an app', { ...PAGES, '/login': shell }],
  ])('%s that was not rendered', (_, pages) => expect(protect(pages)).rejects.toBeInstanceOf(NeedsScripts));

  test('a site of pictures', () => expect(protect({ '/': '<img src="/all.png">' })).rejects.toThrow('has no text'));
});
