/** One request and the reading of its answer. An order and its result are plain data, so a worker can be given one. */
import type { Extras, Facts, Format } from '../page/facts.ts';
import { formatOf, mediaTypeOf, sniffMediaType } from '../page/media-type.ts';
import type { Answer, Fetcher, Head, HttpRequest, Ports, Reply } from '../ports.ts';
import { hashBytes } from '../similarity/hash.ts';
import { LIMITS } from './limits.ts';
import type { Allowance } from './manners.ts';
import { isSuccess } from './redirects.ts';
import type { Task } from './task.ts';

export interface Order {
  request: Omit<HttpRequest, 'bodyLimit'>;
  /** As the crawl knows it, with any hash route. */
  url: string;
  purpose: Task['kind'];
  /** Its links are followed. */
  followed: boolean;
  /** The hash of a body that is not to be read again. */
  sameAs?: number;
  extras: Extras;
  /** The host's, for a fetcher that sends the request some time after it was ordered. */
  allowance: Allowance;
}

export interface Fetched {
  reply: Exclude<Reply, Answer> | Omit<Answer, 'body'>;
  ms: number;
  size: number;
  mediaType: string | null;
  facts?: Facts;
  /** Of a robots.txt. */
  text?: string;
  /** The body is the one that the order expected, and was not read. */
  same?: boolean;
}

const isRedirect = ({ status }: Head): boolean => status >= 300 && status < 400;

/** Depends on the URL and its answer alone, never on which link led there first. */
function formatToRead({ purpose, followed, extras }: Order, head: Head, mediaType: string | null): Format | undefined {
  if (purpose === 'robots' || head.status === 304 || (isRedirect(head) && head.headers.location)) return undefined;
  // Some servers send a whole sitemap with status 404.
  if (purpose === 'sitemap') return 'sitemap';
  const format = formatOf(mediaType);
  if (format === 'script' && !extras.domain && !extras.find?.length) return undefined;
  return format === 'html' || (purpose === 'visit' && followed && isSuccess(head.status)) ? format : undefined;
}

function bodyLimit(order: Order, head: Head): number {
  if (order.purpose === 'robots') return isSuccess(head.status) ? LIMITS.robotsBytes : 0;
  const format = formatToRead(order, head, mediaTypeOf(head.headers['content-type']) ?? 'text/html');
  if (!format) return 0;
  if (format === 'sitemap') return LIMITS.sitemapBytes;
  if (!isSuccess(head.status)) return LIMITS.errorPageBytes;
  return order.followed ? LIMITS.pageBytes : LIMITS.outsidePageBytes;
}

export const localFetcher =
  ({ transport, parser, clock }: Pick<Ports, 'transport' | 'parser' | 'clock'>): Fetcher =>
  async (order, signal, onReply) => {
    const startedAt = clock.now();
    const { connections } = order.allowance;
    const answer = await transport.send(
      { ...order.request, connections, bodyLimit: (head) => bodyLimit(order, head) },
      signal,
    );
    const ms = clock.now() - startedAt;
    onReply(answer, ms);
    if (answer.kind !== 'answer') return { reply: answer, ms, size: 0, mediaType: null };

    const { body: bytes, ...reply } = answer;
    const contentType = reply.headers['content-type'];
    const fetched = { reply, ms, size: bytes.length, mediaType: mediaTypeOf(contentType) ?? sniffMediaType(bytes) };
    if (order.purpose === 'robots') return { ...fetched, text: new TextDecoder().decode(bytes) };
    if (order.sameAs !== undefined && (reply.status === 304 || order.sameAs === hashBytes(bytes))) {
      return { ...fetched, same: true };
    }
    const format = formatToRead(order, reply, fetched.mediaType);
    if (!format || reply.cut === 'encoding') return fetched;
    const isUnavailable = reply.status === 503;
    const facts = await parser.parse({ ...order.extras, format, url: order.url, contentType, isUnavailable, bytes });
    return { ...fetched, facts };
  };
