import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { ownerOf } from '../../crawler-core/urls/scope/partition.ts';
import { linksift, scratch } from '../support/cli.ts';
import { interlinked, LINKS_ONLY, reportOf, serveWeb } from '../support/web.ts';
import { HONEST, isGooglebot, page, SPAM } from './hacked-site.ts';

function withCloaking(path, index, origins, request) {
  if (path !== '/listed') return interlinked(path, index, origins);
  return page(`Bakery ${index}`, HONEST + (isGooglebot(request) ? SPAM : ''));
}

test('a host has one owner, with or without www, unless it is pinned', () => {
  const owners = (prefix, pins = []) =>
    Array.from({ length: 400 }, (_, n) => ownerOf(`https://${prefix}site${n}.test/${prefix}`, { count: 4, pins }));
  expect(owners('www.')).toEqual(owners(''));
  for (const index of [1, 2, 3, 4]) expect(owners('').filter((owner) => owner === index).length).toBeGreaterThan(70);
  const pins = [
    ['a.test', 3],
    ['a.test:81', 4],
  ];
  expect(
    ['www.a.test', 'a.test:80', 'a.test:81'].map((host) => ownerOf(`http://${host}/`, { count: 4, pins })),
  ).toEqual([3, 3, 4]);
});

test('merged partitions give one process’s report with fetch, and with drop say what they missed', async () => {
  const [web, cwd] = [await serveWeb(4, withCloaking), scratch()];
  // The third partition owns nothing.
  const pins = web.origins.flatMap((origin, index) => ['--pin', `${new URL(origin).host}=${index < 2 ? 1 : 2}`]);
  const crawl = ['crawl', ...web.starts, '--render', 'off', '--external', 'block'];
  const alone = await reportOf(crawl);
  expect(alone.findings.filter(({ kind }) => kind === 'cloaking')).toHaveLength(4);
  web.takeLog();
  const merged = async (foreign, ...options) => {
    const files = [1, 2, 3].map((index) => `${foreign}${index}.db`);
    const parts = await Promise.all(
      files.map((db, index) =>
        linksift([...crawl, ...options, ...pins, '--partition', `${index + 1}/3`, '--foreign', foreign, '--db', db], {
          cwd,
        }),
      ),
    );
    expect(parts.map(({ status }) => status)).toEqual([1, 1, 0]);
    return reportOf(['merge', ...files.reverse()], { cwd });
  };

  const dropped = await merged('drop', '--checks', 'links');
  const { urls } = web.takeLog();
  // Dead links and a few good pages are asked for again, but robots.txt shows that each host had one owner.
  const robotsFiles = urls.filter((url) => url.endsWith('/robots.txt'));
  expect(robotsFiles.sort()).toEqual(web.origins.map((origin) => `${origin}/robots.txt`).sort());
  const missed = [0, 2].flatMap((index) => ['/hidden', '/old'].map((path) => web.origins[index] + path));
  expect(dropped.coverage.complete).toBe(false);
  expect(dropped.coverage.skipped.find(({ reason }) => reason === 'other-partition').samples.sort()).toEqual(
    missed.sort(),
  );
  // Neither partition could tell this alone: one read the link, and the other the page.
  expect(dropped.findings.map(({ url }) => url)).toContain(`${web.origins[2]}/a#missing`);
  expect(await merged('fetch')).toEqual(alone);

  const refusals = await linksift(['merge', 'drop1.db', 'drop3.db'], { cwd });
  expect(refusals.stderr).toBe('linksift: Partition 2/3 is missing.\n');
  const mixed = await linksift(['merge', 'drop1.db', 'fetch2.db', 'drop3.db'], { cwd });
  expect(mixed.stderr).toContain('they differ in checks');
});

test('--connections limits the requests under way across all hosts', async () => {
  let [underWay, most] = [0, 0];
  const web = await serveWeb(6, async (path) => {
    most = Math.max(most, ++underWay);
    await sleep(20);
    underWay--;
    return path === '/' ? 'A page' : undefined;
  });
  await reportOf(['crawl', ...web.starts, ...LINKS_ONLY, '--connections', '1']);
  expect(most).toBe(1);
});

test.each([
  [['--partition', '4/3'], 'with I from 1 to N'],
  [['--partition', '1/3'], '--partition needs --db'],
  [['--partition', '1/3', '--db', 'a.db', '--pin', 'a.test=4'], 'there are only 3'],
  [['--partitions', '3'], '--partitions needs --cluster'],
  [
    [fileURLToPath(new URL('../../docs', import.meta.url)), '--cluster', 'redis://127.0.0.1:1'],
    'Workers cannot read a folder',
  ],
])('%j is refused', async (args, message) => {
  const result = await linksift(['crawl', 'http://127.0.0.1:1/', ...args]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
