// The readers of a user's files and patterns. Each gives a value or a UserError, whatever it is given.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseConfig } from '../../companion/commands/config.ts';
import { crawlCommand } from '../../companion/commands/crawl.ts';
import { parseCookies } from '../../companion/input/cookie-file.ts';
import { compareReports } from '../../crawler-core/report/changes.ts';
import { parseReport } from '../../crawler-core/report/file.ts';
import { matchesPattern } from '../../crawler-core/urls/scope/pattern.ts';
import { UserError } from '../../crawler-core/util/errors.ts';
import { schemaFiles } from '../../scripts/schemas.mjs';
import { crawlSite, fakeTransport } from '../support/crawl.ts';
import { links } from '../support/server.ts';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 6 });

/** The complaint, if there is one. */
function refusalOf(read) {
  try {
    read();
    return '';
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

describe('the config file', () => {
  const read = (text) => parseConfig(text, 'c.json', crawlCommand.options);

  test('is read as the command line would be, with comments', () => {
    expect(read('{ // slow\n"maxPages": 5, "exclude": "/a", "disable": ["duplicate"], "progress": false, }')).toEqual({
      maxPages: 5,
      exclude: ['/a'],
      disable: ['duplicate'],
      progress: false,
    });
  });

  test.each([
    ['{"max-pages": 5}', '"max-pages" is not an option. Did you mean "maxPages"?'],
    ['{"maxPages": 0}', '"maxPages" is wrong'],
    ['{"render": ["off"]}', '"render" must be one of auto, all, off'],
    ['{"db": ["a"]}', '"db" takes one value, as text or a number'],
    ['{"resume": "yes"}', '"resume" must be true or false'],
    ['{"ignore": [{"reason": "Old", "ulr": "/a"}]}', '"ignore[0].ulr" is not a field of an ignore rule'],
    ['{"severities": {"duplicates": "error"}}', 'Did you mean "duplicate"?'],
    ['{"\\ud800": 1}', 'not valid Unicode'],
    ['[]', 'the JSON must be an object'],
    ['{"ignore": [{"url": "/a"}]}', '"ignore[0]" needs a reason'],
    ['{"ignore": [{"reason": "All"}]}', '"ignore[0]" needs a kind, a url, an id or a group'],
    ['{"severities": {"duplicate": "off"}}', '"severities.duplicate" must be one of'],
    ['{\n"db": "a"\n"json": "b"}', 'comma expected on line 3'],
    ['{"exclude": "/a", "exclude": "/b"}', '"exclude" is given twice'],
    ['{"resume": true, "recrawl": true}', '"recrawl" cannot be used with "resume"'],
  ])('%s is refused', (text, message) => expect(refusalOf(() => read(text))).toContain(message));

  test('names the key of any value that it refuses', () => {
    const keys = [...crawlCommand.options.map((option) => option.attributeName()), 'urls', 'ignore', 'severities'];
    holds(fc.constantFrom(...keys), fc.jsonValue(), (key, value) => {
      expect(refusalOf(() => read(JSON.stringify({ [key]: value })))).toMatch(new RegExp(`^$|^In c.json, "${key}`));
    });
  });

  test('names the file of any text that it refuses', () => {
    holds(fc.oneof(fc.json(), fc.string({ unit: 'binary' })), (text) => /^$|c\.json/.test(refusalOf(() => read(text))));
  });
});

describe('a cookie file', () => {
  test('gives back what was written, less what has expired', () => {
    const cookie = fc.record({
      host: fc.domain(),
      wide: fc.boolean(),
      secure: fc.boolean(),
      prefix: fc.constantFrom('', '#HttpOnly_'),
      name: fc.stringMatching(/^[\w.-]+$/),
      value: fc.stringMatching(/^[!-:<-~]*$/),
    });
    const flag = (value) => String(value).toUpperCase();
    holds(cookie, fc.constantFrom('\n', '\r\n'), ({ host, wide, secure, prefix, name, value }, end) => {
      const domain = wide ? `.${host}` : host;
      const line = (expires) => [prefix + domain, flag(wide), '/', flag(secure), expires, name, value].join('\t');
      expect(parseCookies(['# Netscape HTTP Cookie File', '', line(0), line(1)].join(end), 'c.txt')).toEqual([
        { domain, secure, pair: `${name}=${value}` },
      ]);
    });
  });

  test('may hold no name that a request could not carry', () => {
    expect(refusalOf(() => parseCookies('a.test\tFALSE\t/\tFALSE\t0\t会话\t1', 'c.txt'))).toContain('Line 1 of c.txt');
  });

  test('may have an empty expiry, and an odd cookie of another site', () => {
    const text = 'a.test\tFALSE\t/\tFALSE\t\tid\t1\nb.test\tFALSE\t/\tFALSE\t0\tcity\t北京';
    expect(parseCookies(text, 'c.txt')).toEqual([{ domain: 'a.test', secure: false, pair: 'id=1' }]);
  });

  test('is never quoted in a complaint', () => {
    holds(fc.string(), fc.string(), (a, b) => !refusalOf(() => parseCookies(`${a}SECRET${b}`, 'c')).includes('SECRET'));
  });
});

test('a pattern matches as the regular expression for it would', () => {
  const textOf = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  holds(textOf('ab/'), textOf('ab/**'), (path, pattern) => {
    const expected = new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(path);
    for (const start of ['/', 'site.test/', 'http://site.test/']) {
      expect(matchesPattern(`http://site.test/${path}`, start + pattern)).toBe(expected);
    }
  });
});

describe('a JSON report', () => {
  test('has its schemas up to date (npm run schemas)', () => {
    for (const [path, schema] of schemaFiles()) expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(schema);
  });

  test('with any value replaced, is refused or can be compared', async () => {
    const transport = fakeTransport((url) => (url.endsWith('/') ? links('/gone', '/#nowhere') : undefined));
    const { report } = await crawlSite('http://site.test/', { transport, checks: 'all' });
    expect(parseReport(JSON.stringify(report), 'r.json')).toEqual(report);
    const damaged = (from, to) => refusalOf(() => parseReport(JSON.stringify(report).replace(from, to), 'r.json'));
    expect(damaged('"kind":"broken-link"', '"kind":"other"')).toContain(
      '/findings/0/kind: This Linksift does not know',
    );
    expect(damaged('"severity":"error"', '"severity":"Error"')).toContain('/findings/0/severity');
    expect(damaged('"summary":{', '"added":1,"summary":{')).toBe('');
    expect(damaged('"line":1,', '')).toContain('required property "line"');
    let values = 0;
    JSON.stringify(report, (_, value) => ++values && value);
    holds(fc.nat(values), fc.option(fc.jsonValue({ maxDepth: 1 }), { nil: undefined }), (place, wrong) => {
      let at = 0;
      const text = JSON.stringify(report, (_, value) => (at++ === place ? wrong : value)) ?? '';
      const compare = () => compareReports(parseReport(text, 'r.json'), { ...report, findings: [] });
      expect(refusalOf(compare)).toMatch(/^$|^r\.json /);
    });
  });
});
