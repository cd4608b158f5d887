import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyRule, parseRedirects } from '../../companion/folder/redirects.ts';

function targetOf(text, address) {
  const url = new URL(address, 'http://site.test');
  const [rule] = parseRedirects(text, () => {});
  const to = rule && applyRule(rule, decodeURIComponent(url.pathname), url);
  return to && `${rule.status} ${to}`;
}

test.each([
  ['/a /b', '/a/', '301 /b'],
  ['/a/\t/b#c 302 # for now', '/a?d=1', '302 /b?d=1#c'],
  ['/a /b', '/A', undefined],
  ['/a.b /c', '/axb', undefined],
  ['/a/* /b/:splat 200', '/a/c/d/', '200 /b/c/d/'],
  ['/a/* /b/:splat', '/a', '301 /b/'],
  ['/a/* /b/:splat', '/ab', undefined],
  ['/:year/:name https://b.test:8443/:name-:year', '/2020/x', '301 https://b.test:8443/x-2020'],
  ['/shop id=:id /items/:id', '/shop?id=7', '301 /items/7'],
  ['/shop id=:id /items/:id', '/shop', undefined],
  ['/caf%C3%A9 /b', '/café', '301 /b'],
  ['/ /nz 302 Country=nz', '/', undefined],
  ['https://old.test/* /:splat 301!', '/a', undefined],
])('the rule %j sends %s to %s', (rule, address, expected) => {
  expect(targetOf(rule, address)).toBe(expected);
});

test('lines that are no rules are named', () => {
  const invalid = [];
  expect(parseRedirects('# Moved\r\n\r\n/a\r\n/b /c\r\n/d /e soon', (line) => invalid.push(line))).toHaveLength(1);
  expect(invalid).toEqual([3, 5]);
});

test('a rule matches its own path, whatever characters that has', () => {
  const property = fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (name) => {
    fc.pre(!/^[:.]|[*/]/.test(name));
    const path = `/${encodeURIComponent(name)}`;
    expect(targetOf(`${path} /b`, path)).toBe('301 /b');
  });
  fc.assert(property, { seed: 1 });
});
