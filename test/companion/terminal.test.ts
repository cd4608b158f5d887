import { expect, test } from 'vitest';
import { KINDS } from '../../crawler-core/audits/index.ts';
import { folderWith, linksift } from '../support/cli.ts';
import { deadUrl, links, redirect, serve } from '../support/server.ts';
import { LINKS_ONLY } from '../support/web.ts';

test('check says first what each address answers and where it ends', async () => {
  const site = await serve({
    '/old': redirect('/new'),
    '/new': '<title>Moorings</title>',
    '/loop': redirect('/back'),
    '/back': redirect('/loop'),
  });
  const dead = await deadUrl();
  const { stdout } = await linksift(['check', site.url('/old'), site.url('/loop'), dead, ...LINKS_ONLY]);
  expect(stdout.split('\n').slice(0, 9)).toEqual([
    `${site.url('/old')} answers 301 Moved Permanently`,
    `  → ${site.url('/new')} answers 200 OK`,
    '  text/html, “Moorings”',
    '',
    `${site.url('/loop')} answers 301 Moved Permanently`,
    `  → ${site.url('/back')} answers 301 Moved Permanently`,
    `  → ${site.url('/loop')} again`,
    '',
    `${dead} gives no answer`,
  ]);
});

test('a crawl shows a group as one row, its severity, examples of what was not checked, and unused rules', async () => {
  const site = await serve({ '/': `<img src="/a.png" srcset="/a@2x.png 2x">${links('https://other.test/')}` });
  const cwd = folderWith({ 'linksift.config.json': '{ "ignore": [{ "group": "Gone", "reason": "old" }] }' });
  const { stdout } = await linksift(['crawl', site.url(), '--render', 'off', '--external', 'block'], { cwd });
  expect(stdout).toContain(`Broken links (1 error)\n  The picture 127.0.0.1:${site.port}/a.png (2 findings)\n`);
  expect(stdout).toContain(`also ${site.url('/a@2x.png')}`);
  expect(stdout).toMatch(/1 URL: Outside the scope.*\n +such as https:\/\/other\.test\/\n/);
  expect(stdout).toContain('Every page: Not rendered');
  expect(stdout).not.toContain('one IP address only');
  expect(stdout).toContain('Ignore rules that matched nothing (1)\n  {"group":"Gone","reason":"old"}');
  expect(stdout).toContain(' s: 1 error');
});

test('check refuses an option of crawl, but not a config file that it shares with crawl', async () => {
  const site = await serve({ '/': '<title>Home</title>' });
  const refused = await linksift(['check', site.url(), '--max-depth', '2']);
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('an option of "linksift crawl"')]);
  expect(site.requests).toEqual([]);
  const cwd = folderWith({ 'linksift.config.json': '{ "maxDepth": 2, "topic": "tides" }' });
  expect((await linksift(['check', site.url(), ...LINKS_ONLY], { cwd })).status).toBe(0);
});

test('the help begins with examples whose options exist, has everyday options first, and lists the kinds', async () => {
  const { stdout } = await linksift(['crawl', '--help']);
  expect(stdout).toMatch(/^Examples:\n/);
  for (const flag of stdout.split('Usage:')[0].match(/--[a-z-]+/g)) expect(stdout).toContain(`\n  ${flag} `);
  expect(stdout.match(/^.*:\n(?= {2}--)/m)[0]).toBe('Everyday options:\n');
  for (const kind of Object.keys(KINDS)) expect(stdout.split('Kinds of finding')[1]).toContain(kind);
});
