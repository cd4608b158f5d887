import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratch } from './support/cli.ts';
import { links, serve } from './support/server.ts';

const node = (args, options) => promisify(execFile)(process.execPath, args, options);

test('the built package is imported by its names', async () => {
  const site = await serve({ '/': links('/gone') });
  const program = `import { dedupeUrls, extractUrls } from 'linksift'; import { crawl } from 'linksift/crawl';
    const startUrls = dedupeUrls(extractUrls('${site.url()} or ${site.url()}').map(({ url }) => url));
    console.log((await crawl({ startUrls, checks: 'links', render: 'off' })).findings.map(({ url }) => url).join());`;
  expect((await node(['--input-type=module', '--eval', program])).stdout).toBe(`${site.url('/gone')}\n`);
});

test.each([
  ['crawler-core', "export * from '../viewer/a.ts';", 'noRestrictedImports'],
  ['crawler-core/crawl', "export * from '../../companion/ports/a.ts';", 'noRestrictedImports'],
  ['crawler-core', "export * from 'webextension-polyfill';", 'noRestrictedImports'],
  ['crawler-core', "export * from 'node:fs';", 'noNodejsModules'],
  ['crawler-core', "fetch('/');", 'noRestrictedGlobals'],
  ['viewer', "export * from '../extension/a.ts';", 'noRestrictedImports'],
  ['extension', "export * from '../companion/a.ts';", 'noRestrictedImports'],
  ['companion', "export * from '../extension/a.ts';", 'noRestrictedImports'],
  ['crawler-core/util', "export * from '../text/a.ts';", 'noRestrictedImports'],
  ['crawler-core/model', "export type * from '../crawl/a.ts';", 'noRestrictedImports'],
  ['crawler-core/page', "export * from '../crawl/a.ts';", 'noRestrictedImports'],
  ['crawler-core/crawl/fetch', "export * from '../../audits/a.ts';", 'noRestrictedImports'],
  ['crawler-core/audits/a', "export * from '../../report/a.ts';", 'noRestrictedImports'],
  ['crawler-core/report', "export * from '../audits/cloaking/index.ts';", 'noRestrictedImports'],
  ['crawler-core/report', "export * from '../audits/kinds.ts';", undefined],
  ['crawler-core/crawl', "export * from '../page/a.ts';", undefined],
  ['companion', "export * from '../crawler-core/model/a.ts';", 'noRestrictedImports'],
  ['companion', "export * from '../crawler-core/model/index.ts';", undefined],
  ['extension', "export * from '../viewer/a.ts';", undefined],
])('in %s, the linter meets %s with %s', async (room, code, rule) => {
  const cwd = scratch();
  for (const name of ['biome.json', '.gitignore']) copyFileSync(name, join(cwd, name));
  mkdirSync(join(cwd, room), { recursive: true });
  writeFileSync(join(cwd, room, 'trial.ts'), code);
  const complaint = await node([resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', room], { cwd }).then(
    () => undefined,
    ({ stderr }) => stderr.match(/lint\/\w+\/(\w+)/)?.[1] ?? stderr,
  );
  expect(complaint).toBe(rule);
});

test('no import goes round in a circle, not even one of types', () => {
  const sources = ['crawler-core', 'viewer', 'extension', 'companion'].flatMap((room) =>
    readdirSync(room, { recursive: true }).flatMap((name) => (/\.tsx?$/.test(name) ? join(room, name) : [])),
  );
  const importsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']+\.tsx?)'/g)].map(([, path]) =>
      join(dirname(file), path),
    );
  const circles = [];
  const done = new Set();
  function follow(file, trail) {
    if (trail.includes(file)) circles.push(trail.slice(trail.indexOf(file)).join(' → '));
    if (trail.includes(file) || done.has(file)) return;
    for (const next of importsOf(file)) follow(next, [...trail, file]);
    done.add(file);
  }
  for (const file of sources) follow(file, []);
  expect(done.size).toBeGreaterThan(300);
  expect(circles).toEqual([]);
});
