import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { KINDS } from '../../../crawler-core/audits/kinds.ts';
import { parseReport } from '../../../crawler-core/report/file.ts';
import { linksift, scratch } from '../../support/cli.ts';
import { redirect, serve } from '../../support/server.ts';
import { HONEST, page } from '../hacked-site.ts';

test('the demo exits 0, shows every kind of finding, and says how to load the extension', async () => {
  const folder = scratch();
  const { stdout } = await promisify(execFile)(process.execPath, ['scripts/start.mjs'], {
    env: { ...process.env, INIT_CWD: folder, XDG_CACHE_HOME: folder },
  });
  const { 'not-gone': onlyOfCheck, 'wrong-redirect': onlyOfMoves, ...ofCrawls } = KINDS;
  for (const { title } of Object.values(ofCrawls)) expect(stdout).toContain(title);
  expect(stdout).toContain(resolve('dist', 'chrome'));
  // It also shows that the schema fits the evidence of every kind.
  const [, json] = /id="report">(.*?)<\/script>/s.exec(readFileSync(join(folder, 'linksift-report.html'), 'utf8'));
  expect(
    parseReport(json, 'The report')
      .findings.map(({ url }) => url)
      .join(),
  ).toContain('/guides/squash.html');
});

test('renders follow --resolve, and a script’s redirect is printed', async () => {
  const script = "<script>if (document.referrer) location.replace('https://crook.test/')</script>";
  const site = await serve({ '/': page('The bakery', HONEST + script) });
  const url = `http://shop.test:${site.port}/`;
  const { status, stdout } = await linksift(['check', url, '--resolve', 'shop.test:127.0.0.1', '--external', 'block']);
  expect(status).toBe(1);
  expect(stdout).toMatch(/then by script to\n +not loaded: hxxps\[:\/\/\]crook/);
});

test('a rendered page’s requests carry credentials to its own origin alone', async () => {
  const other = await serve({ '*': 'Elsewhere' });
  const script = `<script>fetch('/own'); fetch('/away'); fetch('${other.url('/api')}')</script>`;
  const site = await serve({ '/': page('The bakery', HONEST + script), '/away': redirect(other.url('/landing')) });
  const login = ['--header', 'X-Token: SECRET', '--header', 'Cookie: session=SECRET'];
  const { stdout } = await linksift(['check', site.url(), '--render=all', '--checks=links', '--json=-', ...login]);
  expect(site.requests.find(({ path }) => path === '/own').headers).toMatchObject({
    'x-token': 'SECRET',
    cookie: 'session=SECRET',
  });
  expect(other.paths()).toEqual(expect.arrayContaining(['/api', '/landing']));
  expect(JSON.stringify(other.requests) + stdout).not.toContain('SECRET');
});
