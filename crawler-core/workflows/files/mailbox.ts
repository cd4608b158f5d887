/** Splits a saved mail or a mailbox into messages. They stay bytes, since each part of one names its own encoding. */
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { UserError } from '../../util/errors.ts';
import { type OpenFile, readText } from './file.ts';

export interface Message {
  line: number;
  bytes: Uint8Array;
}

const MAX_MESSAGE_MEGABYTES = 100;
const HEADERS = /^\s*(?:From .*[\r\n]+)?((?:[\w-]+:(?!\/\/).*(?:\r\n?|\n)(?:[ \t].*(?:\r\n?|\n))*)+)/;
/** A message of a mailbox starts at a "From " line that a header follows. */
const NEXT_MESSAGE = /(?<=\n)(?=From .{0,500}\r?\n[\w-]{1,100}:)/;
/** A start that is cut by the end of a chunk lies within this many characters of it. */
const MAX_START_LENGTH = 1000;

/** A chat's "Ann: hi" has the form of a header, so a file that is not named as a mail needs a header of MIME. */
export function isMail(start: string, isNamedSo: boolean): boolean {
  const headers = HEADERS.exec(start)?.[1];
  return headers !== undefined && (isNamedSo || /^(?:MIME-Version|Content-Transfer-Encoding):/im.test(headers));
}

/** Yields a character for each byte. An editor that saved the file with a byte order mark has made it Unicode. */
async function* asByteStrings(file: OpenFile): AsyncGenerator<string> {
  if (!getBOMEncoding(file.head)) for await (const bytes of file.bytes) yield latin1toString(bytes);
  else for await (const text of readText(file)) yield latin1toString(new TextEncoder().encode(text));
}

function bytesOf(message: string, encoding: string | undefined): Uint8Array {
  const bytes = latin1fromString(message.replace(/^\s*(?:From .*)?\s*/, '').replace(/\r(?![\r\n])/g, '\n'));
  // The mail parser would guess at the encoding of a message that names none.
  return /\bcharset=/i.test(message) ? bytes : new TextEncoder().encode(legacyHookDecode(bytes, encoding));
}

export async function* readMessages(file: OpenFile): AsyncGenerator<Message> {
  let line = 1;
  let isMailbox: boolean | undefined;
  let searched = '';
  let rest = '';
  function finish(end: string): Message {
    const text = searched + end;
    const message = { line, bytes: bytesOf(text, file.encoding) };
    line += text.split('\n').length - 1;
    searched = '';
    return message;
  }

  for await (const chunk of asByteStrings(file)) {
    isMailbox ??= /^\s*From /.test(chunk);
    const parts = isMailbox ? (rest + chunk).split(NEXT_MESSAGE) : [rest + chunk];
    const unfinished = parts.pop() ?? '';
    for (const part of parts) yield finish(part);
    searched += unfinished.slice(0, -MAX_START_LENGTH);
    rest = unfinished.slice(-MAX_START_LENGTH);
    if (searched.length > MAX_MESSAGE_MEGABYTES * 1e6) {
      throw new UserError(`${file.name}:${line}: This mail is larger than ${MAX_MESSAGE_MEGABYTES} MB, the limit.`);
    }
  }
  yield finish(rest);
}
