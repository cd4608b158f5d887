import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { linksift, scratch } from '../support/cli.ts';
import { links, reply, serve } from '../support/server.ts';

async function setUp(routes) {
  const site = await serve(routes);
  const cwd = scratch();
  const run = (line) => linksift(line.trim().split(' '), { cwd });
  return {
    site,
    cwd,
    run,
    crawl: (flags = '') => run(`crawl ${site.url()} --checks links --render off ${flags}`),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
  };
}

test('a crawl that saw no page costs no file, is green nowhere, and is no baseline', async () => {
  const { site, cwd, run, crawl, read } = await setUp({ '/': links('/gone') });
  const files = '--db site.db --json last.json --sitemap map.xml';
  await crawl(files);
  const before = ['last.json', 'map.xml'].map(read);

  site.routes['/'] = reply(403);
  const failed = await crawl(`${files} --baseline last.json --junit junit.xml --markdown out.md --github out.txt`);
  expect([failed.status, failed.stdout]).toEqual([2, expect.stringContaining('Could not see the site.')]);
  expect(['last.json', 'map.xml'].map(read)).toEqual(before);
  expect(read('junit.xml')).toContain('<error message="Could not see the site.');
  expect(read('junit.xml')).not.toContain('none found');
  expect(read('out.md')).toContain('**Could not see the site.');
  expect(read('out.txt')).toMatch(/^::error /);
  expect((await crawl('--db site.db --recrawl')).status).toBe(2);
  expect(await run('report --db site.db')).toMatchObject({ status: 1, stdout: expect.stringContaining('/gone') });

  await crawl('--json failed.json');
  expect((await crawl('--baseline failed.json')).stderr).toContain('failed.json cannot be a baseline');
  expect((await run('diff failed.json last.json')).stderr).toContain('failed.json cannot be a baseline');
  expect((await run('diff last.json failed.json --fail-on never')).status).toBe(2);

  site.routes['/'] = 'Mended';
  expect((await crawl('--resume')).status).toBe(0);
  expect(await crawl('--db site.db --recrawl')).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(cwd).filter((name) => name.includes('.db'))).toEqual(['site.db']);
}, 120_000);

test('a stored crawl outlives one that is stopped, until that is resumed', async () => {
  const { site, cwd, run, crawl, read } = await setUp({ '/': links('/a', '/gone'), '/a': 'A' });
  const files = '--db site.db --sitemap map.xml --junit junit.xml --json out.json';
  await crawl(files);
  const map = read('map.xml');
  chmodSync(join(cwd, 'site.db'), 0o644);

  const modes = {};
  Object.assign(site.routes, {
    '/': links('/b'),
    '/b': () => {
      for (const name of readdirSync(cwd)) modes[name] = statSync(join(cwd, name)).mode & 0o777;
      running.child.kill('SIGINT');
    },
  });
  const running = crawl(files);
  expect(await running).toMatchObject({ status: 2, stdout: expect.stringContaining('Saw part of the site: 1 page') });
  expect(modes).toMatchObject({ 'site.db': 0o600, 'site.db.unfinished': 0o600, 'site.db.unfinished-wal': 0o600 });
  expect([read('map.xml'), read('junit.xml')]).toEqual([map, expect.stringContaining('<error ')]);
  expect((await run('report --db site.db')).stdout).toContain('/gone');
  expect((await crawl(files)).stderr).toContain('site.db.unfinished holds an unfinished crawl');

  const { startedAt } = JSON.parse(read('out.json')).summary;
  site.routes['/b'] = 'B';
  expect((await crawl(`${files} --resume`)).status).toBe(0);
  expect(await run('report --db site.db')).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(read('out.json')).summary).toMatchObject({ startedAt, pages: 2 });
});

test('a crawl that reached its page limit is not green', async () => {
  const { crawl } = await setUp({ '/': links('/a', '/b'), '*': 'Page' });
  const { status, stdout } = await crawl('--max-pages 1');
  expect([status, stdout.includes('no findings')]).toEqual([0, false]);
  expect(stdout).toMatch(/Saw part of the site: 1 page read, 2 URLs not seen\.\n.*higher --max-pages/);
});

test('a site that scripts draw gets the step that would run them', async () => {
  const { site, cwd, crawl } = await setUp({ '/': '<script src="/app.js"></script><div id="root"></div>' });
  expect(await crawl()).toMatchObject({ status: 2, stderr: expect.stringContaining('with --render auto') });
  const variables = { LINKSIFT_BROWSER: 'lost' };
  expect(await linksift(['crawl', site.url(), '--resume', '--render', 'auto'], { cwd, variables })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('LINKSIFT_BROWSER names lost, which is not there'),
  });
});
