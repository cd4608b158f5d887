import { createReadStream, readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { UserError } from '../../crawler-core/util/index.ts';
import type { InputFile } from '../../crawler-core/workflows/index.ts';
import { fileError } from '../file-error.ts';

export const MIB = 2 ** 20;

export const nameOf = (path: string): string => (path === '-' ? 'stdin' : path);

async function* bytesOf(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path);
  } catch (error) {
    throw fileError(error, `Cannot read ${nameOf(path)}`);
  }
}

/** A file, or standard input for `-`, as the core's readers take it. */
export function inputFile(path: string, encoding?: string): InputFile {
  return { name: nameOf(path), bytes: bytesOf(path), encoding };
}

/** Reads UTF-8, or UTF-16 with a byte order mark. */
export function readWhole(path: string, maxBytes: number): string {
  try {
    if (statSync(path).size <= maxBytes) return legacyHookDecode(readFileSync(path));
    throw new UserError(`${path} is larger than ${maxBytes / MIB} MiB, the limit for such a file.`);
  } catch (error) {
    throw fileError(error, `Cannot read ${path}`);
  }
}
