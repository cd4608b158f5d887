// What a reader of another language gets, from the first screen on. Russian stands for both, as it has the more grammar.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../crawler-core/workflows/links/settings.ts';
import { cloaked, FETCH_ONLY, HONEST, isGooglebot, page as pageOf } from '../companion/hacked-site.ts';
import { linksift } from '../support/cli.ts';
import { links, serve } from '../support/server.ts';
import { DASHBOARD, EXTENSION } from './driver.ts';
import { download, openPopup, screen, upload } from './screens.ts';
import { cardOf, expectPainted, startWeb } from './web.ts';

/**
 * A browser with no Russian language pack gives the background and content scripts the English texts. So this copy
 * has its Russian ones under that name, and its English ones as another default.
 */
function inRussian(folder) {
  cpSync(EXTENSION, folder, { recursive: true });
  cpSync(join(folder, '_locales/en'), join(folder, '_locales/de'), { recursive: true });
  cpSync(join(folder, '_locales/ru'), join(folder, '_locales/en'), { recursive: true });
  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify({ ...manifest, default_locale: 'de' }));
  return folder;
}

const extension = mkdtempSync(join(tmpdir(), 'linksift-'));
let web;
beforeAll(async () => {
  web = await startWeb({ language: 'ru', extension: inRussian(extension) });
});
afterAll(async () => {
  await web?.close();
  rmSync(extension, { recursive: true });
});

test('the welcome page shows highlighting and each permission', async () => {
  const page = await web.browser.openExtensionPage(`${DASHBOARD}#welcome`);
  await screen(page).shows('Добро пожаловать');
  await expectPainted(page, 'link', ['example.org/minutes']);
  await expectPainted(page, 'suspect', ['hxxp://prize[.]example[.]net/claim', 'https://paypal.com@pay.example.net/']);
  const [asked, explained] = await page.evaluate(() => [
    chrome.runtime.getManifest().permissions,
    [...document.querySelectorAll('.terms div:has(dd:not(:empty)) code')].map(({ innerText }) => innerText),
  ]);
  expect(explained).toEqual(asked);
  await screen(page).click('Приватность');
  await screen(page).shows('Что отправляется');
});

test('a report file words findings, groups, audiences and gaps, and shows no internal name', async () => {
  const pictures = '<img src="/loaf.png" srcset="/loaf@2x.png 2x">';
  const site = await serve({
    '/': pageOf('Welcome', HONEST + pictures + links('/bread', '/logout')),
    '/bread': cloaked(isGooglebot),
  });
  const { cwd } = await linksift(['crawl', site.url(), ...FETCH_ONLY, '--html', 'report.html']);
  const page = await web.browser.open(pathToFileURL(`${cwd}/report.html`).href);
  const report = screen(page);
  for (const text of ['Битые ссылки', `Изображение ${new URL(site.url()).host}/loaf.png`, 'Адрес отвечает кодом 404'])
    await report.shows(text);
  await report.click('Находки');
  await report.click('на странице есть спам');
  await report.shows('Обычные посетители');
  await report.click('Не проверено');
  await report.shows('похоже, ссылка выполняет действие');
  await report.click('Страницы');
  await report.click('/bread');
  await report.shows('Googlebot (в обход кэша)');
  expect(await report.text()).not.toMatch(/googlebot|past-cache/);

  // Exports are in English, and so is their note on the filter.
  await report.click('Закрыть');
  await report.click('Обзор');
  await report.click('Битые ссылки');
  await report.click('Экспорт');
  expect(await download(page, 'Markdown')).toContain('chosen by Broken links.');
});

test('a report of 0.1.0 keeps its English messages, and its advice for the command line is left out', async () => {
  const page = await web.browser.openExtensionPage(`${DASHBOARD}#open`);
  const report = screen(page);
  await report.shows('Выбрать файл');
  await upload(page, 'notes.json', '{}');
  await report.shows('notes.json — не отчёт Linksift');
  const old = JSON.parse(readFileSync('test/formats/0.1.0/report.json', 'utf8'));
  old.summary.ending = { kind: 'page-limit' };
  old.coverage.complete = false;
  await upload(page, 'old.json', JSON.stringify(old));
  await report.shows('Обход достиг лимита страниц');
  await report.shows('The address answers 404.');
  await report.click('Не проверено');
  await report.shows('только с одного IP-адреса');
  expect(await report.text()).not.toMatch(/--[a-z]/);
});

test('the popup, the badge’s title and a link’s card word what the core found', async () => {
  const url = 'http://hacked.test/bread';
  await web.visit(url, cloaked(isGooglebot));
  const popup = await openPopup(web.home, url);
  await popup.click('Проверить страницу');
  await popup.shows('на странице есть спам');
  const titleOf = async (url) => {
    const api = globalThis.browser ?? chrome;
    return api.action.getTitle({ tabId: (await api.tabs.query({})).find((tab) => tab.url === url).id });
  };
  expect(await web.home.evaluate(titleOf, url)).toContain('на странице есть спам');
  await popup.close();
  await web.visit(`${url}?token=abc`, HONEST);
  const refusing = await openPopup(web.home, `${url}?token=abc`);
  await refusing.click('Проверить страницу');
  await refusing.shows('одноразовый токен');
  await refusing.close();

  await web.send('changeSettings', { ...DEFAULT_SETTINGS, scansEverywhere: true });
  const chat = await web.visit('http://chat.test/', '<!doctype html><p>hxxp://paypa1[.]com/pay</p>');
  await expectPainted(chat, 'suspect', ['hxxp://paypa1[.]com/pay']);
  await cardOf(web, chat).hover('paypa1');
  await cardOf(web, chat).shows('чтобы походить на paypal.com. Ссылка обезврежена');
});
