import { pipeline, Readable, type Transform } from 'node:stream';
import zlib, { constants, createBrotliDecompress, createInflate, createInflateRaw, createUnzip } from 'node:zlib';
import { type Answer, readBody } from '../../crawler-core/model/index.ts';

/** Node has zstd since 22.15. */
const HAS_ZSTD = 'createZstdDecompress' in zlib;

export const ACCEPT_ENCODING = `gzip, deflate, br${HAS_ZSTD ? ', zstd' : ''}`;

// Like a browser, decompress as much of a truncated stream as possible.
const LENIENT = { finishFlush: constants.Z_SYNC_FLUSH };

const GZIP_HEADER_BYTES = 10;

/** Takes the first chunk. Returns a decoder, and the number of leading bytes to skip. */
type Create = (first: Uint8Array) => [decoder: Transform, skipped?: number];

/** Browsers ignore junk after a gzip stream, but Node's gunzip fails. So skip a plain header and use raw inflate. */
const gunzip: Create = (first) =>
  first[0] === 0x1f && first[3] === 0 ? [createInflateRaw(LENIENT), GZIP_HEADER_BYTES] : [createUnzip(LENIENT)];

const DECODERS = new Map<string, Create>([
  ['gzip', gunzip],
  ['x-gzip', gunzip],
  // Some servers leave out the zlib header that `deflate` calls for.
  ['deflate', ([first = 0]) => [(first & 0x0f) === 8 ? createInflate(LENIENT) : createInflateRaw(LENIENT)]],
  ['br', () => [createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH })]],
]);
if (HAS_ZSTD) DECODERS.set('zstd', () => [zlib.createZstdDecompress()]);

/** Values of Content-Encoding by which servers mean that the body is not compressed. */
const NO_CODING = /^(|identity|none|binary|[78]bit|chunked|utf-?\d+|iso-.*|windows-.*)$/;

/** Whether the body is uncompressed: it starts with no control characters and, if it is HTML, has a tag. */
function looksPlain({ body, headers }: Answer): boolean {
  const start = body.subarray(0, 1024);
  const isText = start.every((byte) => byte >= 0x20 || '\t\n\f\r\x1b'.includes(String.fromCharCode(byte)));
  return isText && (!headers['content-type']?.includes('html') || body.includes('<'.charCodeAt(0)));
}

async function* decoded(chunks: AsyncIterable<Uint8Array>, create: Create): AsyncGenerator<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  const first = await iterator.next();
  if (first.done) return;
  const [decoder, skipped] = create(first.value);
  decoder.write(first.value.subarray(skipped));
  // An error destroys the decoder, and so reaches the reader.
  yield* pipeline(Readable.from({ [Symbol.asyncIterator]: () => iterator }), decoder, () => {});
}

/** No encoding needs more bytes than this for an empty body. */
const EMPTY_STREAM_BYTES = 32;

/** Returns the response with its body decompressed, up to `limit` bytes. */
export async function unpack(answer: Answer, limit: number): Promise<Answer> {
  const header = answer.headers['content-encoding'];
  if (!header || answer.body.length === 0) return answer;
  const codings = header.split(',', 4).map((coding) => coding.trim().toLowerCase());
  const decoders = codings.flatMap((coding) => DECODERS.get(coding) ?? []);
  const chunks = decoders.reduceRight<AsyncIterable<Uint8Array>>(decoded, Readable.from([answer.body]));
  const { body, cut } = await readBody(chunks, limit);
  const unpacked = { ...answer, body, cut: answer.cut ?? cut };
  const isGarbage = !answer.cut && (cut === 'broken' || (body.length === 0 && answer.body.length > EMPTY_STREAM_BYTES));
  const isUnknown = codings.some((coding) => !DECODERS.has(coding) && !NO_CODING.test(coding)) && !looksPlain(unpacked);
  return isGarbage || isUnknown ? { ...answer, body: new Uint8Array(), cut: 'encoding' } : unpacked;
}
