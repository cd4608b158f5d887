import { describe, expect, test } from 'vitest';
import { disguisesOfHref } from '../../../crawler-core/urls/extract/href.ts';
import { extractUrls } from '../../../crawler-core/urls/extract/index.ts';

// In these model-labelled examples ⟦ and ⟧ surround each expected link.
const STANDARD = {
  sentences: [
    'Minutes: ⟦https://example.org/minutes/7⟧.',
    'really, ⟦example.net/a?b=c⟧?! and ⟦www.example.pl⟧; done',
    'ends in a sign ⟦https://example.org/t/QQ==⟧, or a dash ⟦https://example.org/a-⟧',
    'visit⟦HTTP://Example.org/A⟧ or ⟦//static.example.org/a.css⟧',
    'an ⟦example.com⟧-owned shop closed ⟦shop.example.org⟧.Nobody noticed',
    '⟦https://example.org/1⟧;⟦https://example.org/2⟧,⟦www.example.org/3⟧',
    '🚀⟦https://example.org/go⟧🚀 1️⃣⟦example.org⟧™',
    'We stopped.It rained.no matter, ok.me too, i.e. at 7.am',
  ],
  'brackets and quotes': [
    '(⟦https://example.org/wiki/Io_(moon)⟧) [⟦example.org/a[0]⟧] {⟦example.org/{x}⟧}',
    "'⟦https://example.org/a⟧' and ⟦https://example.org/l'eau⟧ and «⟦example.org⟧»",
    '⟦https://example.org/terms⟧(see part two)',
    '[x](⟦https://example.org/a⟧) **⟦example.org/b⟧**s _⟦example.org⟧_ ~~⟦example.org/c⟧~~',
    '[url]⟦https://example.org/a⟧[/url] <⟦https://example.org/?q=1⟧|label> ⟦example.org/?f=a|b⟧',
  ],
  hosts: [
    '⟦http://intranet/a⟧ ⟦http://nas.lan:5000⟧ ⟦localhost:8000/a⟧ localhost',
    '⟦198.51.100.4:22⟧ ⟦http://[2001:db8::2]:81/⟧ ⟦[2001:db8::2]:81⟧ ⟦192.0.2.1⟧-⟦192.0.2.9⟧',
    '⟦http://li:p(w,d@example.org⟧ ⟦http://wiki:80⟧,⟦li@example.org⟧',
    '⟦köln.example.de⟧ ⟦почта.рф⟧ ⟦example.xn--j1amh⟧ ⟦https://i❤.ws⟧',
    '⟦example.sh/install⟧ ⟦www.example.app⟧ ⟦example.co.in⟧ ⟦EXAMPLE.NET⟧',
    'http://7 http://a..b http://-a.org http://a_b.org example.org:70000 http://xn--a.test',
  ],
  schemes: [
    '⟦ftp://example.org/a⟧ ⟦gopher://example.org/1⟧ ⟦telnet://example.org:23⟧ ⟦wais://example.org/db?q⟧',
    '⟦nntp://example.org/a.b/1⟧ ⟦news:sci.math⟧ ⟦news:1@example.org⟧ ⟦prospero://example.org/a⟧',
    '⟦file:///tmp/a.txt⟧ ⟦file://server/share⟧ ⟦mailto:a@example.org,b@example.org?subject=Hi⟧.',
    'bad news:⟦example.org⟧ is gone, file:a.txt too',
    'javascript:alert(1) data:text/plain,a postgres://app:pw@db.example.org/app',
  ],
  addresses: [
    'From:⟦li.co+tag@mail.example.org⟧, <⟦zoë@example.org⟧>',
    '@li@example.social react@19.1.0 icon@3x.webp me@laptop',
  ],
  CJK: [
    '请到⟦example.org⟧下载，或看⟦https://example.org/p/9⟧第二页。',
    '⟦https://example.org/wiki/第3新東京市⟧、⟦https://example.org/?q=猫⟧！',
    '⟦https://example.org/a⟧,然后⟦http://localhost⟧再看⟦http://测试.example.cn⟧吧',
    '⟦example.kr⟧에서 ⟦www.例子.中国⟧可以',
    '⟦https://example.org/报告.pdf⟧下载',
    '1.中国 2.游戏',
  ],
  'files, versions and code': [
    'build.sh notes.md photos.zip index.html.de Dockerfile.dev .env.dev /srv/example.org/a',
    'v1.0.0.1, version: 2.0.0.1, Edge/119.0.0.1, pkg==1.2.3.4, 1.2.3.4.5.6, 1.000.000.000',
    'log.info(x); self.net = n; order.id; box.top/2; fileStat.dev; System.IO; ASP.NET',
    'import tensorflow.io',
    'at org.example.io.Reader.read(Reader.java:12)',
  ],
  'bare names under a domain that is also a word': [
    '⟦win-a-phone.top⟧, ⟦login.Gift-Cards.shop⟧ ⟦t-mail.live⟧ ⟦get-coins.ml⟧ ⟦to-do.today.my-list.app⟧',
    '⟦tides.netlify.app⟧ ⟦tides.notion.site⟧ ⟦tides.surge.sh⟧ Mail.app vercel.app.run self.web.app',
    '⟦bank.com.verify.click⟧ ⟦bank.com-login.cc⟧ ⟦bank.co.uk.id.support⟧ bank.com.zip bank.com.old.zip',
    'y-rect.top; gap = low-high.top; nav-bar.live { } multi-user.target 10-wired.network Wi-Fi-Scan.app',
    'install-all.sh driver-x86.run read-me.md string-table.cc try apt-get.now it works',
  ],
  Russian: ['г.москва, гор.москва, см.сайт и ⟦метро.москва⟧, ⟦мвд.рф⟧'],
  'disguised links': ['hxxps://example.org mail.example[.]org https://example[.]org a[.]example.org a dot org'],
};

describe.each(Object.entries(STANDARD))('standard: %s', (_, examples) => {
  test.each(examples)('%s', (marked) => {
    const expected = [...marked.matchAll(/⟦(.*?)⟧/g)].map((match) => match[1]);
    expect(extractUrls(marked.replace(/[⟦⟧]/g, '')).map((match) => match.raw)).toEqual(expected);
  });
});

test('full-width punctuation ends a URL, and Chinese letters in a path do not', () => {
  const text = '看 http://example.cn/Zx9（朋友发的） http://example.cn/wiki/北京';
  expect(extractUrls(text).map((match) => match.raw)).toEqual(['http://example.cn/Zx9', 'http://example.cn/wiki/北京']);
});

test('a quote after many underscored parts is left out, with no backtracking', () => {
  const url = `https://example.org/a/${'k_7_'.repeat(5000)}z`;
  expect(extractUrls(`${url}"`).map((match) => match.raw)).toEqual([url]);
});

test('a match is plain data', () => {
  expect(extractUrls('at Shop.Bücher.co.uk/ä')).toStrictEqual([
    {
      start: 3,
      end: 22,
      raw: 'Shop.Bücher.co.uk/ä',
      url: 'http://shop.xn--bcher-kva.co.uk/%C3%A4',
      kind: 'url',
      disguises: [],
      domain: 'xn--bcher-kva.co.uk',
      unicodeHost: 'shop.bücher.co.uk',
    },
  ]);
});

test.each([
  ['li@mail.example.org', { kind: 'email', url: 'mailto:li@mail.example.org', domain: 'example.org' }],
  ['mailto:li@example.org', { kind: 'url', domain: 'example.org' }],
  ['https://li.github.io', { domain: 'li.github.io' }],
  ['192.0.2.1:80', { url: 'http://192.0.2.1/', domain: null, unicodeHost: '192.0.2.1' }],
  ['file:///a', { domain: null, unicodeHost: null }],
  ['https://example.org/a^b', { url: 'https://example.org/a%5Eb' }],
  [String.raw`https:\/\/example.org\/a?b=1\u0026c=2`, { url: 'https://example.org/a?b=1&c=2', disguises: [] }],
  ['https:&#x2F;&#x2F;example.org&#x2F;?b=1&amp;c=2&quot;', { url: 'https://example.org/?b=1&c=2' }],
  [String.raw`https://example.org/a\_b\nnext`, { url: 'https://example.org/a_b' }],
  [String.raw`http:\\example.org\a\b`, { url: 'http://example.org/a/b', disguises: ['irregular-slashes'] }],
  ['https://bank.example.com∕in@example.org', { domain: 'example.org', disguises: ['userinfo'] }],
  [`https://example.com${'-'.repeat(900)}@example.org`, { domain: 'example.org', disguises: ['userinfo'] }],
  ['https://exаmple.org', { disguises: ['mixed-scripts'] }],
  ['\x1b[1;32mexample.org\x1b[0m', { raw: 'example.org' }],
])('describes %#', (text, expected) => {
  expect(extractUrls(text)).toMatchObject([expected]);
});

describe('aggressive', () => {
  const aggressive = (text) => extractUrls(text, { mode: 'aggressive' });

  test.each([
    ['hxxps[://]a[.]example(.)org/x[.]php', 'https://a.example.org/x.php', ['defanged']],
    ['hxxp[s]://example[.org', 'https://example.org/', ['defanged']],
    ['Example[.]Ru', 'http://example.ru/', ['defanged']],
    ['li [at] example [dot] org', 'mailto:li@example.org', ['defanged']],
    ['li AT example DOT org', 'mailto:li@example.org', ['spelled-out']],
    ['www dot example dot net/a', 'http://www.example.net/a', ['spelled-out']],
    ['example . me/chat', 'http://example.me/chat', ['spelled-out']],
    ['e x a m p l e . o r g', 'http://example.org/', ['spelled-out']],
    ['example点cn', 'http://example.cn/', ['spelled-out']],
    ['192 dot 0 dot 2 dot 8', 'http://192.0.2.8/', ['spelled-out']],
    ['ｅｘａｍｐｌｅ．ｏｒｇ／ｘ', 'http://example.org/x', ['look-alike-characters']],
    ['𝖾𝗑🅐ᴍⓟle.оrg', 'http://example.org/', ['look-alike-characters']],
    ['ex\u2060ample[.]o\u200brg', 'http://example.org/', ['invisible-characters', 'defanged']],
    ['http://3325256705/', 'http://198.51.100.1/', ['numeric-host']],
    ['0xc6.063.100.1', 'http://198.51.100.1/', ['numeric-host']],
    ['http://ex%61mple.org', 'http://example.org/', ['percent-encoded-host']],
    ['li:pw@example.org/a', 'http://li:pw@example.org/a', ['userinfo']],
    ['statement.zip', 'http://statement.zip/', []],
  ])('reads %s', (raw, url, disguises) => {
    expect(aggressive(`\u200bｘ [.], ${raw} ok`)).toMatchObject([{ raw, url, disguises }]);
  });

  test.each([
    ['example.netand more', ['http://example.net/']],
    ['9.8.7.6.5', ['http://9.8.7.6/', 'http://8.7.6.5/']],
    [
      'example.org/?u=https%3A%2F%2Fexample.net%2Fa&b',
      ['http://example.org/?u=https%3A%2F%2Fexample.net%2Fa&b', 'https://example.net/a'],
    ],
    ['用Java。example.org很好', ['http://example.org/']],
    ['example.io。he/she', ['http://example.io/']],
    ['example.org/a (at) noon', ['http://example.org/a']],
    ['the dot com years, a .org name, os.command, this.app, page.html, http://12', []],
  ])('in %s', (text, urls) => {
    expect(aggressive(text).map((match) => match.url)).toEqual(urls);
  });
});

test.each([
  ['我装了docker。io性能很差', []],
  ['先看log。info 级别就够了', []],
  ['加我example。com领取', ['http://example.com/']],
  ['请到www。example。net领取', ['http://www.example.net/']],
  ['请看example。io', ['http://example.io/']],
])('a Chinese full stop ends a sentence or hides a dot: %s', (text, urls) => {
  expect(extractUrls(text, { mode: 'aggressive' }).map(({ url }) => url)).toEqual(urls);
});

test.each([
  ['http://2130706433/', ['numeric-host']],
  ['//0x7f.1/', ['numeric-host']],
  ['https://%65vil.example/', ['percent-encoded-host']],
  ['https://ev\u200bil.example/', ['invisible-characters']],
  ['https://ev%E2%80%8Bil.example/', ['invisible-characters']],
  ['https://ｅvil。example/', ['look-alike-characters']],
  ['https://b%C3%BCcher.example/%65', []],
  [' HTTP://Bücher.Example:80/', []],
  ['http://127.0.0.1./', []],
  ['/2130706433/%65', []],
])('the href %s has the disguises %j', (href, disguises) => {
  expect(disguisesOfHref(href, new URL(href, 'http://192.0.2.1/'))).toEqual(disguises);
});
