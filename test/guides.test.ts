import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { CLI, folderWith, linksift, scratch } from './support/cli.ts';
import { file, links, redirect, reply, serve } from './support/server.ts';

const blocksIn = (guide, language) =>
  [...readFileSync(`docs/guides/${guide}`, 'utf8').matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(
    ([, text]) => text,
  );
const commandsIn = (guide) => blocksIn(guide, 'sh').flatMap((text) => text.trim().split('\n'));

function shell(script, cwd, variables = {}) {
  const env = { PATH: process.env.PATH, NO_COLOR: '1', XDG_CACHE_HOME: join(cwd, '.cache'), ...variables };
  const withCommand = `linksift() { "${process.execPath}" "${CLI}" "$@" --render off; }\n${script}`;
  return new Promise((done) =>
    execFile('bash', ['-eo', 'pipefail', '-c', withCommand], { cwd, env }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, output: stdout + stderr }),
    ),
  );
}

const REPOSITORY = {
  '.gitignore': 'build',
  'README.md': '[Beans](docs/beans.md#sowing)',
  'docs/beans.md': '# Sowing\n\nSow them in May, and see [the poles](poles.md).',
  'build/index.html': '<h1>Sowing</h1><p>Sow them in May, and see <a href="/poles/">the poles</a>.',
};

test('the project’s own Markdown has no dead link or heading', async () => {
  const files = [...readdirSync('.'), ...readdirSync('docs', { recursive: true }).map((name) => join('docs', name))];
  const args = ['check', ...files.filter((name) => name.endsWith('.md')), '--external', 'skip', '--fail-on', 'warning'];
  const { status, stdout } = await linksift(args, { cwd: '.', variables: { XDG_CACHE_HOME: scratch() } });
  expect(status, stdout).toBe(0);
});

test.each(commandsIn('markdown.md'))('"%s" shows the line to edit', async (command) => {
  expect(await shell(command, folderWith(REPOSITORY))).toEqual({
    status: 1,
    output: expect.stringContaining('docs/beans.md:3'),
  });
});

test.each(['crawl .', 'check docs/**/*.md --exclude "$(touch run) *"'])(
  'the action with "%s" annotates, writes the summary and fails',
  async (args) => {
    const [, step] = /LINKSIFT_CACHE: .*?run: \|\n(.*?)\n\n {4}#/s.exec(readFileSync('action.yml', 'utf8'));
    const cwd = folderWith(REPOSITORY);
    const summary = join(scratch(), 'summary');
    const runner = { GITHUB_ACTION_PATH: resolve('.'), GITHUB_STEP_SUMMARY: summary };
    const { status, output } = await shell(step, cwd, { ...runner, LINKSIFT_ARGS: args, LINKSIFT_CACHE: '1d' });
    expect([status, output]).toEqual([1, expect.stringMatching(/::\n::error .*file=docs\/beans.md,line=3::/)]);
    expect(readFileSync(summary, 'utf8')).toContain('docs/beans.md:3');
    expect(readdirSync(join(cwd, '.cache/linksift/links'))).toHaveLength(1);
    expect(readdirSync(cwd)).not.toContain('run');
  },
);

test('the guide to a move finds the old URL that went astray, from any list', async () => {
  const routes = {
    '/': `<link rel="stylesheet" href="/old.css">${links('/about.html', '/news.php?id=7')}`,
    '/old.css': file('text/css', ''),
    '/about.html': '<title>About us</title>We lend seeds.',
    '/news.php?id=7': '<title>Spring fair</title>Come in May.',
  };
  const site = await serve(routes);
  const local = (text) => text.replace(/(https:\/\/)?example\.com\/?/g, site.url());
  const cwd = folderWith({ 'moves.csv': local(blocksIn('move.md', 'csv')[0]) });
  const [before, after, planned] = commandsIn('move.md').map(local);
  expect((await shell(before, cwd)).status).toBe(0);

  Object.assign(routes, {
    '/old.css': reply(404),
    '/about.html': redirect('/about/', 301),
    '/about/': routes['/about.html'],
    '/news.php?id=7': redirect('/', 301),
  });
  const entries = ['/about.html', '/news.php?id=7'].map((path) => `<url><loc>${site.url(path)}</loc></url>`);
  writeFileSync(join(cwd, 'sitemap.xml.gz'), gzipSync(`<urlset>${entries.join('')}</urlset>`));
  for (const command of [planned, after.replace('before.json', 'sitemap.xml.gz'), after]) {
    const { status, output } = await shell(`${command} --json out.json`, cwd);
    const { findings } = JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8'));
    expect([status, findings.map(({ kind, url }) => `${kind} ${url}`)], output).toEqual([
      1,
      [`wrong-redirect ${site.url('/news.php?id=7')}`],
    ]);
  }
  expect(readFileSync(join(cwd, 'after.csv'), 'utf8')).toContain(
    `"${site.url('/about.html')}","200","${site.url('/about/')}","1","About us","0","301"`,
  );
});
