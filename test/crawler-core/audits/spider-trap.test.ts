import { describe, expect, test } from 'vitest';
import { hashText } from '../../../crawler-core/util/hash.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { framed } from '../../support/pages.ts';
import { prose, word } from '../../support/prose.ts';
import { links } from '../../support/server.ts';

const HOME = 'http://plots.test/';
const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);
const link = (href, text) => `<a href="${href}">${text}</a> `;
const token = (seed) => `a1${hashText(`${seed}`).toString(16)}${hashText(`${seed}!`).toString(16)}`;
const trapsOf = ({ findings }) => findings.filter(({ kind }) => kind === 'spider-trap');
const signsOf = (report) => trapsOf(report).map(({ evidence }) => evidence.sign);

/** `site(url, request)` gives a page's title and body. Every page has a footer that is never the same. */
function crawl(entry, site, options = {}) {
  let served = 0;
  const transport = fakeTransport((address) => {
    const url = new URL(address);
    if (/robots\.txt|sitemap\.xml/.test(url.pathname)) return undefined;
    const page = address === HOME ? ['Home', links(...[entry].flat())] : site(url, ++served);
    const footer = `<p>Made in ${served} ms by worker ${token(served)}.</p>${link('/login', 'Log in')}`;
    if (url.pathname === '/login') return framed('Log in', '');
    return Array.isArray(page) ? framed(page[0], page[1] + footer) : page;
  });
  return crawlSite(HOME, { transport, render: 'off', checks: 'all', maxPages: 2500, ...options });
}

const article = ({ pathname }) => [word(pathname), `<p>${prose(pathname)}</p>`];

function calendar({ pathname }, { first = -1e9, last = 1e9, events = [] } = {}) {
  const [, year, month] = /^\/diary\/(\d+)\/(\d+)$/.exec(pathname) ?? [];
  if (!year) return pathname.startsWith('/event/') ? article({ pathname }) : undefined;
  const at = 12 * Number(year) + Number(month) - 1;
  if (at < first || at > last) return undefined;
  const to = (index) =>
    index < first || index > last ? '' : link(`/diary/${Math.floor(index / 12)}/${(index % 12) + 1}`, '→');
  const name = new Date(2000, at % 12).toLocaleString('en', { month: 'long' });
  const event = events.includes(at) ? link(`/event/${word(at)}`, word(at)) : `<p>No work party in ${name} ${year}.</p>`;
  return [`${name} ${year}`, event + to(at - 1) + to(at + 1)];
}

/** Items that differ in nothing but numbers, ten to a page. */
function listing(url, pages, beyond) {
  if (url.pathname.startsWith('/part/')) return [`Part ${url.pathname.slice(6)}`, '<p>A brass fitting.</p>'];
  if (url.pathname !== '/parts') return undefined;
  const asked = Number(url.searchParams.get('page') ?? 1);
  if (asked > pages && !beyond) return undefined;
  const page = beyond === 'clamps' ? Math.min(asked, pages) : asked;
  const items = page > pages ? [] : range(2, 1000 + 2 * page).map((id) => link(`/part/${id}`, `Part ${id}`));
  const next = page < pages || beyond === 'goes on' ? link(`?page=${page + 1}`, 'Next') : '';
  return [
    `Parts, page ${page}`,
    `<p>From ${2 * page} on</p>${items.join('')}${link(`?page=${Math.max(1, page - 1)}`, 'Back')}${next}`,
  ];
}

const FILTERS = ['soil=clay', 'soil=sand', 'soil=loam', 'sun=full', 'sun=shade', 'sow=spring', 'sow=autumn', 'by=name'];

function seeds(url) {
  if (url.pathname.startsWith('/seed/')) return article(url);
  if (url.pathname !== '/seeds') return undefined;
  const page = Number(url.searchParams.get('page') ?? 1);
  if (page > 30) return undefined;
  const chosen = url.search
    .slice(1)
    .split('&')
    .filter((pair) => FILTERS.includes(pair));
  const narrow = FILTERS.filter((each) => !chosen.includes(each)).map((each) =>
    link(`?${[...chosen, each].join('&')}`, each),
  );
  const shown = chosen.length > 0 ? [hashText(chosen.toSorted().join()) % 8] : [2 * page, 2 * page + 1];
  const next = chosen.length === 0 && page < 30 ? link(`?page=${page + 1}`, 'Next') : '';
  return [`Seeds: ${chosen}`, narrow.join('') + shown.map((id) => link(`/seed/${word(id)}`, word(id))).join('') + next];
}

/** Thirty topics in a row, each of which makes a new session id. */
const forum = (address) => (url, served) => {
  const topic = Number(/topic-(\d+)/.exec(url.href)?.[1] ?? 0);
  if (topic > 29 || !url.pathname.startsWith('/forum')) return undefined;
  const near = [0, 1, topic, Math.min(29, topic + 1)].map((each) =>
    link(address(`topic-${each}`, token(served)), word(each)),
  );
  return [word(topic), `<p>${prose(topic)}</p>${near.join('')}`];
};

const maze = (address) => (url) => [
  word(url.href),
  `<p>${prose(url.href)}</p>${range(3)
    .map((index) => link(address(word(url.href + index), url), word(index + url.href)))
    .join('')}`,
];

describe.each(['all', 'links'])('with %s checks, the crawl ends by itself', (checks) => {
  const ends = async (entry, site, sign, most) => {
    const report = await crawl(entry, site, { checks });
    expect(signsOf(report)).toEqual([sign]);
    expect(report.summary.ending.kind).toBe('finished');
    expect(report.summary.pages).toBeLessThan(most);
    expect(report.skipped['spider-trap'].length).toBeGreaterThan(0);
    return report;
  };

  test('in a calendar, and finds events after years without one', async () => {
    const events = [2024 * 12 + 3, 2027 * 12, 2021 * 12];
    const report = await ends('/diary/2024/3', (url) => calendar(url, { events }), 'calendar', 300);
    expect(report.urls).toEqual(expect.arrayContaining(events.map((at) => `/event/${word(at)}`)));
  });

  test('in a calendar of days, weeks and months', async () => {
    const STEPS = { day: 1, week: 7, month: 31 };
    const site = ({ searchParams }) => {
      const [view, at] = [searchParams.get('view'), Date.parse(searchParams.get('date'))];
      if (!view || Number.isNaN(at)) return undefined;
      const to = (each, days) =>
        link(`?view=${each}&date=${new Date(at + days * 864e5).toISOString().slice(0, 10)}`, each);
      const date = new Date(at).toLocaleString('en', { dateStyle: 'full' });
      const views = Object.keys(STEPS).map((each) => to(each, 0));
      return [
        date,
        `<p>The hut is not booked on ${date}.</p>${views.join('')}${to(view, STEPS[view])}${to(view, -STEPS[view])}`,
      ];
    };
    await ends('/hut?view=month&date=2024-05-01', site, 'calendar', 700);
  });

  test('in a calendar whose days lead only back to their month, beside changing suggestions', async () => {
    const stories = range(40).map((id) => `/story/${word(id)}`);
    const site = (url, served) => {
      const suggestion = stories[hashText(`${served}`) % stories.length];
      const aside = `<aside>${link(suggestion, suggestion.slice(7))}</aside>`;
      if (stories.includes(url.pathname)) return article(url);
      const [, month] = /^\/day(\/\d+\/\d+)\/\d+$/.exec(url.pathname) ?? [];
      if (month) return ['A day', `<p>The hut is free.</p>${link(`/diary${month}`, 'Month')}${aside}`];
      const page = calendar(url);
      const days = range(28, 1).map((day) => link(`${url.pathname.replace('diary', 'day')}/${day}`, day));
      return page && [page[0], page[1] + days.join('') + aside];
    };
    const report = await ends(['/diary/2024/3', ...stories], site, 'calendar', 1000);
    expect(trapsOf(report)[0].evidence.template).toBe('plots.test/diary/*/*');
  });

  test('in paging that goes on, after the last real page', async () => {
    const report = await ends('/parts', (url) => listing(url, 70, 'goes on'), 'paging', 300);
    expect(report.urls.filter((url) => url.startsWith('/part/1'))).toHaveLength(140);
  });

  test('in filters, and pages through the plain listing', async () => {
    const report = await ends('/seeds', seeds, 'facets', 500);
    expect(report.urls).toEqual(expect.arrayContaining(range(60, 2).map((id) => `/seed/${word(id)}`)));
  });

  test('in filters that are folders', async () => {
    const names = 'red green tall short early late hardy tender'.split(' ');
    const site = ({ pathname }) => {
      const chosen = pathname.split('/').slice(2, -1);
      if (!pathname.startsWith('/beans/') || chosen.some((name) => !names.includes(name))) return undefined;
      return [`Beans: ${chosen}`, links(...names.filter((name) => !chosen.includes(name)).map((name) => `${name}/`))];
    };
    await ends('/beans/', site, 'facets', 400);
  });

  test.each([
    ['query', (page, id) => `/forum/${page}?visit=${id}`],
    ['path', (page, id) => `/forum/${id}/${page}`],
    ['path parameter', (page, id) => `/forum/${page};jsessionid=${id.toUpperCase()}`],
  ])('with a session id in the %s, and reads every page behind it', async (_, address) => {
    const report = await ends('/forum/', forum(address), 'session-id', 250);
    expect(new Set(report.urls.flatMap((url) => /topic-\d+/.exec(url) ?? [])).size).toBe(30);
  });

  test('in a path that repeats, though each page names its own', async () => {
    const site = ({ pathname }) => [
      'Rules',
      `<p>You are at ${pathname}</p><p>${prose(1)}</p>${links('old/', 'print/')}`,
    ];
    await ends('/rules/', site, 'repeating-path', 200);
  });

  test('in ever new subdomains', async () => {
    const site = ({ host }) => [
      'Welcome',
      `<p>${prose(1)}</p>${[1, 2].map((each) => link(`http://${word(host + each)}.plots.test/`, 'On'))}`,
    ];
    await ends('http://first.plots.test/', site, 'subdomains', 400);
  });
});

test.each([
  ['one folder', '/wood/start', (name) => `/wood/${name}`],
  ['ever deeper folders', '/wood/', (name) => `${name}/`],
  ['ever new top folders', '/wood/start', (name) => `/${name}/${word(name)}`],
  ['numbers', '/wood/1', (name) => `/wood/${hashText(name) % 1e7}`],
  ['a parameter', '/wood?path=start', (name) => `?path=${name}`],
])('a maze of generated text in %s is stopped', async (_, entry, address) => {
  const report = await crawl(entry, maze(address));
  expect(signsOf(report)).toEqual(['maze']);
  expect(report.summary.pages).toBeLessThan(700);
  expect(trapsOf(report)[0].evidence.probe).toMatch(HOME);
});

test('endless paging with a changing motto is no maze, and its real pages are all read', async () => {
  const site = ({ searchParams }, served) => {
    const page = Number(searchParams.get('page'));
    const letter = page <= 90 ? `<p>${prose(page, 80)}</p>` : '';
    return ['Letters', `${letter}<p>${prose(`motto ${served % 30}`, 12)}</p>${link(`?page=${page + 1}`, 'Next')}`];
  };
  const report = await crawl('/letters?page=1', site);
  expect(signsOf(report)).toEqual(['paging']);
  expect(report.urls).toContain('/letters?page=90');
});

test('with link checks alone, a maze whose text never repeats runs to the page limit', async () => {
  const report = await crawl(
    '/wood/start',
    maze((name) => `/wood/${name}`),
    { checks: 'links', maxPages: 400 },
  );
  expect([signsOf(report), report.summary.ending.kind]).toEqual([[], 'page-limit']);
});

describe('what has an end is crawled to it', () => {
  const whole = async (entry, site, pages) => {
    const report = await crawl(entry, site);
    expect(report.skipped['spider-trap']).toBeUndefined();
    expect(signsOf(report)).toEqual([]);
    // The home and login pages are the other two.
    expect(report.summary.pages).toBe(pages + 2);
  };

  test.each([undefined, 'clamps', 'is empty'])('a bare catalogue that past its end %s', (beyond) =>
    whole('/parts?page=1', (url) => listing(url, 80, beyond), 240),
  );

  test('an archive of twenty empty years', () =>
    whole('/diary/2023/12', (url) => calendar(url, { first: 2004 * 12, last: 2024 * 12 - 1 }), 240));

  test.each([undefined, 'soft'])('a chain of pages that differ in a number, with %s errors', (soft) => {
    const site = ({ pathname }) => {
      const number = Number(pathname.slice('/photo/'.length));
      if (!(number <= 200)) return soft && ['Sorry', '<p>That is gone.</p>'];
      return [`Photo ${number}`, links(`/photo/${Math.max(1, number - 1)}`, `/photo/${Math.min(200, number + 1)}`)];
    };
    return whole('/photo/1', site, 200);
  });

  test('a tree of real pages, on a site that suggests some for any address', () => {
    const names = range(364).map((index) => `/plants/${word(index)}${word(-index)}`);
    const teaser = (index) => link(names[index], word(index));
    const site = (url) => {
      const index = names.indexOf(url.pathname);
      if (index < 0) {
        const pick = 300 + (hashText(url.href) % 60);
        return ['Not here', `<p>${prose(pick)}</p>${teaser(pick)}`];
      }
      return [
        word(index),
        `<p>${prose(index)}</p>${
          index < 121
            ? range(3, 3 * index + 1)
                .map(teaser)
                .join('')
            : ''
        }`,
      ];
    };
    return whole(names[0], site, 364);
  });

  test('a second copy of a manual', () => {
    const names = range(150).map((index) => word(index) + word(-index));
    const site = ({ pathname }) => {
      const index = names.indexOf(pathname.split('/')[3]);
      if (index < 0) return undefined;
      return [
        word(index),
        `<p>${prose(index)}</p>${index < 149 ? link(names[index + 1], 'Next') : link(`../new/${names[0]}`, 'New')}`,
      ];
    };
    return whole(`/manual/old/${names[0]}`, site, 300);
  });

  test('members whose ids look like session ids', () => {
    const ids = range(60).map(token);
    const site = ({ pathname }) => {
      const [, , id, tab] = pathname.split('/');
      const index = ids.indexOf(id);
      if (index < 0) return undefined;
      const tabs = links('about', 'badges', `../${ids[(index + 1) % 60]}/about`).replace(/>[^<]+</g, '>More<');
      return tab === 'about' ? [`Member ${index}`, tabs] : ['Badges', `<p>None yet.</p>${tabs}`];
    };
    return whole(`/member/${ids[0]}/about`, site, 120);
  });

  test.each([
    ['several parameters', (index) => `/lot?id=${index}&lang=en&unit=metric`],
    ['a random id', (index) => `/lot?id=${token(index)}`],
  ])('a chain of bare pages with %s', (_, address) => {
    const addresses = range(150).map(address);
    const site = ({ pathname, search }) => {
      const index = addresses.indexOf(pathname + search);
      return index < 0 ? undefined : [`Lot ${index}`, link(addresses[Math.min(149, index + 1)], 'Next')];
    };
    return whole(addresses[0], site, 150);
  });

  test('many real subdomains', () => {
    const hosts = range(120).map((index) => `${word(index)}${word(-index)}.plots.test`);
    const site = ({ host, pathname }) => {
      if (!hosts.includes(host) || pathname !== '/') return undefined;
      const next = hosts[hosts.indexOf(host) + 1] ?? hosts[0];
      return { html: `<p>${prose(host)}</p>${link(`http://${next}/`, 'Next')}${link(`${HOME}login`, 'Log in')}` };
    };
    return whole(`http://${hosts[0]}/`, site, 120);
  });
});

test('a trap has one id wherever the crawl enters it, and its pages get no other finding and no view', async () => {
  const [first, second] = await Promise.all(['/diary/2024/3', '/diary/1999/8'].map((entry) => crawl(entry, calendar)));
  expect(first.found).toHaveLength(1);
  expect(trapsOf(first)[0].url).not.toBe(trapsOf(second)[0].url);
  expect(trapsOf(first)[0].id).toBe(trapsOf(second)[0].id);
  const viewed = first.sent.filter(({ url, headers }) => url.includes('/diary/') && /bot/i.test(headers['user-agent']));
  expect(viewed.filter(({ url }) => !url.includes('/diary/2024/3'))).toEqual([]);
  expect(first.sent.length).toBeLessThan(2 * first.summary.pages);
});

test('a URL that was left is requested once a real page links to it', async () => {
  const site = (url) => {
    const step = Number(/^\/story\/(\d+)$/.exec(url.pathname)?.[1]);
    if (!(step <= 150)) return calendar(url);
    const months = range(24).map((index) => `/diary/${2028 + Math.floor(index / 12)}/${(index % 12) + 1}`);
    return [word(step), `<p>${prose(step)}</p>${step < 150 ? link(`${step + 1}`, 'On') : links(...months)}`];
  };
  const report = await crawl(['/diary/2024/3', '/story/1'], site, { concurrency: 1 });
  expect(signsOf(report)).toEqual(['calendar']);
  expect(report.urls.filter((url) => /^\/diary\/202[89]\//.test(url))).toHaveLength(24);
});

test.each([
  ['calendar', '/diary/2024/3', calendar],
  ['session-id', '/forum/', forum((page, id) => `/forum/${page}?visit=${id}`)],
  ['maze', '/wood/start', maze((name) => `/wood/${name}`)],
])('a crawl that is resumed again and again still ends in a %s', async (sign, entry, site) => {
  let report = await crawl(entry, site, { maxPages: 25 });
  for (let maxPages = 50; maxPages <= 300 && report.summary.ending.kind !== 'finished'; maxPages += 25) {
    report = await report.resume({ maxPages });
  }
  expect([signsOf(report), report.summary.ending.kind]).toEqual([[sign], 'finished']);
});

test('a maze that begins after hundreds of honest pages of its family is stopped', async () => {
  const stories = range(300).map((index) => `/wood/${word(index)}-${word(-index)}`);
  const endless = maze((name) => `/wood/deep-${name}`);
  const site = (url) => {
    if (url.pathname.startsWith('/wood/deep-')) return endless(url);
    const [title, text] = article(url);
    const onward = url.pathname === stories.at(-1) ? link('/wood/deep-start', 'On') : '';
    return url.pathname.startsWith('/wood/') ? [title, text + links(`${url.pathname}.png`) + onward] : undefined;
  };
  const report = await crawl(stories, (url) => (url.pathname.endsWith('.png') ? { status: 204 } : site(url)));
  expect(signsOf(report)).toEqual(['maze']);
  expect(report.summary.pages).toBeLessThan(1100);
});
