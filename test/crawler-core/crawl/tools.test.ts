import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { prose, word } from '../../support/prose.ts';
import { links } from '../../support/server.ts';

const NOINDEX = '<meta name="robots" content="noindex">';
const CLOSED = '<meta name="robots" content="noindex,nofollow">';
const NAMES = Array.from({ length: 40 }, (_, index) => word(index));
const canonical = (href) => `<link rel="canonical" href="${href}">`;
const nofollow = (...hrefs) => hrefs.map((href) => `<a rel="nofollow" href="${href}">Go</a>`).join('');
const text = (seed) => `<title>${seed}</title><p>${prose(seed)}</p>`;

/** `serve` gets a URL's path and its parameters. */
function crawl(serve, options = {}) {
  const transport = fakeTransport(async (url) => {
    // An instant answer would let requests run far ahead of what the crawl has learned.
    await setTimeout(1);
    const { pathname, searchParams } = new URL(url);
    return /^\/(robots\.txt|sitemap\.xml)$/.test(pathname)
      ? undefined
      : serve(pathname, Object.fromEntries(searchParams));
  });
  return crawlSite('https://a.test/', { transport, ...options });
}

function wiki(path, { title, action, old, ...toggles }) {
  const menu = (name) => links('/', '/w.php?title=Tool:Changes', `/w.php?title=Tool:Login&back=${name}`);
  if (path === '/') return text('home') + links(...NAMES.map((name) => `/wiki/${name}`)) + menu('Home');
  if (path.startsWith('/wiki/')) {
    const name = path.slice('/wiki/'.length);
    if (name.startsWith('Tool:Links/'))
      return `${CLOSED}<p>These pages link here.</p>${links('/', `/wiki/${NAMES[0]}`)}`;
    if (name === 'lonely') return text(name) + links('/gone');
    const tools = [`/w.php?title=${name}&action=edit`, `/w.php?title=${name}&old=500`, `/wiki/Tool:Links/${name}`];
    return (
      text(name) +
      links(...tools, ...(name === NAMES.at(-1) ? ['/w.php?title=unwritten&action=edit'] : [])) +
      menu(name)
    );
  }
  if (path === '/gone' || title === 'unwritten') return undefined;
  if (title === 'Tool:Changes') {
    const set = Object.keys(toggles);
    const more = [...'abcdefghijkl'].map((key) =>
      [...new Set([...set, key])]
        .sort()
        .map((each) => `&${each}=on`)
        .join(''),
    );
    return CLOSED + links('/wiki/lonely', ...more.map((query) => `/w.php?title=Tool:Changes${query}`));
  }
  if (old) return CLOSED + text(`${title} ${old}`) + links(`/wiki/${title}`, `/w.php?title=${title}&old=${old - 1}`);
  return `${CLOSED}<form><textarea>${prose(title)}</textarea></form>${menu(title)}`;
}

test.each(['links', 'all'])(
  'with --checks %s, a wiki’s tools are sampled and its articles are read',
  async (checks) => {
    const { urls, found, skipped, coverage } = await crawl(wiki, { checks });
    expect(urls).toEqual(expect.arrayContaining([...NAMES, 'lonely'].map((name) => `/wiki/${name}`)));
    expect(found.filter((each) => each.startsWith('broken-link'))).toEqual([
      'broken-link /gone',
      'broken-link /w.php?title=unwritten&action=edit',
    ]);
    for (const tool of ['action=edit', '&old=', 'Tool:Login', 'Tool:Links', 'Tool:Changes'])
      expect(urls.filter((url) => url.includes(tool)).length, tool).toBeLessThan(NAMES.length / 2);
    expect(skipped['site-tool']).not.toEqual([]);
    expect(coverage.complete).toBe(true);
  },
);

test('a recrawl keeps to the same sample', async () => {
  const first = await crawl(wiki);
  expect((await first.recrawl()).urls).toEqual(first.urls);
});

test('a forum’s reply links that lead to a login are sampled', async () => {
  const { urls } = await crawl((path) => {
    const topic = NAMES.indexOf(path.slice(1));
    if (path === '/') return text('home') + links(...NAMES.map((name) => `/${name}`));
    if (path === '/reply') return { status: 302, headers: { location: '/login' } };
    return path === '/login' ? '<input type="password">' : text(path) + nofollow(`/reply?post=${100 + topic}`);
  });
  expect(urls.filter((url) => url.startsWith('/reply')).length).toBeLessThan(NAMES.length / 2);
});

test('a forum’s links to single posts are sampled, and each topic is read to its last page', async () => {
  const { urls, found } = await crawl((path, { t, p, from }) => {
    if (path === '/') return text('home') + links(...NAMES.map((_, index) => `/topic.php?t=${100 + index}`));
    if (path !== '/topic.php') return undefined;
    const topic = t ?? p.slice(0, 3);
    const rest = from ? links(...(topic === '139' ? ['/gone'] : [])) : `<a href="?t=${topic}&from=20">2</a>`;
    return canonical(`?t=${topic}`) + text(`topic ${topic} ${from}`) + links(`?p=${topic}77`) + rest;
  });
  expect(urls.filter((url) => url.includes('from='))).toHaveLength(NAMES.length);
  expect(urls.filter((url) => url.includes('?p=')).length).toBeLessThan(NAMES.length / 2);
  expect(found).toEqual(['broken-link /gone']);
});

test('a shop’s sort orders are sampled', async () => {
  const { urls } = await crawl((path) => {
    const [, shelf, item] = path.split('/');
    if (!shelf) return text('home') + links(...NAMES.map((name) => `/${name}`));
    return item
      ? text(path)
      : canonical(path) + text(path) + links(`${path}/item`, `${path}?sort=price`, `${path}?sort=name`);
  });
  expect(urls.filter((url) => url.endsWith('/item'))).toHaveLength(NAMES.length);
  expect(urls.filter((url) => url.includes('sort')).length).toBeLessThan(NAMES.length / 2);
});

test.each([
  ['nofollow links', ''],
  ['a staging site', CLOSED],
])('short entries behind %s are all read', async (_name, head) => {
  const { urls } = await crawl((path, { id }) => {
    if (path === '/') return head + text('home') + links(...NAMES.map((name) => `/${name}`));
    return (
      head +
      (id
        ? `<h1>${word(`entry ${id}`)}</h1>`
        : text(path) + nofollow(`/entry?id=${100 + NAMES.indexOf(path.slice(1))}`))
    );
  });
  expect(urls.filter((url) => url.startsWith('/entry'))).toHaveLength(NAMES.length);
});

const PAGERS = [
  (number) => `/blog?page=${number}`,
  (number) => `/blog?seite=${number}`,
  (number) => `/blog/page/${number}`,
  (number) => `/blog?start=${number}`,
];

test.each(PAGERS.flatMap((pager) => [NOINDEX, CLOSED, canonical('/blog')].map((head) => [pager(2), head, pager])))(
  'pages such as %s with %s are all read',
  async (_example, head, pager) => {
    const { found } = await crawl((path, query) => {
      if (path === '/') return text('home') + links('/blog');
      if (!path.startsWith('/blog')) return undefined;
      const number = Number(Object.values(query)[0] ?? path.split('/')[3] ?? 1);
      return `${number > 1 ? head : ''}${text(`posts ${number}`)}${links('/blog')}${number < 30 ? nofollow(pager(number + 1)) : links('/gone')}`;
    });
    expect(found).toEqual(['broken-link /gone']);
  },
);

test.each(
  [(index) => `/tag/${NAMES[index]}`, (index) => `/tags?name=${NAMES[index]}`, (index) => `/tags?id=${index}`].map(
    (tag) => [tag(1), tag],
  ),
)('an article that only the last tag such as %s lists is read', async (_example, tag) => {
  const { urls } = await crawl((path, query) => {
    if (path === '/') return text('home') + links(...NAMES.map((_, index) => `/post/${index}-notes`));
    const post = Number.parseInt(path.split('/post/')[1], 10);
    if (path.startsWith('/post/')) return text(path) + (post < NAMES.length ? nofollow(tag(post)) : '');
    const index = Number(query.id ?? NAMES.indexOf(query.name ?? path.split('/')[2]));
    return CLOSED + links(`/post/${index}-notes`, ...(index === NAMES.length - 1 ? ['/post/99-notes'] : []));
  });
  expect(urls).toContain('/post/99-notes');
});

test.each([
  ['a staging site', CLOSED, CLOSED, (name) => `/item/${name}?tab=reviews`],
  [
    'a site whose canonicals all name the home page',
    canonical('/'),
    canonical('/'),
    (name) => `/item/${name}?tab=reviews`,
  ],
  ['a section that is kept out of search', '', CLOSED, (name) => `/archive?story=x${name}`],
  ['a site whose next version is kept out of search', '', CLOSED, (name) => `/next/item/${name}`],
  ['a site whose comments are noindex', '', NOINDEX, (name) => `/comments?on=${name}`],
])('every page of %s is read', async (_name, ownHead, head, further) => {
  const { urls, skipped } = await crawl((path, query) => {
    if (path === '/') return ownHead + text('home') + links('/archive', ...NAMES.map((name) => `/item/${name}`));
    const values = Object.values(query);
    if (path === '/archive' && values.length === 0)
      return head + text(path) + links(...NAMES.map(further).filter((url) => url.startsWith(path)));
    if (path.startsWith('/item/') && values.length === 0)
      return ownHead + text(path) + links(...[further(path.slice(6))].filter((url) => !url.startsWith('/archive')));
    return head + text(path + values) + links('/');
  });
  expect(urls).toEqual(expect.arrayContaining(NAMES.map(further)));
  expect(skipped['site-tool']).toBeUndefined();
});
