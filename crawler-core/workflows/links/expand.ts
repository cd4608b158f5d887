import { redirectOf } from '../../crawl/fetch/redirects.ts';
import { Visitor } from '../../crawl/fetch/visitor.ts';
import type { Ports } from '../../model/ports.ts';
import { unwrap } from '../../urls/deception/index.ts';
import { entryFor } from '../../urls/scope/domain-lists.ts';
import { hostOf, splitFragment } from '../../urls/web-url.ts';
import { UserError } from '../../util/errors.ts';
import { isExpandable } from './link.ts';
import { CHECKS, SHORT_LINKS } from './messages.ts';

const MAX_SHORTENERS = 5;
const UTF8_HTML = 'text/html; charset=utf-8';
const TIMEOUT_MS = 10_000;
/** Enough of the body to read a meta refresh, which some shorteners use instead of a redirect. */
const PAGE_BYTES = 64 * 1024;

/** Finds where a short link leads. Only known shorteners that are not `blocked` are requested, never the target. */
export async function expand(
  short: string,
  { transport, parser }: Pick<Ports, 'transport' | 'parser'>,
  blocked: readonly string[] = [],
  signal = new AbortController().signal,
): Promise<string> {
  if (!isExpandable(short)) throw new UserError(SHORT_LINKS.unknown());
  const mayAsk = (url: string): boolean => isExpandable(url) && !entryFor(unwrap(url), blocked);
  if (!mayAsk(short)) throw new UserError(CHECKS.blocked());
  const visitor = new Visitor(() => 'public');
  let link = short;
  for (let asked = 0; mayAsk(link); asked++) {
    if (asked === MAX_SHORTENERS) throw new UserError(SHORT_LINKS.endless());
    const [url] = splitFragment(unwrap(link));
    const prepared = visitor.prepare({ url, method: 'GET', timeoutMs: TIMEOUT_MS });
    const reply = prepared && (await transport.send({ ...prepared.request, bodyLimit: () => PAGE_BYTES }, signal));
    if (reply?.kind !== 'answer') throw new UserError(SHORT_LINKS.unreachable(hostOf(url)));
    prepared?.receive(reply.setCookies);
    // t.co puts its refresh in a <noscript>, where the parser would ignore it, so those tags are removed.
    const bytes = new TextEncoder().encode(new TextDecoder().decode(reply.body).replace(/<\/?noscript>/gi, ''));
    const onward = redirectOf(url, reply, await parser.parse({ format: 'html', url, contentType: UTF8_HTML, bytes }));
    if (!onward || onward.malformed) throw new UserError(SHORT_LINKS.noTarget(hostOf(url), String(reply.status)));
    link = onward.fragment ? `${onward.url}#${onward.fragment}` : onward.url;
  }
  return unwrap(link);
}
