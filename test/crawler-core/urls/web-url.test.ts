import { expect, test } from 'vitest';
import { parseTypedUrl } from '../../../crawler-core/urls/web-url.ts';
import { withSchemes } from '../../../crawler-core/workflows/crawl/schemes.ts';

test.each([
  ['example.com', 'https://example.com/'],
  [' Example.com/a?b ', 'https://example.com/a?b'],
  ['localhost:3000/docs', 'http://localhost:3000/docs'],
  ['192.0.2.1', 'http://192.0.2.1/'],
  ['HTTP://example.com', 'http://example.com/'],
])('%j is typed for %s', (typed, url) => expect(parseTypedUrl(typed)).toBe(url));

test.each(['', 'ftp://example.com', 'two words', './dist', 'http://', 'https://ann:secret@example.com'])(
  '%j is refused',
  (typed) => {
    expect(() => parseTypedUrl(typed)).toThrow(/^(?!.*secret).*(not an http|holds a login)/);
  },
);

test('a bare name falls back to http only when its host has no https', async () => {
  const send = async ({ url }) =>
    url.includes('old.test') ? { kind: 'failure', cause: 'refused' } : { kind: 'answer' };
  expect(await withSchemes(['new.test', 'old.test/a', 'https://old.test/b'], { send })).toEqual([
    'https://new.test/',
    'http://old.test/a',
    'https://old.test/b',
  ]);
});
