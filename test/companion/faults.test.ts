import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../crawler-core/model/limits.ts';
import { linksift, scratch } from '../support/cli.ts';
import { crawlSite, fakeTransport } from '../support/crawl.ts';
import { prose, word } from '../support/prose.ts';
import { inTurn, links, redirect, reply, serve } from '../support/server.ts';
import { soaking } from '../support/soak.ts';

const range = (length) => Array.from({ length }, (_, n) => n);
const outcomeOf = ({ pages, findings, coverage, inventory }) => ({
  pages: pages.map(({ ms, ...page }) => page),
  findings,
  coverage,
  inventory,
});

test(
  'a crawl that is killed again and again ends with the report of an undisturbed one',
  async () => {
    const [kills, size] = soaking([50, 3000], [3, 200]);
    const pathOf = (n) => `/${word(n % 7)}/${word(`page ${n}`)}-${n}`;
    const pageAt = (n) =>
      n % 40 === 39
        ? redirect(pathOf(n - 1))
        : `<title>${word(n)}</title><p id="a">${prose(n)}</p>${links(...[2 * n + 1, 2 * n + 2, 7 * n].map((to) => pathOf(to % size)), `${pathOf(n >> 1)}#${n % 50 ? 'a' : 'b'}`, n % 30 ? '/' : `/gone/${word(n)}`)}`;
    const site = await serve({
      '/': links(...range(80).map(pathOf)),
      ...Object.fromEntries(range(size).map((n) => [pathOf(n), pageAt(n)])),
    });
    const crawl = (cwd, ...flags) =>
      linksift(['crawl', site.url(), '--render', 'off', '--db', 'crawl.db', '--json', 'report.json', ...flags], {
        cwd,
      });
    const undisturbed = (await crawl(scratch())).json('report.json');

    const cwd = scratch();
    // The pause makes a run long enough to save. Counting requests puts the kill in mid-crawl on any machine.
    for (const [turn, requests] of fc
      .sample(fc.integer({ min: 1, max: soaking(240, 100) }), { seed: 1, numRuns: kills })
      .entries()) {
      const run = crawl(cwd, '--delay', '8', ...(turn > 0 ? ['--resume'] : []));
      const last = site.requests.length + requests;
      const kill = () => site.requests.length >= last && run.child.kill('SIGKILL');
      site.server.on('request', kill);
      expect((await run).status).toBeNull();
      site.server.off('request', kill);
    }
    const resumed = (await crawl(cwd, '--resume', '--delay', '0')).json('report.json');
    expect(resumed.findings.length).toBeGreaterThan(5);
    expect(outcomeOf(resumed)).toEqual(outcomeOf(undisturbed));
  },
  soaking(1_200_000, 120_000),
);

test('a full disk gets a clear error, and the crawl resumes from what was saved', async () => {
  const pages = range(400).map((n) => [`/${word(n)}-${n}`, `<p>${prose(n, 400)}</p>`]);
  const site = await serve({ '/': links(...pages.map(([path]) => path), '/gone'), ...Object.fromEntries(pages) });
  const cwd = scratch();
  const args = ['crawl', site.url(), '--checks', 'links', '--db', 'crawl.db', '--json', 'report.json'];
  const full = await linksift(args, { cwd, mostFileBytes: 600_000 });
  expect([full.status, full.stderr]).toEqual([2, expect.stringMatching(/crawl\.db .*disk is full/)]);
  expect((await linksift([...args, '--resume'], { cwd })).json('report.json').summary).toMatchObject({
    pages: 401,
    findings: { error: 1 },
  });
});

test('servers that misbehave get no false broken link, and the crawl ends', async () => {
  const html = { 'content-type': 'text/html' };
  const sendEvery = (ms, chunk) => (_request, response) => {
    response.writeHead(200, html);
    const timer = setInterval(() => response.write(chunk), ms);
    response.on('close', () => clearInterval(timer));
  };
  const raw = (text) => (request) => request.socket.end(text);
  const routes = {
    '/resets-once': inTurn((request) => request.socket.resetAndDestroy(), 'Fine'),
    '/stalls': (_request, response) => response.writeHead(200, html).write('<p>'),
    '/drips': sendEvery(50, '.'),
    '/never-ends': sendEvery(1, 'word '.repeat(200_000)),
    '/too-short': raw('HTTP/1.1 200 OK\r\ncontent-type: text/html\r\ncontent-length: 999\r\n\r\n<p>'),
    '/too-long': raw('HTTP/1.1 200 OK\r\ncontent-type: text/html\r\ncontent-length: 3\r\n\r\n<p>and more'),
    '/not-gzip': reply(200, { 'content-encoding': 'gzip' }, '<p>Plain'),
    '/odd-charset': reply(200, { 'content-type': 'text/html; charset=klingon' }, '<p>Plain'),
    '/bomb': reply(
      200,
      { 'content-encoding': 'gzip, gzip' },
      gzipSync(gzipSync(Buffer.alloc(2 * LIMITS.pageBytes, ' '))),
    ),
    '/huge-header': reply(200, { 'x-padding': 'x'.repeat(200_000) }),
    ...Object.fromEntries(range(12).map((n) => [`/busy/${word(n)}`, inTurn(reply(429), reply(503), 'Fine')])),
  };
  const site = await serve({ '/': links(...Object.keys(routes)), ...routes });
  const { found, skipped, summary } = await crawlSite(site.url(), { render: 'off', timeoutMs: 3000 });
  expect([found, summary.ending.kind]).toEqual([[], 'finished']);
  expect(skipped['cut-short']).toEqual(['/bomb', '/drips', '/never-ends', '/stalls']);
  expect(skipped['unknown-encoding']).toEqual(['/not-gzip']);
});

test('a page with too many links is cut, and coverage says so', async () => {
  const page = `${'<a href=/a>a</a>'.repeat(LIMITS.linksPerPage + 1)}<a href=/late>`;
  const { urls, skipped } = await crawlSite('https://a.test/', {
    render: 'off',
    transport: fakeTransport((url) => (url.endsWith('test/') ? page : 'A')),
  });
  expect([urls, skipped['cut-short']]).toEqual([['/', '/a'], ['/']]);
});
