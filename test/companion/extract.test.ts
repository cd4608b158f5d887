import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, linksift, scratch } from '../support/cli.ts';

const CHAT = 'Ana: hi, all\nLi: see example.org/a,b.\n\nAna: example.org/a,b or hxxp://bad[.]example[.]com\n';

const extract = async (args, input) => (await linksift(['extract', ...args], { input })).stdout;

test('prints each URL, and disguised ones in aggressive mode', async () => {
  expect(await extract([], CHAT)).toBe('http://example.org/a,b\nhttp://example.org/a,b\n');
  expect(await extract(['--unique', '--mode', 'aggressive', '--defang'], CHAT)).toBe(
    'hxxp[://]example[.]org/a,b\nhxxp[://]bad[.]example[.]com/\n',
  );
});

test('ends a link with its cell in a chat exported as CSV', async () => {
  const table = 'Author,Message,Likes\nAna,hi,0\nLi,see example.org/a,2\nAna,"or example.org/b,c",1\n';
  expect(await extract([], table)).toBe('http://example.org/a\nhttp://example.org/b,c\n');
});

test.each([
  'Hello, all\nsee URL\n',
  'Thanks,Ann\nit is at URL\nor so, I think, at least\n',
  'URL is the thread\n',
  'Yes,see URL\n',
  'ok,URL\n',
])('does not cut a URL at its comma in prose: %j', async (prose) => {
  const url = 'https://forum.example/read.php?7,4210';
  expect(await linksift(['extract'], { input: prose.replace('URL', url) })).toMatchObject({
    stdout: `${url}\n`,
    stderr: '',
  });
});

test('tells file and line', async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'chat.txt'), CHAT);
  const { stdout } = await linksift(['extract', '-n', '--unique', 'chat.txt', '-'], { cwd, input: 'example.com' });
  expect(stdout).toBe('chat.txt:2\thttp://example.org/a,b\nstdin:1\thttp://example.com/\n');
});

test('prints JSON that cannot steer a terminal', async () => {
  const stdout = await extract(['--json', '--mode', 'aggressive'], '\nhttps://exam\u202eple.org/');
  expect(stdout).not.toContain('\u202e');
  expect(JSON.parse(stdout)).toEqual({
    url: 'https://example.org/',
    raw: 'https://exam\u202eple.org/',
    kind: 'url',
    disguises: ['invisible-characters'],
    domain: 'example.org',
    unicodeHost: 'example.org',
    file: 'stdin',
    line: 2,
  });
});

test('finds every URL once in a file that is one huge line', async () => {
  const urls = Array.from({ length: 60_000 }, (_, n) => `https://example.org/${n}?from=example.com`);
  expect(await extract([], JSON.stringify(urls))).toBe(`${urls.join('\n')}\n`);
});

describe.each([[['extract']], [['dedupe', '--by', 'canonical']]])('%s in a pipe', (args) => {
  function start() {
    const child = spawn(process.execPath, [CLI, ...args]);
    child.stdin.on('error', () => {});
    onTestFinished(() => child.kill('SIGKILL'));
    return child;
  }

  test('prints a line before the next arrives', async () => {
    const child = start();
    for (const line of ['https://example.org/a\n', 'https://example.org/b,c\n']) {
      child.stdin.write(line);
      expect(String(await once(child.stdout, 'data'))).toBe(line);
    }
  });

  test('ends quietly when the reader leaves, though the input is endless', async () => {
    const child = start();
    function* endless() {
      for (let n = 0; ; n++) yield `https://example.org/${n}\n`;
    }
    Readable.from(endless()).pipe(child.stdin);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([once(child, 'close'), text(child.stderr)])).toEqual([[0, null], '']);
  });
});

describe.each([[['extract']], [['dedupe']], [['check', '--list']]])('%s refuses in one line', (command) => {
  test.each([
    [['none.txt'], 'Cannot read none.txt: no such file'],
    [['.'], 'Cannot read .: it is a folder'],
    [['book.xlsx'], 'book.xlsx is not a text file'],
    [['log.gz'], 'log.gz is a damaged gzip file'],
    [['-', '--bogus'], 'unknown option'],
  ])('%s', async (args, reason) => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'book.xlsx'), 'PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0[Content_Types].xml');
    writeFileSync(join(cwd, 'log.gz'), gzipSync(CHAT).subarray(0, 12));
    const { status, stdout, stderr } = await linksift([...command, ...args], { cwd });
    expect([status, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
    expect(stderr).toContain(reason);
  });
});

test('warns of a mail’s deceptive anchor, and gives its text in JSON', async () => {
  const input = 'MIME-Version: 1.0\nContent-Type: text/html\n\n<a href="https://crook.test/">https://bank.example/</a>';
  expect(await linksift(['extract', '--defang'], { input })).toMatchObject({
    stdout: 'hxxps[://]crook[.]test/\n',
    stderr: 'linksift: stdin:1: The link shows bank[.]example but leads to crook[.]test.\n',
  });
  expect(JSON.parse(await extract(['--json'], input))).toMatchObject({
    text: 'https://bank.example/',
    warning: 'The link shows bank.example but leads to crook.test.',
  });
});

test('asks once for the encoding of a file that is not UTF-8, and takes it', async () => {
  const input = Buffer.from('\xbeWexample.org/a\n\xbeWexample.org/b\n', 'latin1');
  const { stdout, stderr } = await linksift(['extract'], { input });
  expect([stdout, stderr]).toEqual(['', expect.stringMatching(/^linksift: stdin:1: .*--encoding.*\n$/)]);
  expect(await extract(['--encoding', 'GBK'], input)).toBe('http://example.org/a\nhttp://example.org/b\n');
});

test('names the encoding of UTF-16 that has no byte order mark', async () => {
  const input = Buffer.from('see example.org/a', 'utf16le');
  expect((await linksift(['extract'], { input })).stderr).toContain('--encoding utf-16');
  expect(await extract(['--encoding', 'utf-16'], input)).toBe('http://example.org/a\n');
});
