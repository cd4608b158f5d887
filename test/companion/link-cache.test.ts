import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { linksift, scratch } from '../support/cli.ts';
import { links, serve } from '../support/server.ts';

test('--cache spares only the outside links that were fine, with their anchors, and only for its time', async () => {
  const other = await serve({ '/fine': 'Fine', '/parts': '<p id="a">Parts' });
  const linking = (...paths) => links(...paths.map(other.url));
  const site = await serve({ '/': linking('/fine', '/parts#a', '/gone') });
  const cwd = scratch();
  async function crawl(...flags) {
    other.requests.length = 0;
    const options = ['--checks', 'links', '--render', 'off', '--json', 'out.json', '--db', 'site.db'];
    const { findings } = (await linksift(['crawl', site.url(), ...options, ...flags], { cwd })).json('out.json');
    const asked = [...new Set(other.paths())].filter((path) => path !== '/robots.txt').sort();
    return { asked, found: findings.map(({ url }) => url.replace(other.url(), '/')) };
  }
  const all = { asked: ['/fine', '/gone', '/parts'], found: ['/gone'] };
  expect(await crawl('--cache', '1h')).toEqual(all);
  expect(await crawl('--cache', '1h')).toEqual({ ...all, asked: ['/gone'] });
  expect(await crawl('--recrawl')).toEqual(all);
  expect(await crawl('--cache', '0s')).toEqual(all);

  site.routes['/'] = linking('/fine', '/parts#a', '/parts#b');
  expect(await crawl('--cache', '1h')).toEqual({ asked: ['/parts'], found: ['/parts#b'] });

  const folder = join(cwd, 'cache/linksift/links');
  const file = join(folder, readdirSync(folder)[0]);
  expect(readFileSync(file, 'utf8')).not.toContain('fine');
  writeFileSync(file, '\0damaged');
  expect((await crawl('--cache', '1h')).asked).toEqual(['/fine', '/parts']);
});

test('a duration needs its unit', async () => {
  const { status, stderr } = await linksift(['crawl', '.', '--cache', '12']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('as in 12h or 7d')]);
});
