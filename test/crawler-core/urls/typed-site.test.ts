import { expect, test } from 'vitest';
import { originOfTyped } from '../../../crawler-core/urls/index.ts';

test.each([
  [' Example.com/docs?a b ', 'https://example.com'],
  ['http://intranet/', 'http://intranet'],
  ['wiki:8080', 'http://wiki:8080'],
  ['localhost', 'http://localhost'],
  ['192.168.1.20', 'http://192.168.1.20'],
  ['[::1]:3000', 'http://[::1]:3000'],
  ['пример.рф', 'https://xn--e1afmkfd.xn--p1ai'],
  ['me.github.io', 'https://me.github.io'],
  ['www.gov.uk', 'https://www.gov.uk'],
])('%s is the site %s', (typed, origin) => {
  expect(originOfTyped(typed)).toBe(origin);
});

test.each([
  '',
  'hello',
  'not a site',
  'https://not a site',
  'notes.txt',
  '12345',
  'co.uk',
  '*.example.com',
  'a..com',
  'ann@example.com',
  'ftp://example.com',
  '/docs',
  'a.com,b.com',
])('“%s” is no site', (typed) => {
  expect(originOfTyped(typed)).toBeUndefined();
});
