import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import { UserError } from '../../crawler-core/util/index.ts';
import { fileError } from '../file-error.ts';

export const nameOf = (path: string): string => (path === '-' ? 'stdin' : path);

/** Not white space, and not the escape that starts a colour code. */
const CONTROLS = /(?!\s|.[[\]])\p{Cc}/gu;

/** A stray NUL is common in exports, so it takes several. Compressed data has one control character in ten. */
function isBinary(start: string): boolean {
  const controls = start.match(CONTROLS)?.length ?? 0;
  const hasRawBytes = start.includes('\0') || start.includes('\ufffd');
  return start.startsWith('%PDF-') || (hasRawBytes && controls >= 4 && controls > start.length / 25);
}

/** UTF-8, or UTF-16 with its byte order mark. */
export const AS_SAVED = { defaultEncoding: 'utf-8', maxBytes: 3 };

/** A user's file, or standard input for `-`, as it arrives. */
export async function* readText(path: string): AsyncGenerator<string> {
  const text = new DecodeStream(AS_SAVED);
  // An error destroys the text stream, and so reaches the loop below.
  pipeline(path === '-' ? process.stdin : createReadStream(path), text, () => {});
  let isFirst = true;
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      if (isFirst && isBinary(chunk.slice(0, 1024))) {
        throw new UserError(`${nameOf(path)} is not a text file. Unpack it, or save it as CSV or text in UTF-8.`);
      }
      isFirst = false;
      yield chunk;
    }
  } catch (error) {
    const attempt = `Cannot read ${nameOf(path)}`;
    if ((error as NodeJS.ErrnoException).code === 'EISDIR') throw new UserError(`${attempt}: it is a folder.`);
    throw fileError(error, attempt);
  }
}
