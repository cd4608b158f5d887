import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { linksift } from '../support/cli.ts';
import { links, serve } from '../support/server.ts';
import { DASHBOARD, launch } from './driver.ts';
import { screen } from './screens.ts';
import { expectPainted } from './web.ts';

test('in a Russian browser, the welcome page shows highlighting and each permission, and a report file is Russian too', async () => {
  const site = await serve({ '/': links('/a', '/b') });
  const crawling = linksift(['crawl', site.url(), '--checks', 'links', '--render', 'off', '--html', 'report.html']);
  const browser = await launch({ language: 'ru' });
  onTestFinished(() => browser.close());

  const page = await browser.openExtensionPage(`${DASHBOARD}#welcome`);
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

  const report = screen(await browser.open(pathToFileURL(`${(await crawling).cwd}/report.html`).href));
  for (const text of ['Нужно исправить 2 ошибки', 'Битые ссылки', 'Адрес отвечает кодом 404']) await report.shows(text);
});
