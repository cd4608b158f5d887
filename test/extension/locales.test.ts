import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MESSAGES as BROKEN, FAILURES } from '../../crawler-core/audits/broken-link/messages.ts';
import { MESSAGES as CLOAKING } from '../../crawler-core/audits/cloaking/messages.ts';
import { MESSAGES as COPIES } from '../../crawler-core/audits/duplicates/messages.ts';
import { KINDS } from '../../crawler-core/audits/kinds.ts';
import * as audiences from '../../crawler-core/model/audiences.ts';
import { SKIP_REASONS } from '../../crawler-core/model/skip-reasons.ts';
import { LISTS, listed } from '../../crawler-core/util/phrases.ts';
import { keyed, nameOfPhrase, translator } from '../../viewer/i18n/translator.ts';
import { ticketText } from '../../viewer/send/ticket.ts';

const messagesOf = (locale) => JSON.parse(readFileSync(`_locales/${locale}/messages.json`, 'utf8'));
const translatorOf = (locale) => translator((key) => messagesOf(locale)[key]?.message);
const english = messagesOf('en');
const placeholdersOf = (text) => [...new Set(text.match(/\$\d/g))].sort();

const tables = Object.values(import.meta.glob('../../crawler-core/**/messages.ts', { eager: true })).flatMap(
  Object.values,
);
/** All that the core can say, by its name in `_locales`. Each placeholder is given itself as its value. */
const coreMessages = [
  ...[...tables, SKIP_REASONS, audiences.AUDIENCE_NAMES, audiences.AUDIENCE_OBJECTS]
    .flatMap(Object.values)
    .map((say) => say('$1', '$2', '$3')),
  ...Object.keys(LISTS).map((how) => listed(how, ['$1', '$2'])),
].map(({ message, phrase }) => [nameOfPhrase(phrase.key), { message }]);

test.each([
  ['en', 2],
  ['ru', 3],
  ['zh_CN', 1],
])('%s has English’s keys and placeholders, and 1 or %i forms of each message', (locale, mostForms) => {
  const messages = messagesOf(locale);
  // The English of the core's sentences stands in the core alone.
  const expected = [...Object.entries(english), ...(locale === 'en' ? [] : coreMessages)];
  const source = Object.fromEntries(expected);
  expect(Object.keys(messages).sort()).toEqual(expected.map(([key]) => key).sort());
  for (const [key, { message }] of Object.entries(messages)) {
    const forms = message.split(' | ');
    expect([1, mostForms], key).toContain(forms.length);
    for (const form of forms) expect(placeholdersOf(form), key).toEqual(placeholdersOf(source[key].message));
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
  const all = Object.keys(messagesOf('ru'));
  expect(new Set(all.map((key) => key.toLowerCase())).size).toBe(all.length);
});

test('the screens and the command name kinds and fixes alike', () => {
  const under = (prefix) =>
    Object.entries(english).flatMap(([key, { message }]) => (key.startsWith(prefix) ? [[key, message]] : []));
  const expected = Object.entries(KINDS).flatMap(([kind, { title, fix }]) => [
    [`kind_${keyed(kind)}`, title],
    [`fix_${keyed(kind)}`, fix],
  ]);
  expect(Object.fromEntries(['kind_', 'fix_'].flatMap(under))).toEqual(Object.fromEntries(expected));
});

test.each([
  ['en', [0, 1, 1200], '0 links, 1 link, 1,200 links'],
  ['ru', [1, 3, 11, 21, 1200], '1 ссылка, 3 ссылки, 11 ссылок, 21 ссылка, 1\u00a0200 ссылок'],
  ['zh_CN', [1, 2], '1 个链接, 2 个链接'],
])('%s counts by its own rules', (locale, counts, expected) => {
  const { t } = translatorOf(locale);
  expect(counts.map((count) => t('nLinks', count)).join(', ')).toBe(expected);
});

test('Chinese has its own punctuation, one form of address and one word for each thing', () => {
  const strays = /\p{sc=Han}[,:;]|[,:;] ?\p{sc=Han}|你|隐藏文字|弹窗/u;
  expect(Object.values(messagesOf('zh_CN')).filter(({ message }) => strays.test(message))).toEqual([]);
  const { t } = translatorOf('zh_CN');
  expect(t('withColon', t('severity'), t('withComma', '甲', '乙'))).toBe('严重程度：甲，乙');
});

test('a substitution is put in as it is, whatever it holds', () => {
  const { t, tNodes } = translatorOf('en');
  expect(t('nLinksIn', 1, '$1 | $&')).toBe('1 link in $1 | $&');
  const link = { tag: 'a' };
  expect(tNodes('didYouMean', link)).toEqual(['Did you mean ', link, '?']);
});

test('nothing that a screen can show names a flag or a command', () => {
  const texts = [...coreMessages, ...['en', 'ru', 'zh_CN'].flatMap((locale) => Object.entries(messagesOf(locale)))];
  expect(texts.filter(([, { message }]) => /--[a-z]|\bnpx |\blinksift [a-z]/.test(message))).toEqual([]);
});

test.each([
  ['en', 'It has the same main text as 21 other pages. The address redirects to $1, which answers 404.'],
  ['ru', 'Тот же основной текст есть ещё на 21 странице. Адрес перенаправляет на $1, а тот отвечает кодом 404.'],
  ['zh_CN', '正文与另外 21 个页面相同。 该地址重定向到 $1，而后者返回 404。'],
])('%s words a stored phrase, with its parts and plurals', (locale, expected) => {
  const said = listed('sentences', [COPIES.exact(21), BROKEN.redirected('$1', FAILURES.status('404'))]);
  expect(translatorOf(locale).say(JSON.parse(JSON.stringify(said)))).toBe(expected);
});

test('a message stays English if it has no phrase, or one that a later version added', () => {
  const { say } = translatorOf('ru');
  const later = BROKEN.direct({ message: 'is odd', phrase: { key: 'failure.odd' } });
  const inherited = { message: 'Odd.', phrase: { key: 'constructor' } };
  expect([{ message: 'As of old.' }, later, inherited].map(say)).toEqual(['As of old.', 'The address is odd.', 'Odd.']);
});

test.each(['en', 'ru', 'zh_CN'])('a ticket defangs a hostile URL in the midst of a sentence in %s', (locale) => {
  vi.stubGlobal('Element', class {});
  onTestFinished(vi.unstubAllGlobals);
  const url = 'https://crook.test/win';
  const textContent = translatorOf(locale).say(CLOAKING.sendsAudience(audiences.AUDIENCE_OBJECTS.phone(), url));
  expect(ticketText({ textContent }, new Set([url]))).toContain('hxxps[://]crook[.]test/win');
});
