import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FORMATS } from '../../crawler-core/report/formats/index.ts';
import { linksift, scratch } from '../support/cli.ts';
import { links, redirect, serve } from '../support/server.ts';

test('credentials reach the audited origin alone, and no file or output', async () => {
  const other = await serve({ '/': 'Elsewhere' });
  const site = await serve({
    '/': `${links('/away', '/gone', other.url())}<img src="${other.url('/a.png')}">`,
    '/away': redirect(other.url('/landing')),
  });
  const cwd = scratch();
  writeFileSync(join(cwd, 'cookies.txt'), '127.0.0.1\tFALSE\t/\tFALSE\t0\tsession\tSECRET-cookie\n');
  const login = ['--auth', 'me:SECRET-password', '--header', 'X-Token: SECRET-header', '--cookies', 'cookies.txt'];
  const files = ['db', ...Object.keys(FORMATS)].flatMap((name) => [`--${name}`, `out.${name}`]);
  const { status, stdout, stderr } = await linksift(['crawl', site.url(), '--render', 'off', ...login, ...files], {
    cwd,
  });

  const basic = btoa('me:SECRET-password');
  const signed = { authorization: `Basic ${basic}`, 'x-token': 'SECRET-header', cookie: 'session=SECRET-cookie' };
  expect(status).toBe(1);
  for (const { headers } of site.requests) expect(headers).toMatchObject(signed);
  expect(other.paths()).toEqual(expect.arrayContaining(['/', '/a.png', '/landing']));
  const written = readdirSync(cwd).filter((name) => name.startsWith('out.'));
  expect(written).toHaveLength(files.length / 2);
  for (const text of [
    stdout,
    stderr,
    JSON.stringify(other.requests),
    ...written.map((name) => readFileSync(join(cwd, name), 'latin1')),
  ]) {
    expect(text.includes('SECRET') || text.includes(basic)).toBe(false);
  }
});

test('a login in the start URL is that of --auth', async () => {
  const site = await serve({ '/': 'Home' });
  const start = site.url().replace('//', '//me:SECRET%40@');
  const { status, stdout } = await linksift(['crawl', start, '--render', 'off', '--checks', 'links', '--json', '-']);
  expect([status, stdout.includes('SECRET')]).toEqual([0, false]);
  expect(site.requests.at(-1).headers.authorization).toBe(`Basic ${btoa('me:SECRET@')}`);
});

test.each([
  'me:SECRET@site.test',
  'ftp://me:SECRET@site.test/',
  'https://me:SECRET/#@site.test/',
  'https://me:SECRET@site.test/ other.test',
  'site.test --auht=me:SECRET',
])('the error for "crawl %s" repeats no password', async (line) => {
  const { status, stderr } = await linksift(['crawl', ...line.split(' ')]);
  expect([status, stderr]).toEqual([2, expect.not.stringContaining('SECRET')]);
});

test('neither a link nor a symlink leads out of a built folder', async () => {
  const service = await serve({ '*': 'Console' });
  const cwd = scratch();
  const at = (name) => join(cwd, name);
  for (const name of ['build/a', 'build-notes']) mkdirSync(at(name), { recursive: true });
  const local = ['127.0.0.1', 'localhost', 'site.localhost'].map((host) => `http://${host}:${service.port}/`);
  writeFileSync(at('build/index.html'), links('/alias', '/out', '/a/', '/notes/', ...local));
  writeFileSync(at('build/real.html'), 'Real');
  writeFileSync(at('build-notes/index.html'), 'Private');
  symlinkSync('build', at('dist'));
  symlinkSync('real.html', at('build/alias.html'));
  symlinkSync('../build-notes', at('build/notes'));
  for (const name of ['out.html', 'a/index.html']) symlinkSync(at('build-notes/index.html'), at(`build/${name}`));
  const { json } = await linksift('crawl ./dist --checks links --render off --json out.json'.split(' '), { cwd });
  expect(json('out.json').findings.map(({ url }) => new URL(url).pathname)).toEqual(['/a/', '/notes/', '/out']);
  expect(service.requests).toEqual([]);
});

test('a built folder in CI: config file, annotations, baseline, diff and the stored crawl', async () => {
  const cwd = scratch();
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  const run = (line) => linksift(line.split(' '), { cwd });
  mkdirSync(join(cwd, 'dist'));
  write('dist/index.html', links('/about', '/known', '/api/x', '/mended'));
  write('dist/about.html', 'About');
  const ignore = [{ url: '/api/*', reason: 'Served by the backend' }];
  write('linksift.config.json', JSON.stringify({ urls: ['./dist'], checks: 'links', render: 'off', ignore }));

  const first = await run('crawl --json a.json --github - --db site.db');
  expect([first.status, first.stdout.match(/file=.*?::/g)]).toEqual([
    1,
    ['file=dist/index.html,line=2::', 'file=dist/index.html,line=4::'],
  ]);
  expect((await run('report --db site.db --baseline a.json')).status).toBe(0);
  expect((await run('links --db site.db --to /about')).stdout).toBe(
    'http://site.localhost/\t1\thttp://site.localhost/about\t/about\n',
  );

  write('dist/index.html', links('/about#nowhere', '/known'));
  const second = await run('crawl --db site.db --recrawl --baseline a.json --json b.json');
  expect([second.status, second.stdout]).toEqual([0, expect.stringContaining('1 new, 1 fixed, 1 unchanged')]);
  const diff = await run('diff a.json b.json --json --fail-on warning');
  expect([diff.status, JSON.parse(diff.stdout)]).toEqual([1, second.json('b.json').changes]);

  write('linksift.config.json', '{}');
  expect((await run('crawl --db site.db --recrawl')).stderr).toContain('Name the folder again');
  expect((await run('crawl --db none.db --recrawl')).stderr).toContain('There is no none.db to refresh.');
});

test('a built page is served without its extension, beside a folder of its name or with a dot in its own', async () => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'dist/guide'), { recursive: true });
  writeFileSync(join(cwd, 'dist/index.html'), links('/guide', '/guide/one?from=home', '/v1.2', '/v1.3'));
  for (const name of ['guide', 'guide/one', 'v1.2']) writeFileSync(join(cwd, `dist/${name}.html`), name);
  const { json } = await linksift('crawl ./dist --checks links --render off --json out.json'.split(' '), { cwd });
  expect(json('out.json').findings.map(({ url }) => url)).toEqual(['http://site.localhost/v1.3']);
});
