import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOneEditApart } from '../../../crawler-core/text/similarity/spelling.ts';
import { resolverFor } from '../../../crawler-core/urls/resolve.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';

const isMalformed = (href) => resolverFor('https://a.test/')(href)?.malformed === true;

test.each([
  'hhttps://b.test/',
  'ttp://b.test/',
  'HTPS://b.test/',
  'htpps://b.test/',
  'httpd://b.test/',
  'hhtttps://b.test/',
  'https://https://b.test/',
  'http://https//b.test/',
  'www.b.test:8080/guide',
  'localhost:3000',
  'mialto:anna@b.test',
  'email:anna@b.test',
  'mailto:',
  'mailto:anna',
  'mailto:anna@',
  'mailto:@b.test',
  'mailto:anna@b',
  'mailto:anna@b..test',
  'mailto:anna@b,test',
  'mailto:anna@@b.test',
  'mailto:anna@b.con',
  'mailto:anna lee@b.test',
  'mailto:anna@b.test&subject=Hello',
  'mailto:anna@b.test,bob',
  'mailto:mailto:anna@b.test',
  'mailto:https://b.test/contact',
])('%s opens nothing', (href) => expect(isMalformed(href)).toBe(true));

test.each([
  ...['ftp', 'ftps', 'sftp', 'tftp', 'ssh', 'php', 'nntp', 'rtsp', 'git+https', 'slack'].map(
    (name) => `${name}://b.test/`,
  ),
  'tel:+15550100',
  'tel:112',
  'sms:12345',
  'com.example.app:/signed-in',
  'https://http.test/',
  'https://b.test/web/2020/https://c.test/',
  'mailto:anna@b.test',
  'MAILTO:anna.o’lee+news@b.co?subject=Hello there',
  'mailto:%20anna%40b.test',
  'mailto://anna@b.test',
  'mailto:anna@b.test; bob@b.test,',
  'mailto:"Lee, Anna" <anna@b.test>',
  'mailto:анна@почта.рф',
  'mailto:anna@office.corp',
  'mailto:?subject=Look&body=https://a.test/',
  'mailto:anna[at]b.test',
  'mailto:anna at b dot test',
  'mailto:anna#b.test',
  'mailto:{{ email }}',
  'mailto:npm@5.2.0',
  'mailto:react@18.x',
  'mailto:vite@6.0.0-beta.1',
])('%s is left alone', (href) => expect(isMalformed(href)).toBe(false));

test('the finding names the mistake, and what was meant', async () => {
  const home = '<a href="htps://b.test/tides#today">Tides</a><a href="mailto:office">Write</a>';
  const transport = fakeTransport((url) => (url === 'https://a.test/' ? home : undefined));
  expect((await crawlSite('https://a.test/', { transport })).findings).toMatchObject([
    {
      kind: 'broken-link',
      message: 'The address begins with “htps:”, which opens nothing.',
      suggestion: 'https://b.test/tides#today',
    },
    { kind: 'broken-link', url: 'mailto:office', message: 'The address is not a valid e-mail address.' },
  ]);
});

test('a word with one letter put in is one edit away, and with two it is not', () => {
  const property = fc.property(fc.stringMatching(/^[a-c]{0,6}$/), fc.nat(6), (word, at) => {
    const longer = `${word.slice(0, at)}a${word.slice(at)}`;
    const pairs = [
      [word, longer],
      [longer, word],
      [word, word],
      [word, `${longer}b`],
    ];
    expect(pairs.map(([a, b]) => isOneEditApart(a, b))).toEqual([true, true, false, false]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
