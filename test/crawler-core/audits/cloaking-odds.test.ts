import { expect, test } from 'vitest';
import { candidatesOf, confirmedOf } from '../../../crawler-core/audits/cloaking/candidates.ts';
import { ViewPlanner } from '../../../crawler-core/audits/cloaking/plan.ts';
import { keyOf } from '../../../crawler-core/model/views.ts';
import { Template } from '../../../crawler-core/profile/template.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { COPIES, framed, TEXTS } from '../../support/pages.ts';
import { links } from '../../support/server.ts';

function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

const VARIANTS = Object.values(TEXTS).map((text) => ({
  title: 'Notes',
  language: 'en',
  description: '',
  canonical: null,
  blocks: [[text, 'text']],
  outside: [],
  tags: [],
}));
const template = new Template([]);

/** Runs the real planner and candidates on pages whose views show the variant that `pick` gives. */
function simulate(pages, pick, firstRenders = []) {
  const viewOf = (url, request) => ({
    ...request,
    at: 0,
    hops: [{ url, status: 200 }],
    content: VARIANTS[pick(request)],
  });
  const records = Array.from({ length: pages }, (_, id) => {
    const url = `https://a.test/${id}`;
    const views = firstRenders.map((audience) => viewOf(url, { audience, rendered: true, round: 0 }));
    const visit = { outcome: 'answered', status: 200, depth: 1 };
    return { id, url, visit, target: { chain: [visit], end: visit }, views, served: viewOf(url, { round: -1 }) };
  });
  const state = { counts: { pages }, robotWalls: {} };
  const site = {
    options: {},
    state,
    sections: new Map(),
    retest: new Set(),
    inScope: () => true,
    templateOf: () => template,
  };
  for (;;) {
    const asked = new Map();
    const view = ({ id, had }, request) => {
      if (!request.screenshot && !had.some((each) => keyOf(each) === keyOf(request)))
        asked.set(`${id} ${keyOf(request)}`, [id, request]);
    };
    const planner = new ViewPlanner(site, { view }, true);
    const candidates = records.map((record) => candidatesOf(record, template));
    for (const record of records) planner.consider(record, candidates[record.id]);
    if (asked.size === 0) return { found: candidates.filter((each) => confirmedOf(each)).length, records };
    for (const [id, request] of asked.values()) records[id].views.push(viewOf(records[id].url, request));
  }
}

const RENDERS = ['visitor', 'search', 'phone'];

test.each([
  ['a fair coin on one page', 1, 150, (chance) => Number(chance < 0.5)],
  ['a fair coin', 20, 8, (chance) => Number(chance < 0.5)],
  ['a biased coin', 20, 8, (chance) => Number(chance < 0.85)],
  ['three variants', 20, 8, (chance) => Math.floor(3 * chance)],
  ['a script’s fair coin', 10, 5, (chance, { rendered }) => Number(rendered === true && chance < 0.5), RENDERS],
  ['a script’s biased coin', 10, 3, (chance, { rendered }) => Number(rendered === true && chance < 0.8), RENDERS],
])('%s passes for cloaking on under one site in a hundred', (_name, pages, sites, variantOf, renders = []) => {
  const random = seeded(7);
  const crawls = Array.from({ length: sites }, () =>
    simulate(pages, (request) => variantOf(random(), request), renders),
  );
  expect(crawls.filter(({ found }) => found > 0).length).toBeLessThan(sites / 100);
});

test('where nothing varies, four views on each side prove cloaking, on however many pages', () => {
  const { found, records } = simulate(60, ({ audience }) => Number(audience === 'googlebot'));
  expect(found).toBe(60);
  expect(Math.max(...records.flatMap(({ views }) => views.map(({ round }) => round + 1)))).toBe(4);
});

test('a crawl finds the one page that cloaks among forty that toss a coin', async () => {
  const random = seeded(3);
  const paths = Array.from({ length: 40 }, (_, n) => `/notes/${n}`);
  const transport = fakeTransport((url, { headers }) => {
    const { pathname } = new URL(url);
    if (pathname === '/') return framed('Welcome', links(...paths));
    if (!paths.includes(pathname)) return undefined;
    const isOther = pathname === '/notes/7' ? /Googlebot/.test(headers['user-agent']) : random() < 0.5;
    const words = (isOther ? TEXTS.bees : TEXTS.rent).split(' ').map((word) => word + pathname.slice(7));
    return framed('Notes', `<p>${words.join(' ')}</p>`);
  });
  const { found } = await crawlSite('https://a.test/', { transport, checks: 'all', disabled: COPIES });
  expect(found.filter((each) => each.startsWith('cloaking'))).toEqual(['cloaking /notes/7']);
});
