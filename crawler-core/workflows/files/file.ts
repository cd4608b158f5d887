/** Turns a user's file into text, wherever its bytes come from. */
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { messageOf, UserError } from '../../util/errors.ts';

export interface InputFile {
  /** Messages use the name, and its extension tells the format. */
  name: string;
  bytes: AsyncIterable<Uint8Array>;
  /** A WHATWG label, UTF-8 by default. A byte order mark overrides it. */
  encoding?: string;
}

export interface OpenFile extends InputFile {
  /** The first bytes. `bytes` yields them too. */
  head: Uint8Array;
}

/** The file is binary, or is UTF-16 with no byte order mark. */
export class NotText extends UserError {}

/** Matches control characters, except white space and the escapes of colour codes and of ISO-2022-JP. */
const CONTROLS = /(?!\s|.[[\]$(])\p{Cc}/gu;

export const hasExtension = ({ name }: InputFile, extensions: string[]): boolean =>
  extensions.includes(/\.(\w+)(?:\.gz)?$/i.exec(name)?.[1]?.toLowerCase() ?? '');

async function withHead(file: InputFile): Promise<OpenFile> {
  const chunks = file.bytes[Symbol.asyncIterator]();
  const head: Uint8Array = (await chunks.next()).value ?? new Uint8Array();
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  return { ...file, head, bytes: bytes() };
}

async function* gunzip({ name, bytes }: InputFile): AsyncGenerator<Uint8Array> {
  const chunks = bytes[Symbol.asyncIterator]();
  const packed = new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  const reader = packed.pipeThrough(new DecompressionStream('gzip')).getReader();
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
  } catch (error) {
    throw new UserError(`${name} is a damaged gzip file, so its end was not read. ${messageOf(error)}`.trim());
  }
}

/** Starts to read a file, and unpacks it if it is gzipped. */
export async function openFile(input: InputFile): Promise<OpenFile> {
  const { encoding = 'utf-8' } = input;
  if ((normalizeEncoding(encoding) ?? 'replacement') === 'replacement') {
    throw new UserError(`"${encoding}" is not an encoding. Give a name such as gbk, shift_jis or windows-1251.`);
  }
  const file = await withHead(input);
  const isGzipped = file.head[0] === 0x1f && file.head[1] === 0x8b;
  return isGzipped ? withHead({ ...file, bytes: gunzip(file) }) : file;
}

const decoderOf = ({ head, encoding }: OpenFile): InstanceType<typeof TextDecoder> =>
  new TextDecoder(getBOMEncoding(head) ?? encoding);

/** The text of a file's first bytes. */
export const startOf = (file: OpenFile): string => decoderOf(file).decode(file.head, { stream: true });

/** Exports often hold a stray NUL, so several control characters are needed. Compressed data has one in ten. */
function isBinary(start: string): boolean {
  const controls = start.match(CONTROLS)?.length ?? 0;
  const hasRawBytes = start.includes('\0') || start.includes('\ufffd');
  return start.startsWith('%PDF-') || (hasRawBytes && controls >= 4 && controls > start.length / 25);
}

/** Yields the text of a file as it arrives. */
export async function* readText(file: OpenFile): AsyncGenerator<string> {
  if (isBinary(startOf(file).slice(0, 1024))) {
    throw new NotText(`${file.name} is not a text file. Unpack it, or save it as CSV or text in UTF-8.`);
  }
  const decoder = decoderOf(file);
  for await (const bytes of file.bytes) yield decoder.decode(bytes, { stream: true });
  yield decoder.decode();
}
