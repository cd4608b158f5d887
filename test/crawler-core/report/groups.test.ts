import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deadLinkCauses } from '../../../crawler-core/audits/computed/dead-link-causes.ts';
import { copyCauses } from '../../../crawler-core/audits/duplicates/causes.ts';
import { appCauses } from '../../../crawler-core/audits/js-only-content/apps.ts';
import { compareReports } from '../../../crawler-core/report/changes.ts';
import { FORMATS } from '../../../crawler-core/report/formats/index.ts';
import { sourceOf } from '../../../crawler-core/report/read.ts';
import { rowCountsOf, rowsOf } from '../../../crawler-core/report/rows.ts';
import { changeRules } from '../../../crawler-core/report/rules.ts';
import { groupFindings } from '../../../crawler-core/workflows/judge/groups.ts';
import { crawlSite, fakeTransport } from '../../support/crawl.ts';
import { ARTICLES, COPIES, framed, TEXTS } from '../../support/pages.ts';
import { links } from '../../support/server.ts';

const SITE = 'https://a.test';
const local = (url) => url.replace(SITE, '');
const pathsOf = (findings) => rowsOf(findings).map((row) => row.map(({ url }) => local(url)));

/** `pages` are by path, or by URL for other hosts. */
function crawl(pages, options = {}) {
  const transport = fakeTransport((url) => pages[local(url)] ?? options.otherwise?.(url));
  return crawlSite(`${SITE}/`, { transport, ...options, otherwise: undefined });
}

/** Groups findings with no crawl. Each is its URL, then its copies. */
function grouped(kind, causes, sets, place = (_url) => undefined) {
  const findings = sets.map((set) => {
    const [url, ...related] = [set].flat().map((path) => new URL(path, SITE).href);
    const places = [place(url) ?? []].flat();
    return { id: url, kind, url, related, evidence: { links: places, linkCount: places.length } };
  });
  groupFindings(findings, [{ kinds: [kind], causes }]);
  return findings;
}
const namesOf = (findings) => [...new Set(findings.map(({ group }) => group))];
const deadLinks = (urls, place) => grouped('broken-link', deadLinkCauses, urls, place);

describe('dead links', () => {
  test.each([
    ['/_next/image?url=%2Fimg%2Fmug.png&w=96&q=75', '/_next/image?url=%2Fimg%2Fmug.png&w=640&q=75', '/img/mug.png'],
    ['/img/mug-300x200.png', '/img/mug-1024x683.png', '/img/mug-scaled.png'],
    ['/img/mug.webp', '/img/mug@2x.png', '/img/mug-640w.avif', '/img/mug-960.png.webp'],
    ['/img/mug.png?w=300', '/img/mug.png?width=600&v=3'],
    ['/img/w_300,c_fill/mug.png', '/img/600x400/mug.png', '/img/thumbs/mug.png'],
    ['/img/mug_hu3f9a12bc_300x0_resize.png', '/img/mug_hu_77aa12bc90.png'],
    ['https://resizer.test/300/https://a.test/img/mug.png', 'https://resizer.test/?src=https://a.test/img/mug.png'],
  ])('%s and its other sizes are one picture', (...urls) => {
    expect(namesOf(deadLinks(urls))).toEqual(['The picture a.test/img/mug.png']);
  });

  test('sizes in hashed folders are one picture if one place names them', () => {
    const urls = ['/static/0a1b/mug.png', '/static/9f8e/mug.png'];
    const place = { page: `${SITE}/`, line: 3, element: 'img', text: 'A mug' };
    expect(rowsOf(deadLinks(urls, () => place))).toHaveLength(1);
    expect(rowsOf(deadLinks(urls, (url) => ({ ...place, text: url })))).toHaveLength(2);
  });

  test.each([
    ['a.test/wiki.php?id=kiln', '/wiki.php?id=kiln', '/wiki.php?id=kiln&do=', '/wiki.php?do=export&id=kiln'],
    ['a.test/list?cat=hats', '/list?cat=hats', '/list?cat=hats&colour=red', '/list?sort=price&cat=hats&page=2'],
    ['a.test/old', '/old', '/old/', '/old/index.html', 'http://www.a.test/old?utm_source=mail'],
    ['a.test/#/old', '/#/old', '/#/old?tab=2'],
  ])('%s is one page under several addresses', (name, ...urls) => {
    expect(namesOf(deadLinks(urls))).toEqual([`The missing page ${name}`]);
  });

  test.each([
    ['/img/photo-1.jpg', '/img/photo-2.jpg', '/img/IMG_4417.jpg', '/img/IMG_4418.jpg'],
    ['/2023/cover.jpg', '/2024/cover.jpg'],
    ['/resize?url=/mug.png&w=96', '/resize?url=/cap.png&w=96'],
    ['/item?id=7', '/item?id=8'],
    ['/index.php?page=about', '/index.php?page=prices'],
    ['/index.php?action=shop', '/index.php?action=news'],
    ['/#/guide', '/#/prices'],
    ['/old/a', '/old/b'],
  ])('%s and %s are rows of their own', (...urls) => {
    expect(namesOf(deadLinks(urls))).toEqual([undefined]);
  });

  test('any text as a URL is grouped or left, and throws nothing', () => {
    const url = fc.oneof(fc.string(), fc.webUrl({ withQueryParameters: true, withFragments: true }));
    const property = fc.property(fc.array(url), fc.string(), (urls, text) => {
      const evidence = { links: [{ page: `${SITE}/a`, line: 1, element: 'a', text }], linkCount: 1 };
      const findings = urls.map((each, id) => ({ id, kind: 'broken-link', url: each, related: [], evidence }));
      groupFindings(findings, [{ kinds: ['broken-link'], causes: deadLinkCauses }]);
      expect(rowsOf(findings).flat()).toHaveLength(urls.length);
    });
    fc.assert(property, { seed: 1 });
  });

  test('a host that is down is one row, and the dead pages of a working host are not', async () => {
    const outside = ['https://down.test/a', 'https://down.test/b', 'https://up.test/a', 'https://up.test/b'];
    const otherwise = (url) => (url.endsWith('robots.txt') || url.startsWith(SITE) ? undefined : { status: 500 });
    const pages = { '/': links(...outside, 'https://up.test/'), 'https://up.test/': 'Fine' };
    const { findings } = await crawl(pages, { otherwise });
    expect(pathsOf(findings)).toEqual([outside.slice(0, 2), [outside[2]], [outside[3]]]);
    expect(findings[0].group).toBe('Links to down.test, where no address works');
  });

  test('a link that a template or a shared source writes on several pages is one row', async () => {
    const guide = (name) => `<a href="install">Install</a> <a href="#main">Skip</a>
      <a href="https://code.test/edit/${name}.md">Edit this page</a> <a href="/${name}-notes">Notes</a>`;
    const { findings } = await crawl({
      '/': links('/v1/start', '/v2/begin'),
      '/v1/start': guide('start'),
      '/v2/begin': guide('begin'),
    });
    expect(pathsOf(findings)).toEqual([
      ['/begin-notes'],
      ['/start-notes'],
      ['/v1/install', '/v2/install'],
      ['https://code.test/edit/begin.md', 'https://code.test/edit/start.md'],
      ['/v1/start#main', '/v2/begin#main'],
    ]);
  });

  test('a view that is missing for every page of one script is one row, and the items of that script are not', () => {
    const from = (text) => (url) => ({ page: url.replace(/&.*/, '').replace(/\d$/, '0'), line: 1, element: 'a', text });
    const views = deadLinks(['/wiki.php?id=kiln&do=backlink', '/wiki.php?id=lathe&do=backlink'], from('Backlinks'));
    expect(namesOf(views)).toEqual(['The link “Backlinks” to ?do=backlink on several pages']);
    expect(namesOf(deadLinks(['/item?id=7', '/item?id=8'], from('Details')))).toEqual([undefined]);
  });

  test('the redirects of one rule are one row, and so is one loop', async () => {
    const to = (location) => ({ status: 301, headers: { location } });
    const chain = (name) => ({
      [`/old/${name}`]: to(`/new/${name}`),
      [`/new/${name}`]: to(`/new/${name}/`),
      [`/new/${name}/`]: name,
    });
    const { findings } = await crawl({
      '/': links('/old/a', '/old/b', '/c', '/ping', '/pong'),
      ...chain('a'),
      ...chain('b'),
      '/c': to('/d'),
      '/d': to('/'),
      '/ping': to('/pong'),
      '/pong': to('/ping'),
    });
    expect(pathsOf(findings)).toEqual([['/ping', '/pong'], ['/c'], ['/old/a', '/old/b']]);
    expect(findings.at(-1).group).toBe(`Redirects from ${SITE}/old/* to ${SITE}/new/* to ${SITE}/new/*/`);
  });
});

describe('copies', () => {
  const copies = (...sets) => grouped('duplicate', copyCauses, sets).map(({ group }) => group && local(group));

  test('notes on neighbouring versions are neither mirrored folders nor forms of one page', () => {
    const sets = [
      ['/log/4.html', '/log/4_1.html'],
      ['/log/4.html', '/log/5.html', '/log/5_1.html', '/log/latest.html'],
      ['/log/6.html', '/log/6_1.html'],
    ];
    expect(copies(...sets)).toEqual([undefined, undefined, undefined]);
  });

  test('mirrored folders are one row, whichever of them a page is copied in', () => {
    const [docs, shop] = ['Folders that mirror /docs/', 'Folders that mirror /shop/'];
    expect(
      copies(
        ['/docs/a', '/docs/next/a', '/fr/docs/a'],
        ['/fr/docs/guide/b', '/docs/guide/b'],
        ['/docs/next', '/docs'],
        ['/shop/mug', '/store/mug'],
        ['/store/cap', '/shop/cap'],
        ['/visit', '/copy'],
        ['/docs/c', '/tmp/c'],
      ),
    ).toEqual([docs, docs, docs, shop, shop, undefined, undefined]);
  });

  test('sorted and filtered lists are one row, and items that share a text are not', () => {
    const [first, ...rest] = copies(
      ['/list', '/list?sort=price'],
      ['/list?cat=hats&colour=red', '/list?cat=hats&colour=blue'],
      ['/item?id=1', '/item?id=2'],
      ['/item?id=3', '/item?id=4'],
    );
    expect(first).toContain('differ only in their query');
    expect(rest).toEqual([first, undefined, undefined]);
  });

  test('a second spelling or a print version of every page is one row', () => {
    expect(copies(['/a', '/a/'], ['/b/index.html', '/b/'], ['/c', '/c/print'], ['/d/print', '/d/'])).toEqual([
      ...Array(2).fill('Pages that answer under several spellings of their address'),
      ...Array(2).fill('Copies whose address ends in /print'),
    ]);
  });
});

test('each app that scripts draw is one row', () => {
  const scripts = {
    '/': ['site.js'],
    '/a': ['site.js', 'a.js'],
    '/b': [],
    '/admin': ['admin.js'],
    '/admin/x': ['admin.js'],
  };
  const byUrl = new Map(Object.entries(scripts).map(([path, names]) => [SITE + path, names]));
  const findings = grouped('js-only-content', (all) => appCauses(all, byUrl), Object.keys(scripts));
  expect(pathsOf(findings)).toEqual([
    ['/', '/a', '/b'],
    ['/admin', '/admin/x'],
  ]);
});

test('nothing is reported from behind a soft 404, but for what other pages lead to', async () => {
  const missing = framed(
    'Page not found',
    `<p>Sorry, this page does not exist.</p>${links('/notes/create', '/dead', '/tool#x', '/shared')}`,
  );
  const pages = {
    ...ARTICLES,
    '/': framed('Welcome', links(...Object.keys(ARTICLES), '/notes/gone', '/shared')),
    '/tool': framed('Tool', `<p>${TEXTS.bees}</p>${links('/deeper')}`),
  };
  const otherwise = (url) => (url.includes('/notes/') ? missing : undefined);
  const options = { otherwise, checks: 'all', render: 'off', disabled: ['bad-title', 'borrowed-text'] };
  const { found, findings, skipped, coverage, report } = await crawl(pages, options);
  expect(found).toEqual(['broken-link /shared', 'soft-404 /notes/gone']);
  expect(findings[0].related).toEqual([`${SITE}/`]);
  expect(skipped['behind-missing-page']).toEqual(['/dead', '/deeper', '/notes/create', '/tool']);
  expect(coverage.complete).toBe(true);
  expect(await exported('sitemap', report)).not.toMatch(/create|tool/);

  // A finding that has only gone behind a soft 404 is not fixed.
  const before = await crawl({ ...pages, '/': pages['/'] + links('/notes/create') }, options);
  const { fixed, notRetested } = compareReports(before.report, report);
  expect([fixed, notRetested.map(({ url }) => local(url))]).toEqual([[], ['/notes/create']]);
});

async function exported(format, report) {
  let text = '';
  for await (const part of FORMATS[format].write(sourceOf(report), {})) text += part;
  return text.replaceAll('&#8203;', '');
}

describe('places', () => {
  test('a place is listed once', async () => {
    const html = '<img src="/a.png" srcset="/a.png 1x" alt="A"><img src="/a.png" alt="A">\n<img src="/a.png" alt="A">';
    const [{ evidence }] = (await crawl({ '/': html })).findings;
    expect(evidence.links.map(({ line }) => line)).toEqual([1, 2]);
    expect(evidence.linkCount).toBe(2);
  });

  test('on a minified page a place is named by its heading or its landmark', async () => {
    const link = '<a href="/gone">Old</a>';
    const html = `<link rel=stylesheet href=/gone><nav><h2>Menu</h2>${link}</nav>${link}<header><h1>Bees &amp; <em>hives</em><a href="#">#</a></h1></header>
<p>${TEXTS.bees}${TEXTS.rent}${TEXTS.slugs}${link}</p><footer>${link}</footer>`;
    const { findings, report } = await crawl({ '/': html.replace('\n', '') });
    const sections = ['<head>', '<nav>', '<body>', 'Bees & hives', '<footer>'];
    expect(findings[0].evidence.links.map(({ section }) => section)).toEqual(sections);
    expect(await exported('junit', report)).toContain(`on ${SITE}/, under “Bees &amp; hives”: “Old”`);
    const unminified = await crawl({ '/': html.replaceAll('><', '>\n<') });
    expect(unminified.findings[0].evidence.links.filter(({ section }) => section)).toEqual([]);
  });
});

describe('a report with a group', () => {
  const sizes = ['/mug-300x200.png', '/mug-600x400.png', '/mug.png'];
  const pages = { '/': `${sizes.map((url) => `<img src="${url}">`).join('\n')}${links('/gone')}` };
  const group = 'The picture a.test/mug.png';

  test('counts it once, and heads it by its plainest address', async () => {
    const { summary, findings } = await crawl(pages);
    expect([summary.findings.error, summary.rows.error]).toEqual([4, 2]);
    expect(pathsOf(findings)).toEqual([['/gone'], ['/mug.png', '/mug-300x200.png', '/mug-600x400.png']]);
    expect(rowCountsOf({ ...summary, rows: undefined }).error).toBe(4);
  });

  test('is one item in Markdown and one test in JUnit, with its members', async () => {
    const { report } = await crawl(pages);
    const [markdown, junit] = [await exported('markdown', report), await exported('junit', report)];
    expect(markdown.replaceAll('`', '').match(/^- .*/gm)).toEqual([
      `- ${group} (3 findings)`,
      `- ${SITE}/gone – The address answers 404.`,
    ]);
    expect(junit).toContain('<testsuite name="Broken links" tests="2" failures="2"');
    expect(junit).toContain(`name="${group}"`);
    for (const url of sizes) for (const text of [markdown, junit]) expect(text).toContain(SITE + url);
  });

  test('is ignored whole or by member, and a rule that matches nothing is named', async () => {
    const stale = { url: '/mended', reason: 'old' };
    const notLookedFor = { kind: 'cloaking', reason: 'meant' };
    const whole = await crawl(pages, { ignore: [{ group, reason: 'soon' }, stale, notLookedFor] });
    expect(whole.found).toEqual(['broken-link /gone']);
    expect(whole.summary.unusedRules).toEqual([stale]);
    expect(await exported('markdown', whole.report)).toContain(
      'matched nothing\n\n- `{"url":"/mended","reason":"old"}`',
    );
    const member = await crawl(pages, { ignore: [{ url: '/mug.png', reason: 'soon' }] });
    expect(pathsOf(member.findings)).toEqual([['/gone'], sizes.slice(0, 2)]);
    expect(member.summary.unusedRules).toBeUndefined();
  });

  test('gets one rule when it is chosen whole, which is split when a member is restored', async () => {
    const { findings } = await crawl(pages);
    const [, ...ids] = findings.map(({ id }) => id);
    const rules = changeRules([], findings, ids, 'soon');
    expect(rules).toEqual([{ group, reason: 'soon' }]);
    expect(changeRules(rules, findings, ids)).toEqual([]);
    expect(changeRules(rules, findings, ids.slice(1))).toEqual([{ id: ids[0], reason: 'soon' }]);
  });
});

test.each(['/notes/bees', '/copy'])('a rule for %s ignores the finding on it and its copy', async (url) => {
  const pages = { ...ARTICLES, '/copy': ARTICLES['/notes/bees'] };
  pages['/'] = framed('Welcome', links(...Object.keys(pages)));
  const { findings, ignored } = await crawl(pages, {
    checks: 'all',
    render: 'off',
    ignore: [{ url, reason: 'meant' }],
  });
  expect(ignored.map(({ kind }) => kind)).toEqual(['duplicate']);
  expect(findings.filter(({ kind }) => COPIES.includes(kind))).toEqual([]);
});

test('links with their scheme twice are one row, which says so', async () => {
  const { findings } = await crawl({ '/': links('http://http://b.test/a', 'http://http://c.test/') });
  expect(namesOf(findings)).toEqual(['Links that have their scheme twice']);
});
