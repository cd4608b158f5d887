import { readFileSync, statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { type Answer, FOLDER_URL, type HttpRequest, type Transport } from '../../crawler-core/model/index.ts';
import { fileError } from '../file-error.ts';
import { isHtml } from './files.ts';
import { type Host, mediaTypeOf, type Response, respond } from './host.ts';

const FOLDER_HOSTNAME = new URL(FOLDER_URL).hostname;
const DECLARES_ENCODING = /<meta\s[^<>]*charset\s*=|^<\?xml[^<>]*encoding/i;

function answerOf({ files }: Host, { status, file, location }: Response, request: HttpRequest): Answer {
  const headers: Record<string, string> = location ? { location } : {};
  const answer: Answer = { kind: 'answer', status, headers, setCookies: [], body: new Uint8Array() };
  if (!file) return answer;
  const place = files.onDisk(file);
  try {
    const { size, mtimeMs } = statSync(place);
    headers['content-type'] = mediaTypeOf(file) ?? 'application/octet-stream';
    headers.etag = `"${size}-${mtimeMs}"`;
    if (status === 200 && request.headers['if-none-match'] === headers.etag) return { ...answer, status: 304 };
    const limit = request.method === 'HEAD' ? 0 : request.bodyLimit(answer);
    if (limit === 0) return answer;
    const bytes = readFileSync(place);
    // Hosts send UTF-8 as the default, but a charset in the header would override the page's own.
    if (isHtml(file) && !DECLARES_ENCODING.test(bytes.toString('latin1'))) headers['content-type'] += '; charset=utf-8';
    // Copied, as a parser thread takes over the whole buffer, and Node shares one among small files.
    return { ...answer, body: new Uint8Array(bytes.subarray(0, limit)), cut: size > limit ? 'size' : undefined };
  } catch (error) {
    throw fileError(error, `Cannot read ${place}`);
  }
}

/** A transport on which the folder answers for `FOLDER_URL`, and `network` for other hosts. */
export const folderTransport = (host: Host, network: Transport): Transport => ({
  resolve: (hostname) => network.resolve(hostname),
  async send(request, signal) {
    const { url } = request;
    // Other ports of the folder's host name are blocked, as they would reach services on this machine.
    if (!url.startsWith(FOLDER_URL))
      return new URL(url).hostname === FOLDER_HOSTNAME ? { kind: 'guarded' } : network.send(request, signal);
    // Files are read at once, so without this pause the process would never hear its threads or Ctrl-C.
    await setImmediate();
    signal.throwIfAborted();
    return answerOf(host, respond(host, url) ?? { status: 404 }, request);
  },
});
