/** Writes a file atomically: whenever the process ends, the file is either complete or unchanged. */
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileError } from './file-error.ts';

type Pieces = Iterable<string> | AsyncIterable<string>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Matches the paths of open file descriptors. Replacing the file behind one would cut off its reader. */
const DESCRIPTOR = /^\/(dev\/fd|proc)\//;

/** Where a path's symlinks lead, whether or not a file is there yet. */
export function followLinks(path: string): string {
  // This throws on a loop of symlinks.
  fs.statSync(path, { throwIfNoEntry: false });
  const folder = fs.realpathSync.native(dirname(path));
  const place = join(folder, basename(path));
  const isLink = !DESCRIPTOR.test(place) && fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(folder, fs.readlinkSync(place))) : place;
}

function succeeds(attempt: () => void): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

async function withTemporary(folder: string, work: (path: string) => Promise<void>): Promise<void> {
  const path = join(folder, `.linksift-${randomBytes(6).toString('hex')}.tmp`);
  const remove = (): void => fs.rmSync(path, { force: true });
  const onSignal = (signal: NodeJS.Signals): void => {
    // A running crawl handles the first Ctrl-C itself and goes on to write its reports, so the file is kept.
    if (process.listenerCount(signal) > 1) return;
    remove();
    process.off(signal, onSignal).kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.prependListener(signal, onSignal);
  process.on('exit', remove);
  try {
    await work(path);
  } finally {
    remove();
    for (const signal of SIGNALS) process.off(signal, onSignal);
    process.off('exit', remove);
  }
}

function replace(target: string, old: fs.Stats | undefined, pieces: Pieces): Promise<void> {
  const isBeside = succeeds(() => fs.accessSync(dirname(target), fs.constants.W_OK));
  return withTemporary(isBeside ? dirname(target) : tmpdir(), async (temporary) => {
    const fd = fs.openSync(temporary, 'wx', old ? 0o600 : 0o666);
    await pipeline(pieces, fs.createWriteStream(temporary, { fd, flush: true }));
    if (old && isBeside) {
      succeeds(() => fs.chownSync(temporary, old.uid, old.gid));
      succeeds(() => fs.chmodSync(temporary, old.mode));
    }
    // If renaming fails, as in a read-only folder or on a container's bind mount, overwrite the file in place.
    if (!succeeds(() => fs.renameSync(temporary, target))) fs.writeFileSync(target, fs.readFileSync(temporary));
  });
}

/** Standard output (`-`), pipes and devices are written directly, as the pieces come. */
export async function writeWhole(path: string, pieces: Pieces): Promise<void> {
  try {
    if (path === '-') return await pipeline(pieces, process.stdout, { end: false });
    const target = followLinks(path);
    const old = fs.statSync(target, { throwIfNoEntry: false });
    const isStream = DESCRIPTOR.test(target) || (old && !old.isFile());
    await (isStream ? pipeline(pieces, fs.createWriteStream(path)) : replace(target, old, pieces));
  } catch (error) {
    throw fileError(error, `Cannot write ${path}`);
  }
}
