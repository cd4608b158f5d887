// No input may crash a parser, or make it give nonsense. Each gets real samples, cut up and mixed.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { parseConfig } from '../companion/commands/config.ts';
import { crawlCommand } from '../companion/commands/crawl.ts';
import { readUrlList } from '../companion/input/url-list.ts';
import { linksOf, packLinks } from '../crawler-core/model/packed-links.ts';
import { plainParser } from '../crawler-core/page/parser.ts';
import { srcsetUrls } from '../crawler-core/page/srcset.ts';
import { compareReports } from '../crawler-core/report/changes.ts';
import { parseReport } from '../crawler-core/report/file.ts';
import { extractUrls } from '../crawler-core/urls/extract/index.ts';
import { UserError } from '../crawler-core/util/errors.ts';
import { scratch } from './support/cli.ts';
import { crawlSite, fakeTransport } from './support/crawl.ts';
import { links } from './support/server.ts';
import { soaking } from './support/soak.ts';

// It would tell of every line that it skips.
vi.mock('../companion/terminal/complain.ts', () => ({
  complain() {},
  limitedComplaints: () => ({ add() {}, end() {} }),
}));

const MINUTES = 10;
const ODD = [
  ...'<>/\\"\'=&#%?:;,.@()[]{}*! \t\n\r\0',
  '\ufeff',
  '\u200b',
  '\u2028',
  '\ud800',
  '。',
  '长',
  'é',
  '-1',
  '1e999',
  'null',
  '[]',
  'xn--',
];

/** The sample, with pieces of it dropped, copied elsewhere, or replaced by odd ones. */
function mutationsOf(sample) {
  const place = fc.nat(sample.length);
  const copy = fc.tuple(place, fc.nat(40)).map(([start, length]) => sample.slice(start, start + length));
  const edit = fc.tuple(
    place,
    fc.nat(12),
    fc.oneof(copy, fc.constantFrom('', ...ODD), fc.string({ unit: 'binary', maxLength: 3 })),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 25 })
    .map((edits) =>
      edits.reduce((text, [at, length, piece]) => text.slice(0, at) + piece + text.slice(at + length), sample),
    );
}

async function orRefused(read) {
  try {
    return await read();
  } catch (error) {
    expect(error).toBeInstanceOf(UserError);
  }
}

const checkFacts = (format) => async (text) => {
  const source = {
    format,
    url: 'http://a.test/x/y',
    bytes: Buffer.from(text),
    withContent: true,
    domain: 'a.test',
    find: ['x'],
  };
  const { links: packed } = await plainParser.parse({ ...source, contentType: 'text/html; charset=utf-8' });
  const unpacked = linksOf(packed);
  expect(unpacked.filter(({ url, malformed }) => !malformed && !URL.canParse(url))).toEqual([]);
  expect(packLinks(unpacked)).toEqual(packed);
};

async function reportSample() {
  const web = { '/': `${links('/gone', '/a#b', '/moved')}<script src="https://b.test/s.js"></script>`, '/a': 'A' };
  const { formatVersion, summary, coverage, inventory, findings, ignored, pages } = await crawlSite('https://a.test/', {
    transport: fakeTransport((url) => web[new URL(url).pathname]),
  });
  const times = { startedAt: '2025-01-01T00:00:00.000Z', seconds: 1 };
  return JSON.stringify({
    formatVersion,
    summary: { ...summary, ...times },
    coverage,
    inventory,
    findings,
    ignored,
    pages: pages.map((page) => ({ ...page, ms: 1 })),
  });
}

const TARGETS = {
  'text scanner': [
    () =>
      'See https://a.example/b_(c)?d=1#e, hxxps[://]bad[.]example[.]com/x, www.例え.jp（転送）, me@mail.org, http://[::1]:80/ or 0x7f.1 and a&#46;com/%41',
    (text) => {
      for (const mode of ['standard', 'aggressive']) {
        for (const { start, end, raw, url } of extractUrls(text, { mode }))
          expect([text.slice(start, end), URL.canParse(url)]).toEqual([raw, true]);
      }
    },
  ],
  'HTML facts': [
    () => `${readFileSync('demo/site/guides/chard.html', 'utf8')}<base href="../z/"><meta http-equiv=refresh content="1; url='/r'"><svg><use href="s.svg#i"/></svg>
      <form action=/s><input name=q></form><img srcset="a.png 1x, b.png 2x" alt="a\nb"><style>a{background:url(c.png)}</style><a href="#!/r">http://w.a.test/1</a><script><!--<script></script>--></script>`,
    checkFacts('html'),
  ],
  CSS: [
    () =>
      '@import "a.css"; @import url( \'b.css\' ); /* url(no) */ .a, #b > i { display: none; background: image-set("c.png" 1x, url(d\\ e.png) 2x) } @font-face { src: url(f.woff?#iefix) }',
    checkFacts('css'),
  ],
  srcset: [
    () => '/a.jpg?q=85,0 1x, /b.jpg 200w (x, y),, data:image/png;base64,AA== 2x,c.png',
    (text) => expect(srcsetUrls(text).filter((url) => url === '' || !text.includes(url))).toEqual([]),
  ],
  lists: [
    () =>
      'Address,"Status, code",Note\r\nhttps://a.test/1,200,"two\nlines"\r\n"https://a.test/""2""";404\tb.test/3\n# note\n1.2.3.4 - - [1/Jan/2025:00:00:00 +0000] "GET /x HTTP/1.1" 200 1\n',
    (text, folder) =>
      orRefused(async () => {
        writeFileSync(join(folder, 'list.csv'), text);
        for await (const lines of readUrlList(join(folder, 'list.csv'))) expect(lines).not.toContain(undefined);
      }),
  ],
  config: [
    () =>
      '{ // ours\n"urls": ["a.test"], "maxPages": 5, "progress": false, "rewrite": ["https://a.test/=/"], "enable": ["borrowed-text"], "threshold": "site-clone=0.5", "severities": { "doorway": "error" }, "ignore": [{ "kind": "soft-404", "url": "/a/*", "reason": "Known" }], }',
    (text) => orRefused(() => expect(parseConfig(text, 'config', crawlCommand.options)).toBeTypeOf('object')),
  ],
  'report import': [
    reportSample,
    (text) =>
      orRefused(() => {
        const report = parseReport(text, 'report');
        expect(compareReports(report, { ...report, findings: [] }).new).toEqual([]);
      }),
  ],
};

test.each(Object.keys(TARGETS))(
  'fuzzing: %s',
  async (name) => {
    const [sampleOf, check] = TARGETS[name];
    const folder = scratch();
    const length = soaking(
      { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: MINUTES * 60_000 },
      { numRuns: 200, seed: 1 },
    );
    const result = await fc.check(
      fc.asyncProperty(mutationsOf(await sampleOf()), async (text) => void (await check(text, folder))),
      length,
    );
    expect(result.failed && fc.defaultReportMessage(result), String(result.errorInstance?.stack)).toBe(false);
    if (soaking(true)) console.log(`${name}: ${result.numRuns} inputs`);
  },
  2 * MINUTES * 60_000,
);
