import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, linksift } from '../support/cli.ts';
import { links, serve } from '../support/server.ts';

const short = (url) => decodeURI(url.replace('http://site.localhost', ''));

async function audit(line, cwd) {
  const run = await linksift([...line.split(' '), '--render', 'off', '--json', 'out.json'], { cwd });
  const report = run.json('out.json');
  const faults = report.findings.filter(({ severity }) => severity !== 'notice');
  return { ...run, report, faults: faults.map(({ url }) => short(url)).sort() };
}

const PROSE = `<p>${'The seed library lends beans, chard and garlic to anyone in the valley who will bring some back. '.repeat(4)}</p>`;

test('every page of a built folder is read once, and its error page is no soft 404', async () => {
  const cwd = folderWith({
    'dist/index.html': links('/about', '/About', '/logout.html', '/private/'),
    'dist/about.html': `<title>About</title>${PROSE}`,
    'dist/logout.html': links('/gone-1'),
    'dist/private/index.html': links('/gone-2'),
    'dist/robots.txt': 'User-agent: *\nDisallow: /private/\nCrawl-delay: 600',
    'dist/404.html': `<title>Page not found</title><h1>Page not found</h1>${links('/gone-3')}`,
    'dist/landing.html': links('/offer'),
    'dist/offer.html': `<title>Offer</title>${PROSE.replaceAll('beans, chard and garlic to anyone', 'spades for a week')}`,
    '.gitignore': 'dist',
  });
  const { faults, report } = await audit('crawl dist --disable near-duplicate', cwd);
  expect(faults).toEqual(['/About', '/gone-1', '/gone-2', '/gone-3']);
  expect(report.summary.pages).toBe(7);
});

test('a canonical or a sitemap entry without its folder’s slash is no fault', async () => {
  const cwd = folderWith({
    'dist/index.html': links('/beans'),
    'dist/beans/index.html': `<link rel="canonical" href="/beans">${PROSE}`,
    'dist/sitemap.xml': '<urlset><url><loc>http://site.localhost/beans</loc></url></urlset>',
  });
  expect((await audit('crawl dist', cwd)).faults).toEqual([]);
});

test('a page is decoded by its own encoding, and else as UTF-8', async () => {
  const cwd = folderWith({
    'dist/index.html': Buffer.from(`<meta charset="iso-8859-1">${links('café.html')}`, 'latin1'),
    'dist/café.html': links('thé.html'),
  });
  expect((await audit('crawl dist', cwd)).faults).toEqual(['/thé.html']);
});

test('_redirects is obeyed, and a file wins over a rule that is not forced', async () => {
  const rules = [
    '/a /gone',
    '/b /a 301!',
    '/app/* /a.html 200',
    '/old /gone',
    '/api/* /.netlify/functions/:splat 200',
    '/x',
  ];
  const cwd = folderWith({
    'dist/_redirects': rules.join('\n'),
    'dist/index.html': links('/a', '/b', '/app/settings', '/old', '/api/user'),
    'dist/a.html': 'A',
    'dist/b.html': 'B',
  });
  const { faults, report, stderr } = await audit('crawl dist --checks links', cwd);
  expect(faults).toEqual(['/old']);
  expect(short(report.pages.find(({ url }) => url.endsWith('/b')).finalUrl)).toBe('/a');
  expect(report.coverage.skipped.find(({ reason }) => reason === 'beyond-folder').count).toBe(1);
  expect(stderr).toContain('dist/_redirects:6: Skipped');
});

test('an app’s shell answers for its routes, and not for its missing files', async () => {
  const cwd = folderWith({ 'dist/index.html': '<div id="app"></div><script src="/app.js"></script>' });
  const { report } = await audit('crawl dist http://site.localhost/users/j.doe --checks links', cwd);
  expect(report.pages.map(({ url, status }) => `${status} ${short(url)}`)).toEqual([
    '200 /',
    '404 /app.js',
    '200 /users/j.doe',
  ]);
});

test('a repository’s Markdown is read, but for dependencies and what Git ignores', async () => {
  const cwd = folderWith({
    'README.md': '[Code](src) [Guide](docs#Set-up) [Delete](docs/delete.md) [Built](out/a.md) [Issues](../../issues)',
    'src/index.js': '',
    'docs/README.md': '# Set up\n\n[Top](#nowhere)',
    'docs/.gitignore': '*.draft.md\n!kept.draft.md',
    'docs/a.draft.md': '[a](gone-ignored.md)',
    'docs/kept.draft.md': '[a](gone.md)',
    '.gitignore': 'out/\r\n',
    'out/a.md': '[a](gone-ignored.md)',
    'node_modules/a/README.md': '[a](gone-ignored.md)',
  });
  expect((await audit('crawl .', cwd)).faults).toEqual(['/docs/README.md#nowhere', '/docs/delete.md', '/docs/gone.md']);
});

test('the command’s own reports are not read, and nothing is said of scripts or cloaking', async () => {
  const cwd = folderWith({ 'README.md': '# Seeds', 'summary.md': '[old](gone.md)' });
  const { faults, report } = await audit('crawl . --markdown summary.md', cwd);
  expect([faults, report.coverage]).toEqual([[], { complete: true, skipped: [] }]);
});

test('an outside link in Markdown is tested for a soft 404', async () => {
  const other = await serve({ '*': '<title>Page not found</title><h1>Sorry, this page does not exist</h1>' });
  const url = `http://other.test:${other.port}/guides/sowing`;
  const { report } = await audit('check a.md --resolve other.test:127.0.0.1', folderWith({ 'a.md': `See ${url}.` }));
  expect(report.findings).toMatchObject([{ kind: 'soft-404', url }]);
});

test('a recrawl reads the files that were added, and forgets those that were deleted', async () => {
  const cwd = folderWith({ 'docs/a.md': '[a](gone-a.md)', 'docs/b.md': '[b](gone-b.md)' });
  expect((await audit('crawl docs --db site.db', cwd)).faults).toEqual(['/gone-a.md', '/gone-b.md']);
  rmSync(join(cwd, 'docs/a.md'));
  writeFileSync(join(cwd, 'docs/c.md'), '[c](gone-c.md)');
  expect((await audit('crawl docs --db site.db --recrawl', cwd)).faults).toEqual(['/gone-b.md', '/gone-c.md']);
});

test('check reads the links of the files that it is given, and of no other', async () => {
  const service = await serve({ '*': 'Console' });
  const cwd = folderWith({
    'docs/guide.md': `[a](/other.md#a) [b](../other.md#b) ![c](c.png) [local](${service.url()})`,
    'page.html': links('gone.html'),
    'other.md': '# A\n\n[not read](gone.md)',
  });
  const { faults } = await audit('check docs/guide.md page.html', cwd);
  expect(faults).toEqual(['/docs/c.png', '/gone.html', '/other.md#b']);
  expect(service.requests).toEqual([]);
});

test.each([
  ['check docs/gone.md', 'There is no file docs/gone.md.'],
  ['check ./docs', 'Try: linksift crawl ./docs'],
  ['check old.csv', 'give --list old.csv'],
  ['crawl docs/a.md', 'Try: linksift check docs/a.md'],
  ['crawl ./pictures', 'holds no HTML or Markdown file'],
])('"%s" says what is wrong', async (line, message) => {
  const cwd = folderWith({ 'docs/a.md': '', 'old.csv': '', 'pictures/a.png': '' });
  const { status, stderr } = await linksift([...line.split(' '), '--external', 'block'], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
