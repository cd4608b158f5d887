import { readFileSync, statSync } from 'node:fs';
import { decodeBuffer } from 'encoding-sniffer';
import { UserError } from '../../crawler-core/util/index.ts';
import { fileError } from '../file-error.ts';
import { AS_SAVED } from './text.ts';

export const MIB = 2 ** 20;

/** A user's file that is read in one piece. */
export function readWhole(path: string, mostBytes: number): string {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new UserError(`Cannot read ${path}: it is a folder.`);
    if (stats.size > mostBytes)
      throw new UserError(`${path} is larger than ${mostBytes / MIB} MiB, the limit for such a file.`);
    return decodeBuffer(readFileSync(path), AS_SAVED);
  } catch (error) {
    throw fileError(error, `Cannot read ${path}`);
  }
}
