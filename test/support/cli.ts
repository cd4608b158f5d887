import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/node/cli.js');

/** An empty folder for the running test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'linksift-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built command. The promise also carries the process, for tests that signal it. */
export function linksift(args, { cwd = scratch(), input = '', mostFileBytes = undefined, variables = {} } = {}) {
  // The machine's own proxy must not get the tests' requests.
  const inherited = Object.entries(process.env).filter(([name]) => !/_proxy$/i.test(name));
  const env = { ...Object.fromEntries(inherited), NO_COLOR: '1', XDG_CACHE_HOME: join(cwd, 'cache'), ...variables };
  // A limit on the size of files stands in for a full disk.
  const limited = mostFileBytes ? ['sh', '-c', `ulimit -f ${Math.ceil(mostFileBytes / 512)}; exec "$@"`, 'sh'] : [];
  const [command, ...rest] = [...limited, process.execPath, CLI, ...args];
  const child = spawn(command, rest, { cwd, env });
  onTestFinished(() => child.kill('SIGKILL'));
  child.stdin.on('error', () => {}).end(input);
  const result = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
    ([[status], stdout, stderr]) => ({
      status,
      stdout,
      stderr,
      cwd,
      json: (name) => JSON.parse(readFileSync(join(cwd, name), 'utf8')),
    }),
  );
  return Object.assign(result, { child });
}

/** A new folder that holds these files. */
export function folderWith(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
