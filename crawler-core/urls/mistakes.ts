/** Links that parse as URLs, and still open nothing: a mistyped scheme, or a `mailto:` that reaches nobody. */
import { isOneEditApart } from '../text/similarity/spelling.ts';
import { tldStrength } from './extract/tlds.ts';
import { decodePercent } from './web-url.ts';

export interface Mistake {
  problem: 'no-recipient' | 'bad-mailbox' | 'scheme-twice' | 'no-scheme' | 'mistyped-scheme';
  /** What was probably meant. */
  meant?: string;
}

const SCHEME = /^([a-z][a-z\d+.-]*):(.*)$/is;
const MEANT_SCHEMES = ['https', 'http', 'mailto'];
/** Any other jumble of the letters of `https`. The `t` keeps out `ssh` and `php`. */
const JUMBLED_HTTP = /^(?=.*t)[htps]{3,}$/;
const MISNAMED_MAILTO = /^(e-?mail(to)?|mail)$/;
/** A second scheme, pasted after the one that an editor put in. A browser takes it for the host. */
const DOUBLED_SCHEME = /^\/\/(?=h?ttps?:?\/\/)/i;
/** With no scheme, `localhost:3000/guide` has the scheme `localhost`. */
const HOST_AND_PORT = /^(localhost|[a-z\d-]+(\.[a-z\d-]+)+):\d{2,5}([/?#]|$)/i;

const MAILBOX = /^(?:"[^"]*"|[^\s@:"]+)@(?:\[[^\]]+\]|(?:[\p{L}\p{M}\p{N}_-]+\.)+([\p{L}\p{M}\p{N}-]{2,}))$/u;
/** A placeholder for a script to fill, or an address that is disguised from spammers on purpose. */
const NOT_MEANT_AS_WRITTEN = /[{}*|]|[[(<_ -]\s?(at|dot)\s?[\])>_ -]|\((a|@)\)|\[(a|@|\.)\]|\(\.\)/i;
/** Markdown makes a link of a package's version, such as `npm@5.2.0`, which nobody would write to. */
const VERSION = /@[v^~]?\d+(\.(\d+|x))+(-[\w.]+)?$/;
const COMMON_TLDS = ['com', 'org', 'net', 'edu', 'gov'];

function isMailbox(recipient: string): boolean {
  const match = MAILBOX.exec(/<([^<>]*)>$/.exec(recipient)?.[1] ?? recipient);
  const tld = match?.[1]?.toLowerCase();
  // Any other unknown ending may be new, or a company's own.
  const isMistyped = tld && !tldStrength(tld) && COMMON_TLDS.some((common) => isOneEditApart(tld, common));
  return match !== null && !isMistyped;
}

function mistakeInMailto(rest: string): Mistake | undefined {
  const [written = '', query] = rest.replace(/^\/\//, '').split('?', 2);
  const to = decodePercent(written).trim();
  // A share button has a subject or a body, and leaves the recipient to the visitor.
  if (to === '') return query ? undefined : { problem: 'no-recipient' };
  if (NOT_MEANT_AS_WRITTEN.test(to) || VERSION.test(to)) return undefined;
  const recipients = to.replace(/"[^"]*"(?=\s*<)/g, '').split(/[,;]/);
  const reachesAll = recipients.every((each) => each.trim() === '' || isMailbox(each.trim()));
  return reachesAll ? undefined : { problem: 'bad-mailbox' };
}

function schemeMeantBy(scheme: string): string | undefined {
  if (MISNAMED_MAILTO.test(scheme)) return 'mailto';
  const near = MEANT_SCHEMES.find((meant) => isOneEditApart(scheme, meant));
  return near ?? (JUMBLED_HTTP.test(scheme) ? 'https' : undefined);
}

/** Takes a link as it is written. */
export function mistakeIn(link: string): Mistake | undefined {
  const [, written, rest = ''] = SCHEME.exec(link) ?? [];
  const scheme = written?.toLowerCase();
  if (!scheme) return undefined;
  if (scheme === 'mailto') return mistakeInMailto(rest);
  if (scheme === 'http' || scheme === 'https') {
    if (!DOUBLED_SCHEME.test(rest)) return undefined;
    return { problem: 'scheme-twice', meant: rest.replace(/^\/\/h?ttp(s?):?/i, 'http$1:') };
  }
  if (HOST_AND_PORT.test(link)) return { problem: 'no-scheme', meant: `http://${link}` };
  const meant = schemeMeantBy(scheme);
  return meant ? { problem: 'mistyped-scheme', meant: `${meant}:${rest}` } : undefined;
}
