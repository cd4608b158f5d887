import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { linksift as command, scratch } from '../support/cli.ts';
import { deadUrl, handle, links, reply, serve } from '../support/server.ts';

const linksift = (args, options) => command([...args, '--checks', 'links', '--render', 'off'], options);

test('a clean site exits 0, works without a scheme, and leaves nothing behind', async () => {
  const site = await serve({ '/': links('/a#lost'), '/a': 'A' });
  const { status, stdout, stderr, cwd } = await linksift(['crawl', `127.0.0.1:${site.port}`]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/Checked 2 URLs and read 2 pages in [\d.]+ s: 1 warning\./);
  expect(readdirSync(cwd, { recursive: true }).filter((name) => name.includes('.db'))).toEqual([]);
});

test('an error exits 1, and is shown with its place and written to the report', async () => {
  const site = await serve({ '/': '<a href="/gone">\u001b[2JOld\u202e news</a>' });
  const { status, stdout, json } = await linksift(['crawl', site.url(), '--json', 'report.json']);
  expect(status).toBe(1);
  expect(stdout).toContain(`on ${site.url()}, line 1: “\\u001b[2JOld\\u202e news”`);
  expect(json('report.json')).toMatchObject({
    formatVersion: 1,
    pages: [
      { url: site.url(), status: 200, finalUrl: site.url(), depth: 0, contentType: 'text/html' },
      { url: site.url('/gone'), status: 404, depth: 1 },
    ],
    findings: [
      {
        id: expect.stringMatching(/^[\da-f]{16}$/),
        kind: 'broken-link',
        url: site.url('/gone'),
        related: [site.url()],
      },
    ],
    coverage: { complete: true, skipped: [] },
  });
});

test('check follows no link, and can put the report alone on standard output', async () => {
  const site = await serve({ '/': links('/never') });
  const { status, stdout } = await linksift(['check', site.url(), site.url('/gone'), '--json', '-']);
  expect([status, JSON.parse(stdout).pages.map((page) => page.status)]).toEqual([1, [200, 404]]);
  expect(site.paths().sort()).toEqual(['/', '/gone', '/robots.txt']);
});

test('a deceptive link is printed so that no terminal makes it clickable', async () => {
  const site = await serve({ '/': '<a href="https://crook.test/">www.bank.example</a>' });
  const args = ['crawl', site.url(), '--external', 'block', '--render', 'off'];
  expect(await command(args)).toMatchObject({ status: 1, stdout: expect.stringContaining('hxxps[://]crook[.]test/') });
  expect((await command([...args, '--trust-domain', 'crook.test'])).status).toBe(0);
});

test.each([
  [['--concurency', '2'], "unknown option '--concurency' (Did you mean --concurrency?)"],
  [['--concurrency', '0'], 'whole number from 1 to 64'],
  [['--external', 'maybe'], 'check, skip, block'],
  [['--json', 'nowhere/report.json'], 'Cannot write nowhere/report.json: no such file or directory'],
  [['--html', '.'], 'it is a folder'],
  [['--json', 'a', '--db', './a'], 'Two options write to ./a'],
  [['--html', '--max-pages=2'], 'A file name is missing before --max-pages=2'],
  [['--db', '-'], '--db needs a file'],
  [['--rewrite', '/=http://me:secret@127.0.0.1:1/'], 'holds a login'],
  [['--resume'], 'No unfinished crawl'],
  [['ftp://site.test'], 'is not an http or https address'],
])('%j gets one clear line before any request', async (args, message) => {
  const site = await serve();
  const { status, stdout, stderr } = await linksift(['crawl', site.url(), ...args]);
  expect([status, stdout, site.requests]).toEqual([2, '', []]);
  expect(stderr).toMatch(/^linksift: .*\n$/);
  expect(stderr).toContain(message);
});

test.each([
  ['refuses the connection', deadUrl],
  ['answers 404', async () => (await serve()).url()],
  ['is not an HTML page', async () => (await serve({ '/': reply(200, { 'content-type': 'image/png' }) })).url()],
])('a start URL that %s exits 2 with one line', async (reason, url) => {
  const { status, stderr } = await linksift(['crawl', await url()]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(new RegExp(`^linksift: No page could be read: .*${reason}\\..*\n$`)),
  ]);
});

test.each([
  ['crawl site.test --config mine --json ./mine', '{}', 'mine is the config file, and would be overwritten'],
  ['crawl site.test --cookies mine --csv mine', 'site.test\tFALSE\t/\tFALSE\t0\ta\tb\n', 'is the file of cookies'],
  ['crawl built/../mine', 'Page', 'built/../mine is a file. Give the folder'],
  ['report --db mine', '', 'mine is empty'],
])('"%s" is refused, and the file stays as it was', async (line, text, message) => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'built'));
  writeFileSync(join(cwd, 'mine'), text);
  expect(await command(line.split(' '), { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(readFileSync(join(cwd, 'mine'), 'utf8')).toBe(text);
});

test('options that --checks links leaves idle are named', async () => {
  const site = await serve({ '/': 'Home' });
  const { status, stderr } = await linksift([
    'crawl',
    site.url(),
    '--views',
    'all',
    '--enable',
    'cloaking,broken-link',
  ]);
  expect([status, stderr.match(/--.* has no effect/g)]).toEqual([
    0,
    ['--views all has no effect', '--enable cloaking has no effect'],
  ]);
});

/** Starts a crawl of three pages in a row, and gives it once it waits for the last. */
async function stalledCrawl(args) {
  let reached;
  const waiting = new Promise((resolve) => (reached = resolve));
  // The slow page makes a batch fall due.
  const site = await serve({
    '/': links('/slow'),
    '/slow': (...exchange) => setTimeout(() => handle(links('/last'), ...exchange), 1100),
    '/last': reached,
  });
  const cwd = scratch();
  const typed = ['crawl', site.url(), '--json', 'report.json', ...args];
  const running = linksift(typed, { cwd });
  await waiting;
  site.routes['/last'] = links('/gone');
  return { site, cwd, running, again: (...more) => linksift([...typed, ...more], { cwd }) };
}

test('Ctrl-C saves and reports, and the same command resumes', async () => {
  const { site, running, again } = await stalledCrawl([]);
  running.child.kill('SIGINT');
  const stopped = await running;
  expect([stopped.status, stopped.stderr]).toEqual([2, expect.stringContaining('--resume')]);
  expect(stopped.json('report.json')).toMatchObject({ pages: [{}, {}], coverage: { complete: false } });

  const { startedAt } = stopped.json('report.json').summary;
  const resumed = await again('--resume', '--concurrency', '1');
  expect(resumed.json('report.json')).toMatchObject({
    summary: { startedAt },
    findings: [{ url: site.url('/gone') }],
    coverage: { complete: true },
  });
});

test('a rerun says that it discards a stopped crawl', async () => {
  const { running, again } = await stalledCrawl([]);
  running.child.kill('SIGINT');
  await running;
  expect(await again()).toMatchObject({ status: 1, stderr: expect.stringContaining('discarding the unfinished') });
});

test('a nightly --recrawl finishes what the night before left', async () => {
  const { running, again } = await stalledCrawl(['--db', 'crawl.db', '--recrawl', '--checks', 'links']);
  running.child.kill('SIGINT');
  expect((await running).stderr).toContain('with --recrawl to continue');
  expect((await again()).json('report.json').coverage.complete).toBe(true);
});

test('a named file is guarded while it is in use or unfinished, and resumes after a kill', async () => {
  const { site, cwd, running, again } = await stalledCrawl(['--db', 'crawl.db']);
  expect((await again('--resume')).stderr).toContain('in use by another process');
  running.child.kill('SIGKILL');
  await running;
  expect((await again()).stderr).toContain('holds an unfinished crawl');
  expect((await again('--resume', '--external', 'skip')).stderr).toContain('--external cannot change');
  const killed = await command(['report', '--db', 'crawl.db', '--json', 'killed.json'], { cwd });
  expect(killed.stdout).toContain('stopped before it finished');
  const { status, json } = await linksift(['crawl', '--db', 'crawl.db', '--resume', '--json', 'resumed.json'], { cwd });
  expect([status, json('resumed.json').summary.startedAt]).toEqual([1, json('killed.json').summary.startedAt]);

  expect((await linksift(['crawl', site.url('/other'), '--db', 'crawl.db'], { cwd })).stderr).toContain(
    'Choose another file',
  );
  expect([(await again()).status, existsSync(join(cwd, 'crawl.db'))]).toEqual([1, true]);
});

test('--concurrency and --delay hold as the server sees them', async () => {
  const site = await serve({
    '/': links(...'abcdefghijkl'),
    '*': (...exchange) => setTimeout(() => handle('Page', ...exchange), 20),
  });
  let connections = 0;
  site.server.on('connection', () => connections++);
  await linksift(['crawl', site.url(), '--concurrency', '2']);
  expect(connections).toBeLessThanOrEqual(2);

  site.requests.length = 0;
  await linksift(['crawl', site.url(), '--concurrency', '1', '--delay', '50']);
  expect(
    Math.min(...site.requests.slice(1).map(({ at }, index) => at - site.requests[index].at)),
  ).toBeGreaterThanOrEqual(50);
});
