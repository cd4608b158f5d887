import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { writeWhole } from '../../companion/write-whole.ts';
import { scratch } from '../support/cli.ts';

test('a write that fails leaves the old file, and nothing else', async () => {
  const folder = scratch();
  writeFileSync(join(folder, 'out'), 'old');
  function* failing() {
    yield 'half';
    throw new Error('Broke off');
  }
  await expect(writeWhole(join(folder, 'out'), failing())).rejects.toThrow('Broke off');
  expect([readdirSync(folder), readFileSync(join(folder, 'out'), 'utf8')]).toEqual([['out'], 'old']);
});

test('a symlink stays one, a file keeps its mode, and a pipe is written into', async () => {
  const folder = scratch();
  const [link, file, pipe] = ['link', 'file', 'pipe'].map((name) => join(folder, name));
  symlinkSync('file', link);
  await writeWhole(link, ['first']);
  chmodSync(file, 0o640);
  await writeWhole(link, ['second']);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['second', 0o640]);

  execFileSync('mkfifo', [pipe]);
  const [read] = await Promise.all([readFile(pipe, 'utf8'), writeWhole(pipe, ['piped'])]);
  expect([read, statSync(pipe).isFIFO()]).toEqual(['piped', true]);
});

test('Ctrl-C in mid-write leaves the old file, and nothing else', async () => {
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    build: { ssr: resolve('companion/write-whole.ts'), write: false },
  });
  const script = `${output[0].code}
    await writeWhole('out', (async function* () {
      yield 'half';
      console.log('writing');
      await new Promise((done) => setTimeout(done, 60_000));
    })());`;
  const cwd = scratch();
  writeFileSync(join(cwd, 'out'), 'old');
  const child = spawn(process.execPath, ['--input-type=module', '-e', script], { cwd });
  onTestFinished(() => child.kill('SIGKILL'));
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'out'), 'utf8')]).toEqual([['out'], 'old']);
});
