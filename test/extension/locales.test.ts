import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TRICK_NAMES } from '../../crawler-core/audits/hidden-text/kinds.ts';
import { KINDS } from '../../crawler-core/audits/kinds.ts';
import { keyed, translator } from '../../viewer/i18n/translator.ts';

const messagesOf = (locale) => JSON.parse(readFileSync(`_locales/${locale}/messages.json`, 'utf8'));
const translatorOf = (locale) => translator((key) => messagesOf(locale)[key].message);
const english = messagesOf('en');
const placeholdersOf = (text) => [...new Set(text.match(/\$\d/g))].sort();

test.each([
  ['en', 2],
  ['ru', 3],
  ['zh_CN', 1],
])('%s has English’s keys and placeholders, and 1 or %i forms of each message', (locale, mostForms) => {
  const messages = messagesOf(locale);
  expect(Object.keys(messages)).toEqual(Object.keys(english));
  for (const [key, { message }] of Object.entries(messages)) {
    const forms = message.split(' | ');
    expect([1, mostForms], key).toContain(forms.length);
    for (const form of forms) expect(placeholdersOf(form), key).toEqual(placeholdersOf(english[key].message));
    // Browsers read `$1$` as a named placeholder, and refuse the extension.
    expect(message, key).not.toMatch(/\$\w+\$|^$/);
  }
  expect(messages.locale.description.includes('model-translated')).toBe(locale !== 'en');
});

test('every key is used, and no two differ only in case', () => {
  const sources = ['viewer', 'extension'].flatMap((room) =>
    readdirSync(room, { recursive: true }).flatMap((path) => (/\.tsx?$/.test(path) ? join(room, path) : [])),
  );
  const code = ['manifest.json', ...sources].map((path) => readFileSync(path, 'utf8')).join('\n');
  const names = new Set(
    [...code.matchAll(/(?:\b(?:t|tNodes|messageOf)\(\s*'|__MSG_)(\w+?)(?:'|__)/g)].map(([, key]) => key),
  );
  const prefixes = [...code.matchAll(/\bt(?:Nodes)?\(`(\w+_)\$/g)].map(([, prefix]) => prefix);
  const keys = Object.keys(english);
  expect(keys.filter((key) => !names.has(key) && !prefixes.some((prefix) => key.startsWith(prefix)))).toEqual([]);
  expect(new Set(keys.map((key) => key.toLowerCase())).size).toBe(keys.length);
});

test('the screens and the command name kinds, fixes and tricks alike', () => {
  const under = (prefix) =>
    Object.entries(english).flatMap(([key, { message }]) => (key.startsWith(prefix) ? [[key, message]] : []));
  const expected = [
    ...Object.entries(KINDS).flatMap(([kind, { title, fix }]) => [
      [`kind_${keyed(kind)}`, title],
      [`fix_${keyed(kind)}`, fix],
    ]),
    ...Object.entries(TRICK_NAMES).map(([trick, name]) => [`trick_${keyed(trick)}`, name]),
  ];
  expect(Object.fromEntries(['kind_', 'fix_', 'trick_'].flatMap(under))).toEqual(Object.fromEntries(expected));
});

test.each([
  ['en', [0, 1, 1200], '0 links, 1 link, 1,200 links'],
  ['ru', [1, 3, 11, 21, 1200], '1 ссылка, 3 ссылки, 11 ссылок, 21 ссылка, 1\u00a0200 ссылок'],
  ['zh_CN', [1, 2], '1 个链接, 2 个链接'],
])('%s counts by its own rules', (locale, counts, expected) => {
  const { t } = translatorOf(locale);
  expect(counts.map((count) => t('nLinks', count)).join(', ')).toBe(expected);
});

test('a substitution is put in as it is, whatever it holds', () => {
  const { t, tNodes } = translatorOf('en');
  expect(t('nLinksIn', 1, '$1 | $&')).toBe('1 link in $1 | $&');
  const link = { tag: 'a' };
  expect(tNodes('didYouMean', link)).toEqual(['Did you mean ', link, '?']);
});
