import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { getBrowser } from './browsers.mjs';
import { build, install, ROOT } from './setup.mjs';

install();
build();
if (!(await getBrowser('chromium')))
  console.log('Chromium could not be had. The crawl goes on, with Chrome or Edge if there is one.\n');

const given = process.argv.slice(2);
// The demo needs a package that has only now been installed.
const demo = given.length === 0 ? await (await import('../demo/serve.mjs')).serveDemo() : undefined;
if (demo) console.log(`No URL was given, so this crawls the demo site at ${demo.url}\n`);
const report = given.some((arg) => arg.startsWith('--html')) ? [] : ['--html', 'linksift-report.html'];
const args = [join(ROOT, 'dist/node/cli.js'), 'crawl', ...(demo ? [demo.url, ...demo.options] : given), ...report];

// Ctrl-C reaches the crawl too, which saves and reports. Wait for that.
process.on('SIGINT', () => {});
const crawl = spawn(process.execPath, args, {
  cwd: process.env.INIT_CWD,
  env: { ...process.env, ...demo?.env },
  stdio: 'inherit',
});
const [status] = await once(crawl, 'exit');
demo?.close();

if (status === 0 || status === 1) {
  console.log(`
To load the extension:
  Chrome   chrome://extensions → Developer mode → Load unpacked → ${join(ROOT, 'dist', 'chrome')}
  Firefox  about:debugging → This Firefox → Load Temporary Add-on → ${join(ROOT, 'dist', 'firefox', 'manifest.json')}`);
}
// The demo's faults are meant to be found.
process.exitCode = demo && status === 1 ? 0 : (status ?? 2);
