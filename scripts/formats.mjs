// Writes a small file of each stored format to test/formats/<version>/, for later releases to open in their tests.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DatabaseSync } from '@photostructure/sqlite';
import serveStatic from 'serve-static';
import pkg from '../package.json' with { type: 'json' };
import { build, fail, ROOT, tool } from './setup.mjs';

build();
const cwd = join(ROOT, 'test/formats', pkg.version);
rmSync(cwd, { recursive: true, force: true });
mkdirSync(cwd);
const linksift = (...args) =>
  promisify(execFile)(process.execPath, [join(ROOT, 'dist/node/cli.js'), ...args, '--render=off'], { cwd });

await linksift('crawl', '../site', '--db=crawl.sqlite', '--json=report.json', '--fail-on=never');

const database = new DatabaseSync(join(cwd, 'crawl.sqlite'), { readOnly: true });
const rowsOf = (table) =>
  database
    .prepare(`SELECT row FROM ${table}`)
    .all()
    .map(({ row }) => JSON.parse(row));
const tables = database.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").all();
writeFileSync(
  join(cwd, 'rows.json'),
  JSON.stringify(Object.fromEntries(tables.map(({ name }) => [name, rowsOf(name)]))),
);
database.close();

const serve = serveStatic(join(cwd, '../site'), { extensions: ['html'] });
const server = createServer((request, response) => serve(request, response, () => response.writeHead(404).end()));
await once(server.listen(0, '127.0.0.1'), 'listening');
await linksift('protect', `http://127.0.0.1:${server.address().port}/`, '--out=fingerprints.json');
server.close();

process.chdir(ROOT);
Object.assign(process.env, { UPGRADE_FROM: 'dist', WRITE_PROFILE: join(cwd, 'profile.json') });
if (!tool('vitest', 'run', '--project', 'chromium', 'test/browser/upgrade.test.ts'))
  fail('No browser profile was made.');
