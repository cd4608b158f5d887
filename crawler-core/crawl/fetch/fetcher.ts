/** Sends one request and parses its response. Both are plain data, so a cluster's worker can do this too. */

import type { Format } from '../../model/facts.ts';
import { isSuccess } from '../../model/head.ts';
import { LIMITS } from '../../model/limits.ts';
import { isInFolder } from '../../model/options.ts';
import type { Fetcher, FetchRequest, FetchResponse, Head, Ports } from '../../model/ports.ts';
import { directivesIn } from '../../page/directives.ts';
import { isDataType, isErrorAnswer, MAX_ERROR_BYTES } from '../../page/error-answer.ts';
import { formatOf, mediaTypeOf, sniffMediaType } from '../../page/media-type.ts';
import { hashBytes } from '../../util/hash.ts';

const isRedirect = ({ status }: Head): boolean => status >= 300 && status < 400;

/** The format depends only on the URL and its response, never on which link led there first. */
function formatToRead(
  { url, purpose, followed, extras, readsText }: FetchRequest,
  head: Head,
  mediaType: string | null,
): Format | undefined {
  if (purpose === 'robots' || head.status === 304 || (isRedirect(head) && head.headers.location)) return undefined;
  // Some servers send a whole sitemap with status 404.
  if (purpose === 'sitemap') return 'sitemap';
  if (mediaType === 'text/markdown' && isInFolder(url)) return 'markdown';
  const format = formatOf(mediaType);
  if (format === 'text' && readsText) return 'html';
  if (format === 'script' && !extras.domain && !extras.find?.length) return undefined;
  return format === 'html' || (purpose === 'visit' && followed && isSuccess(head.status)) ? format : undefined;
}

const mayBeSoftError = ({ purpose, extras }: FetchRequest, { status }: Head): boolean =>
  purpose === 'visit' && extras.withContent === true && status === 200;

function bodyLimit(fetchRequest: FetchRequest, head: Head): number {
  if (fetchRequest.purpose === 'robots') return isSuccess(head.status) ? LIMITS.robotsBytes : 0;
  const mediaType = mediaTypeOf(head.headers['content-type']) ?? 'text/html';
  const format = formatToRead(fetchRequest, head, mediaType);
  if (!format) return isDataType(mediaType) && mayBeSoftError(fetchRequest, head) ? MAX_ERROR_BYTES : 0;
  if (format === 'sitemap') return LIMITS.sitemapBytes;
  if (!isSuccess(head.status)) return LIMITS.errorPageBytes;
  return fetchRequest.followed ? LIMITS.pageBytes : LIMITS.outsidePageBytes;
}

export const localFetcher =
  ({ transport, parser, clock }: Pick<Ports, 'transport' | 'parser' | 'clock'>): Fetcher =>
  async (fetchRequest, signal, onReply) => {
    const startedAt = clock.now();
    const { url, purpose, request, limits, extras, sameAs } = fetchRequest;
    const limited = { connections: limits.connections, bodyLimit: (head: Head) => bodyLimit(fetchRequest, head) };
    const answer = await transport.send(Object.assign(limited, request), signal);
    const ms = clock.now() - startedAt;
    onReply(answer, ms);
    if (answer.kind !== 'answer') return { reply: answer, ms, size: 0, mediaType: null };

    const { kind, status, headers, setCookies, robotsTags, cut, body: bytes } = answer;
    const reply = { kind, status, headers, setCookies, robotsTags, cut };
    const contentType = headers['content-type'];
    const mediaType = mediaTypeOf(contentType) ?? sniffMediaType(bytes);
    const fetched: FetchResponse = { reply, ms, size: bytes.length, mediaType };
    const format = cut === 'encoding' ? undefined : formatToRead(fetchRequest, reply, mediaType);
    if (purpose === 'robots') fetched.text = new TextDecoder().decode(bytes);
    else if (sameAs !== undefined && (status === 304 || sameAs === hashBytes(bytes))) fetched.same = true;
    else if (format) {
      const directives = format === 'html' ? directivesIn(reply) : undefined;
      const source = { format, url, contentType, directives, isUnavailable: status === 503, bytes };
      fetched.facts = await parser.parse(Object.assign(source, extras));
    }
    if (mayBeSoftError(fetchRequest, reply) && isErrorAnswer(bytes, mediaType)) fetched.isError = true;
    // Only the start of data is read, which tells nothing of its size.
    if (purpose === 'visit' && isDataType(mediaType)) fetched.size = 0;
    return fetched;
  };
