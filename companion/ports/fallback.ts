/**
 * An HTTP client for servers that browsers can read and undici cannot: those with only HTTP/2, or malformed HTTP/1.1.
 * Each request has its own connection, so lenient parsing can never mix up two responses.
 */
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { connect as connectHttp2 } from 'node:http2';
import type { Socket } from 'node:net';
import { addAbortSignal, Duplex, Readable } from 'node:stream';
import type { TLSSocket } from 'node:tls';
import type { buildConnector } from 'undici';
import { type Answer, type Head, orAbort, readBody, toHead, withDeadline } from '../../crawler-core/model/index.ts';
import { siteConnector } from './certificates.ts';
import { unpack } from './decompress.ts';
import { codedError } from './failures.ts';
import type { OutgoingRequest } from './proxy.ts';
import { withoutBrackets } from './proxy-variables.ts';
import { linesOf, MAX_HEADER_BYTES, type ReceiveLimits } from './receive.ts';

interface Response {
  head: Head;
  chunks: AsyncIterable<Uint8Array>;
}

/** Matches a header line, or the continuation of a folded one. */
const FIELD = /^([\w!#$%&'*+.^`|~-]+:|[ \t])/;

// Error events can be ignored, as the code that awaits the headers or the body gets the same errors.
const ignore = (): void => {};

function open(origin: string, options: buildConnector.BuildOptions, deadline: AbortSignal): Promise<Socket> {
  const { host, hostname, port, protocol } = new URL(origin);
  const target = { host, hostname: withoutBrackets(hostname), port, protocol };
  return new Promise((resolve, reject) =>
    siteConnector({ ...options, allowH2: true })(target, (error, socket) =>
      error ? reject(error) : resolve(addAbortSignal(deadline, socket)),
    ),
  );
}

/** Drops malformed and repeated header lines, which browsers ignore but even Node's lenient parser refuses. */
async function* withTidyHead(socket: Socket): AsyncGenerator<Buffer> {
  let start: string | undefined = '';
  for await (const chunk of socket) {
    if (start === undefined) {
      yield chunk;
      continue;
    }
    start += chunk.toString('latin1');
    const end = start.search(/\n\r?\n/);
    if (end < 0 && start.length <= MAX_HEADER_BYTES && 'HTTP/'.startsWith(start.slice(0, 5))) continue;
    const [status, ...lines] = start.slice(0, Math.max(0, end)).split('\n');
    const fields = new Set(
      lines.map((line) => line.replace(/^([^\s:]+) +:/, '$1:')).filter((line) => FIELD.test(line)),
    );
    yield Buffer.from([status, ...fields].join('\n') + start.slice(Math.max(0, end)), 'latin1');
    start = undefined;
  }
}

async function sendHttp1(socket: Socket, { origin, method, path, headers }: OutgoingRequest): Promise<Response> {
  const sent = request({
    createConnection: () => Duplex.from({ writable: socket, readable: Readable.from(withTidyHead(socket)) }),
    method,
    path,
    headers: { host: new URL(origin).host, ...headers },
    insecureHTTPParser: true,
    maxHeaderSize: MAX_HEADER_BYTES,
  });
  const [response] = (await once(sent.on('error', ignore).end(), 'response')) as [IncomingMessage];
  return { head: toHead(response.statusCode ?? 0, linesOf(response.headersDistinct)), chunks: response };
}

async function sendHttp2(socket: Socket, { origin, method, path, headers }: OutgoingRequest): Promise<Response> {
  const { connection, ...allowed } = headers;
  const session = connectHttp2(origin, { createConnection: () => socket }).on('error', ignore);
  const stream = session.request({ ...allowed, ':method': method, ':path': path });
  const { ':status': status, ...fields } = await new Promise<Record<string, string>>((resolve, reject) => {
    stream.on('response', resolve).on('error', reject);
    stream.on('close', () => reject(codedError('ECONNRESET')));
  });
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield* stream;
    // A cancelled stream ends without an error, so its reset code must be checked.
    if (stream.rstCode) throw codedError('ECONNRESET');
  }
  return { head: toHead(Number(status), linesOf(fields)), chunks: chunks() };
}

/** Rejects if no headers came, or if `signal` aborts. */
export function sendByFallback(
  connecting: buildConnector.BuildOptions,
  outgoing: OutgoingRequest,
  limits: ReceiveLimits,
  signal: AbortSignal,
): Promise<Answer> {
  return withDeadline(limits.timeoutMs, signal, async (deadline) => {
    let socket: Socket | undefined;
    try {
      socket = await orAbort(open(outgoing.origin, connecting, deadline), deadline);
      const ask = (socket as TLSSocket).alpnProtocol === 'h2' ? sendHttp2 : sendHttp1;
      const { head, chunks } = await orAbort(ask(socket, outgoing), deadline);
      const limit = limits.bodyLimit(head);
      const read = limit > 0 ? await readBody(chunks, limit, deadline) : { body: new Uint8Array() };
      return await unpack({ kind: 'answer', ...head, ...read }, limit);
    } catch (error) {
      throw deadline.aborted ? codedError('ETIMEDOUT') : error;
    } finally {
      socket?.destroy();
    }
  });
}
