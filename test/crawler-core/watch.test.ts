import { describe, expect, test } from 'vitest';
import { isDone } from '../../crawler-core/model/ending.ts';
import { compareWithBaseline, readCompared } from '../../crawler-core/report/baseline.ts';
import { retestsOf } from '../../crawler-core/report/changes.ts';
import { readReport } from '../../crawler-core/report/read.ts';
import {
  isDue,
  keptCrawls,
  PERIODS_MS,
  RETRY_MS,
  recordCrawl,
  unreadIn,
} from '../../crawler-core/workflows/watch/watch.ts';
import { crawlSite, fakeTransport } from '../support/crawl.ts';
import { prose } from '../support/prose.ts';
import { links } from '../support/server.ts';

const SITE = 'http://site.test';
const DAY = PERIODS_MS.daily;
const PAGES = { '/': links('/a', '/b', '/c', '/d'), '/a': links('/old'), '/b': 'B', '/c': 'C', '/d': 'D' };

/** A site whose pages have ETags. An edit under `*` answers for every path. */
function siteWith(edits, statuses = []) {
  return fakeTransport((url, request) => {
    const path = url.replace(SITE, '');
    const route = edits['*'] ?? { ...PAGES, ...edits }[path];
    const page = typeof route === 'function' ? route(request) : route;
    if (typeof page !== 'string') return page;
    const etag = `"${encodeURIComponent(page)}"`;
    const isSame = request.headers['if-none-match'] === etag;
    statuses.push(`${isSame ? 304 : 200} ${path}`);
    return isSame ? { status: 304, headers: { etag } } : { html: page, headers: { etag } };
  });
}

/** Does what the extension does, each time that the watch is due. */
function watched(always = {}) {
  let [baseline, earlier, id] = [undefined, undefined, 0];
  const self = {
    watch: { period: 'daily', dueAt: 0, history: [], alerts: [] },
    now: 0,
    statuses: [],
    alerts: () => self.watch.alerts.map(({ kind, subject }) => `${kind} ${subject.replace(SITE, '')}`),
    read: () => Object.assign(self.watch, { alerts: [] }),
    record(report) {
      self.now = self.watch.dueAt;
      ({ watch: self.watch, baseline } = recordCrawl(
        self.watch,
        baseline,
        { id: ++id, startedAt: self.now, report },
        self.now,
      ));
    },
    async crawl(edits = {}, options = {}) {
      self.statuses = [];
      const retest = retestsOf(baseline?.findings ?? []);
      const transport = siteWith(edits, self.statuses);
      self.last = await crawlSite(`${SITE}/`, { transport, earlier, retest, ...always, ...options });
      const { store, summary } = self.last;
      if (baseline) await compareWithBaseline(store, baseline);
      if (isDone(summary.ending)) earlier = store;
      self.record(await readCompared(store));
      return self.alerts();
    },
  };
  return self;
}

describe('the recrawl', () => {
  test('is conditional, likeliest-changed first, and leaves the earlier crawl as it was', async () => {
    const site = watched({ concurrency: 1 });
    await site.crawl();
    const first = site.last;
    await site.crawl({ '/d': 'D, edited' });
    await site.crawl({ '/d': links('/new') });
    const inner = site.statuses.filter((line) => /\/[a-d]$/.test(line));
    expect(inner.slice(0, 4)).toEqual(['200 /d', '304 /a', '304 /b', '304 /c']);
    expect(site.last.found).toEqual(['broken-link /new', 'broken-link /old']);
    expect(await readReport(first.store)).toEqual(first.report);
  });

  test('starts afresh when an option changes what is stored, but not for a new rule or pace', async () => {
    const site = watched();
    await site.crawl();
    await site.crawl({}, { delayMs: 1, ignore: [{ url: '/old', reason: 'known' }] });
    expect(site.statuses).toContain('304 /a');
    expect(site.last.found).toEqual([]);
    await site.crawl({}, { exclude: ['/b'] });
    expect(site.statuses).toContain('200 /a');
    expect(site.last.skipped.excluded).toEqual(['/b']);
  });

  test('follows a new link on a site that is larger than the page limit', async () => {
    const site = watched({ maxPages: 3, concurrency: 1 });
    await site.crawl();
    expect(await site.crawl({ '/': links('/new', '/a', '/b', '/c', '/d') })).toEqual(['broken-link /new']);
  });
});

describe('alerts', () => {
  const BROKEN = { '/b': links('/new') };

  test('tell only of what is new, once, and again if it returns after a fix', async () => {
    const site = watched();
    expect(await site.crawl()).toEqual([]);
    expect(await site.crawl(BROKEN)).toEqual(['broken-link /new']);
    expect(await site.crawl(BROKEN)).toEqual(['broken-link /new']);
    expect(site.watch.alerts[0].crawl).toBe(3);
    site.read();
    expect(await site.crawl(BROKEN)).toEqual([]);
    expect(await site.crawl()).toEqual([]);
    expect(await site.crawl(BROKEN)).toEqual(['broken-link /new']);
    // Fixed before it was read.
    expect(await site.crawl()).toEqual([]);
    expect(site.watch.history.map(({ rows, changes }) => [rows.error, changes?.new, changes?.fixed].join())).toEqual([
      '1,,',
      '2,1,0',
      '2,0,0',
      '2,0,0',
      '1,0,1',
      '2,1,0',
      '1,0,1',
    ]);
  });

  test.each([
    ['its page was behind a wall', { '/a': { status: 403 } }, {}],
    ['its target could not be checked', { '/old': { status: 403 } }, {}],
    ['its page was excluded', {}, { exclude: ['/a'] }],
    ['the page limit came first', {}, { maxPages: 1 }],
    ['its kind was off', {}, { disabled: ['broken-link'] }],
    ['it was ignored', {}, { ignore: [{ url: '/old', reason: 'known' }] }],
    ['the site was down', { '*': { status: 503 } }, {}],
  ])('an old finding is no news after %s', async (_when, edits, options) => {
    const site = watched();
    await site.crawl();
    for (let day = 0; day < 2; day++) expect(await site.crawl(edits, options)).toEqual([]);
    expect(await site.crawl(BROKEN)).toEqual(['broken-link /new']);
  });

  test('a linking page or a script host that a partial crawl missed is no news', async () => {
    const site = watched({ external: 'skip' });
    const pages = { '/b': `<script src="http://ads.example/a.js"></script><p>${prose(1, 80)}</p>${links('/old')}` };
    await site.crawl(pages);
    await site.crawl({ '/b': { status: 403 } });
    expect(await site.crawl(pages)).toEqual([]);
    expect(await site.crawl({ '/b': pages['/b'].replace('ads', 'crook') })).toEqual(['script-host crook.example']);
  });

  test('a finding that was not tested again is counted as such, and not as fixed', async () => {
    const site = watched();
    await site.crawl();
    await site.crawl({ '/a': { status: 403 }, '/old': { status: 403 } });
    expect(site.watch.history.at(-1).changes).toEqual({ new: 0, fixed: 0, notRetested: 1 });
  });

  test('a finding that is ignored raises none, and loses the one it had', async () => {
    const site = watched();
    await site.crawl();
    await site.crawl(BROKEN);
    const ignore = [{ url: '/new*', reason: 'later' }];
    expect(await site.crawl({ ...BROKEN, '/c': links('/newer') }, { ignore })).toEqual([]);
  });

  test.each(['/', '/b'])('a hack behind the unchanged page %s is found, and its alert outlasts it', async (path) => {
    const site = watched({ checks: 'all', render: 'off', external: 'skip' });
    const honest = `<title>Bees</title><p>${prose(1, 200)}</p>${links('/a', '/b')}`;
    const spam = `<title>Cheap viagra</title><p>Buy viagra and cialis online, casino bonus. ${prose(2, 200)}</p>${links('http://pills.example/')}`;
    await site.crawl({ [path]: honest });
    const cloaks = ({ headers }) => (/Googlebot/.test(headers['user-agent']) ? spam : honest);
    expect(await site.crawl({ [path]: cloaks })).toEqual([`cloaking ${path}`]);
    expect(await site.crawl({ [path]: honest })).toEqual([`cloaking ${path}`]);
    expect(site.watch.history.at(-1).changes).toEqual({ new: 0, fixed: 1 });
    expect(site.watch.alerts[0].crawl).toBe(2);
  });
});

describe('an outage', () => {
  const allPages = (answer) => Object.fromEntries(Object.keys(PAGES).map((path) => [path, answer]));
  test.each([
    ['errors', { '*': { status: 503 } }],
    ['errors on its pages alone', allPages({ status: 500 })],
    ['a maintenance page', { '*': '<title>Back soon</title><p>We are down for maintenance.</p>' }],
    ['a ban', { '*': { status: 403 } }],
    ['404 for everything', { '*': { status: 404 } }],
  ])('with %s raises one alert, after a second try', async (_kind, edits) => {
    const site = watched();
    await site.crawl();
    await site.crawl(edits);
    expect([unreadIn(site.watch), site.watch.dueAt - site.now]).toEqual([0, RETRY_MS]);
    await site.crawl(edits);
    expect([unreadIn(site.watch), site.watch.dueAt - site.now, site.watch.outage.since]).toEqual([1, DAY, DAY]);
    site.watch.outage.state = 'read';
    await site.crawl(edits);
    expect(unreadIn(site.watch)).toBe(0);
    expect(await site.crawl()).toEqual([]);
    expect(site.watch.outage).toBeUndefined();
  });

  test('is told at once on the first crawl, or if the site needs its scripts', async () => {
    const [first, app] = [watched(), watched()];
    await first.crawl({ '*': { status: 503 } });
    await app.crawl();
    // As after a crawl that ran the scripts, this one cannot build on the last.
    await app.crawl(
      {
        '/': '<div id="root"></div><script src="/app.js"></script>',
        '/app.js': { headers: { 'content-type': 'text/javascript' } },
      },
      { earlier: undefined },
    );
    expect([first.watch.outage, app.watch.outage]).toMatchObject([
      { cause: 'outage', state: 'unread' },
      { cause: 'scripts', state: 'unread' },
    ]);
    // The first crawl that sees the site is its baseline.
    expect(await first.crawl()).toEqual([]);
  });

  test('being offline is none, and is tried again soon', async () => {
    const site = watched();
    await site.crawl();
    const transport = { resolve: async () => [], send: async () => ({ kind: 'failure', cause: 'offline' }) };
    for (let again = 0; again < 3; again++) await site.crawl({}, { transport });
    expect([site.watch.outage, site.watch.dueAt - site.now, site.watch.history.length]).toEqual([
      undefined,
      RETRY_MS,
      2,
    ]);
  });

  test('displaces no kept crawl, and the history is bounded', async () => {
    const site = watched();
    await site.crawl();
    const { report } = site.last;
    for (let day = 2; day <= 100; day++) site.record(day <= 80 ? report : undefined);
    expect([...keptCrawls(site.watch)]).toEqual([71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 100]);
    expect(site.watch.history).toHaveLength(90);
    expect(site.watch.outage).toMatchObject({ cause: 'failed', state: 'unread' });
  });

  test('longer than the history still leaves the kept crawls', async () => {
    const site = watched();
    await site.crawl();
    for (let day = 2; day <= 200; day++) site.record(undefined);
    expect([...keptCrawls(site.watch)]).toEqual([1, 200]);
  });
});

test('a missed time is made up once, and a clock that was set back does not stall a watch', async () => {
  const { report } = await crawlSite(`${SITE}/`, { transport: siteWith({}) });
  const late = { period: 'weekly', dueAt: 7 * DAY, history: [], alerts: [] };
  expect([isDue(late, 7 * DAY - 1), isDue(late, 50 * DAY), isDue(late, -30 * DAY)]).toEqual([false, true, true]);
  const { watch } = recordCrawl(late, undefined, { id: 1, startedAt: 50 * DAY, report }, 50 * DAY + 1000);
  expect(watch.dueAt).toBe(57 * DAY);
});
