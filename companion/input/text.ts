/** Reads a user's files as text: UTF-8, or UTF-16 with a byte order mark. */
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { UserError } from '../../crawler-core/util/index.ts';
import { fileError } from '../file-error.ts';

export const MIB = 2 ** 20;

export const nameOf = (path: string): string => (path === '-' ? 'stdin' : path);

/** Matches control characters, except white space and the escape that starts a colour code. */
const CONTROLS = /(?!\s|.[[\]])\p{Cc}/gu;

/** Exports often hold a stray NUL, so several control characters are needed. Compressed data has one in ten. */
function isBinary(start: string): boolean {
  const controls = start.match(CONTROLS)?.length ?? 0;
  const hasRawBytes = start.includes('\0') || start.includes('\ufffd');
  return start.startsWith('%PDF-') || (hasRawBytes && controls >= 4 && controls > start.length / 25);
}

/** Yields the text of a file, or of standard input for `-`, as it arrives. */
export async function* readText(path: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const bytes of path === '-' ? process.stdin : createReadStream(path)) {
      const isFirst = !decoder;
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
      const text = decoder.decode(bytes, { stream: true });
      if (isFirst && isBinary(text.slice(0, 1024))) {
        throw new UserError(`${nameOf(path)} is not a text file. Unpack it, or save it as CSV or text in UTF-8.`);
      }
      yield text;
    }
    if (decoder) yield decoder.decode();
  } catch (error) {
    throw fileError(error, `Cannot read ${nameOf(path)}`);
  }
}

export function readWhole(path: string, maxBytes: number): string {
  try {
    if (statSync(path).size <= maxBytes) return legacyHookDecode(readFileSync(path));
    throw new UserError(`${path} is larger than ${maxBytes / MIB} MiB, the limit for such a file.`);
  } catch (error) {
    throw fileError(error, `Cannot read ${path}`);
  }
}
