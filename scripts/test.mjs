import { BROWSERS, getBrowser, getNginx, getRedis } from './browsers.mjs';
import { build, install, npm, tool } from './setup.mjs';

install();
build();

const missing = [];
for (const name of Object.keys(BROWSERS)) if (!(await getBrowser(name))) missing.push(name);
const hasNginx = getNginx() !== undefined;
const projects = ['core', 'unit', ...Object.keys(BROWSERS).filter((name) => !missing.includes(name))];
if (hasNginx) projects.push('nginx');
const hasRedis = getRedis() !== undefined;
if (hasRedis) projects.push('redis', ...(missing.includes('chromium') ? [] : ['redis-chromium']));

const results = {
  lint: npm('run', '--silent', 'lint'),
  'type check': npm('run', '--silent', 'typecheck'),
  tests: tool('vitest', 'run', ...projects.map((name) => `--project=${name}`), ...process.argv.slice(2)),
};

for (const name of missing) {
  const { apt, download } = BROWSERS[name];
  console.error(`\nThe ${name} tests did not run, as that browser could not be had. Install it with one of:`);
  console.error(`  sudo apt-get install ${apt}\n  npx ${download.join(' ')}`);
}
if (!hasNginx) {
  console.error('\nThe tests behind a caching proxy did not run, as nginx could not be had. Install it with:');
  console.error('  sudo apt-get install nginx-light');
}
if (!hasRedis) {
  console.error('\nThe cluster tests did not run, as Redis could not be had. Install it with:');
  console.error('  sudo apt-get install redis-server');
}
if (process.env.CI === 'true')
  Object.assign(results, { browsers: missing.length === 0, nginx: hasNginx, redis: hasRedis });

const failed = Object.keys(results).filter((step) => !results[step]);
if (failed.length > 0) console.error(`\nFailed: ${failed.join(', ')}`);
process.exitCode = failed.length > 0 ? 1 : 0;
