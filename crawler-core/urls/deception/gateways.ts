// Mail gateways, which rewrite every link of a message so that they can scan its target when it is clicked.
import { decodePercent } from '../web-url.ts';
import { fromBase64, inPath, parameter, type Reader, type Wrapper } from './readers.ts';

const BASE64_DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const SHORTEST_RUN = 2;
const GAP = /\*(?:\*([\w-]))?/g;
/** A character's bytes may be spread over two gaps in a row, so those are filled together. */
const GAPS = new RegExp(`(?:${GAP.source})+`, 'g');

const lengthOfGaps = (text: string): number =>
  Array.from(text.matchAll(GAP), ([, digit]) => (digit ? SHORTEST_RUN + BASE64_DIGITS.indexOf(digit) : 1)).reduce(
    (sum, length) => sum + length,
    0,
  );

/**
 * Version 3 takes some characters out of the URL and lists them behind it, in base 64. `*` stands for one of them, and
 * `**` with a digit for a run. A run counts either characters or bytes, so the sum of the gaps must tell which.
 */
const readProofpoint3: Reader = ({ href }) => {
  const [, gapped, listed] = /\/v3\/__(.+?)__;([\w-]*)/.exec(href) ?? [];
  const bytes = Array.from(fromBase64(listed), (byte) => `%${byte.charCodeAt(0).toString(16).padStart(2, '0')}`);
  const characters = Array.from(decodePercent(bytes.join('')));
  const countsBytes = lengthOfGaps(gapped ?? '') > characters.length;
  const taken = countsBytes ? bytes : characters;
  return gapped?.replace(GAPS, (gap) => {
    const run = taken.splice(0, lengthOfGaps(gap)).join('');
    return (countsBytes ? decodePercent(run) : run) || gap;
  });
};

const readProofpoint2: Reader = (url) =>
  decodePercent(parameter('u')(url)?.replaceAll('-', '%').replaceAll('_', '/') ?? '');

const readCheckPoint: Reader = ({ href }) => /\/___(.+)___\./.exec(href)?.[1];

/** These gateways put `u` last, and some of their versions leave it unescaped, with its own `&` and `+`. */
const readLastParameter: Reader = (url) =>
  /[?&]u=(https?:\/\/.+)/.exec(url.search + url.hash)?.[1] ?? parameter('u')(url);

const inBase64 =
  (read: Reader): Reader =>
  (url) =>
    fromBase64(read(url));

const PROOFPOINT = /^(?:proofpoint\.com|urldefense\.(?:com|us))$/;

export const GATEWAYS: Wrapper[] = [
  [/^(?:outlook\.(?:com|cn)|office365\.us)$/, /^[^/]*safelinks\.protection\./, parameter('url')],
  [/^(?:office\.net|static\.microsoft)$/, /\/atp-safelinks\.html$/, parameter('url')],
  [PROOFPOINT, /\/v1\/url$/, parameter('u')],
  [PROOFPOINT, /\/v2\/url$/, readProofpoint2],
  [PROOFPOINT, /\/v3\/__/, readProofpoint3],
  [/^(?:checkpoint\.com|avanan\.click)$/, /\/v2\/(?:r\d+\/)?___/, readCheckPoint],
  [/^cudasvc\.com$/, /^linkprotect\./, parameter('a')],
  [/^cisco\.com$/, /^secure-web\./, inPath(/^\/[^/]+\/(.+)/)],
  [/^trendmicro\.com$/, /\/clicktime\//, parameter('url')],
  [/^(?:fireeye|symantec|edgepilot)\.com$/, /^(?:protect|clicktime|link)/, readLastParameter],
  [/^(?:trustwave|esvalabs)\.com$/, /^(?:scanmail|urlsand)/, parameter('u')],
  [/^titanhq\.com$/, /^linklock\./, parameter('url')],
  [/^sophos\.com$/, /\.protection\./, inBase64(parameter('u'))],
];

/** Gateways whose links often hold the target in a form that only they can read. */
const SEALED =
  /(?:^|\.)(?:mimecast(?:protect)?\.com|protection\.sophos\.com|protect\.checkpoint\.com|avanan\.click|atpscan\.global\.hornetsecurity\.com|inky\.com|defend\.egress\.com|antiphishing\.vadesecure\.com|emailprotection\.link|mailanyone\.net|mailcontrol\.com|blackspider\.com|clicktime\.symantec\.com|gravityzone\.bitdefender\.com|linkscan\.io)$/;

export const isSealedGateway = (host: string): boolean => SEALED.test(host);
