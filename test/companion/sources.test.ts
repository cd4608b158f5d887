import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, linksift } from '../support/cli.ts';

const BEANS = 'Sow beans in May, a hand apart, and give them poles before they need any.';
const CHARD = 'Chard stands through the winter, and its outer leaves can be cut each week.';
const FOOTER = '<footer><a href="/prices/">the prices</a></footer>';

/** Gives each dead target with the places of its links. */
async function placesIn(files) {
  const cwd = folderWith({ 'build/index.html': 'Home', ...files });
  const line = 'crawl build --sources docs --checks links --render off --json out.json --github out.txt --csv out.csv';
  const { json, stdout } = await linksift(line.split(' '), { cwd });
  const places = json('out.json').findings.map(({ url, evidence }) => [
    url.replace('http://site.localhost', ''),
    evidence.links.map(({ source }) => `${source.file}:${source.line}`),
  ]);
  return { places: Object.fromEntries(places), stdout, read: (name) => readFileSync(join(cwd, name), 'utf8') };
}

test('a link is shown in its Markdown, and the template’s link in the built file', async () => {
  const { places, stdout, read } = await placesIn({
    'docs/01-beans.md': `# Beans\n\n${BEANS}\n\n- [the prices](02-prices.md)\n- It's [*below*](#poles)\n\n![Pods](pods.png)`,
    'docs/chard.md': `# Chard\n\n${CHARD}`,
    'build/legumes/index.html': `<h1>Beans</h1><p>${BEANS}<ul><li><a href="/prices/">the prices</a>
      <li>It’s <a href="#poles"><em>below</em></a></ul><img src="/img/pods.png" alt="Pods">`,
    'build/chard/index.html': `<h1>Chard</h1><p>${CHARD}</p>\n${FOOTER}`,
  });
  expect(places).toEqual({
    '/img/pods.png': ['docs/01-beans.md:8'],
    '/prices/': ['build/chard/index.html:2', 'docs/01-beans.md:5'],
    '/legumes/#poles': ['docs/01-beans.md:6'],
  });
  expect(stdout).toContain('docs/01-beans.md:5');
  expect(read('out.csv')).toContain('"docs/01-beans.md","5"');
  expect(read('out.txt').match(/file=.*?::/g)).toEqual([8, 5, 6].map((line) => `file=docs/01-beans.md,line=${line}::`));
});

test('a link in a component of MDX is traced', async () => {
  const { places } = await placesIn({
    'docs/sow.mdx': `<Tabs>\n<Tab>${CHARD}</Tab>\n<Tab>${BEANS} See [poles](/poles).</Tab>\n</Tabs>`,
    'build/sow.html': `<div>${CHARD}</div><div hidden>${BEANS} See <a href="/poles">poles</a>.</div>`,
  });
  expect(places).toEqual({ '/poles': ['docs/sow.mdx:3'] });
});

test('copies of a file are told apart by their paths, or not at all', async () => {
  const source = `${BEANS} See [the poles](poles.md).`;
  const built = `<p>${BEANS} See <a href="poles">the poles</a>.`;
  const copies = { 'docs/v1/beans.md': source, 'docs/v2/beans.md': source, 'build/v1/beans.html': built };
  expect((await placesIn({ ...copies, 'build/v2/beans.html': built })).places).toEqual({
    '/v1/poles': ['docs/v1/beans.md:1'],
    '/v2/poles': ['docs/v2/beans.md:1'],
  });
  const drafted = { 'docs/drafts/beans.md': source, 'docs/guide/sow/beans.md': source, 'build/sow/beans.html': built };
  expect((await placesIn(drafted)).places).toEqual({ '/sow/poles': ['docs/guide/sow/beans.md:1'] });
  expect((await placesIn(copies)).places).toEqual({ '/v1/poles': ['build/v1/beans.html:1'] });
});

test('every cause is annotated before any is annotated again', async () => {
  const cwd = folderWith({ 'a.md': '[x](fees.md)\n[y](#top-1)', 'b.md': '[x](fees.md)\n![z](quay.png)' });
  const { stdout } = await linksift(['crawl', '.', '--github', '-'], { cwd });
  const places = [...stdout.matchAll(/^::(\w+) .*file=(.*?),line=(\d+)/gm)].map((match) => match.slice(1).join(' '));
  expect(places).toEqual(['error a.md 1', 'error b.md 2', 'warning a.md 2', 'error b.md 1']);
});
