/** Turns Node's and undici's network errors into the core's failure causes. */
import { parse } from 'tldts';
import type { FailureCause, Reply } from '../../crawler-core/model/index.ts';
import { spaceOf } from '../../crawler-core/urls/index.ts';

export const GUARDED = 'LINKSIFT_GUARDED';
export const INCOMPLETE_CHAIN = 'LINKSIFT_INCOMPLETE_CHAIN';
export const NO_RESOLVER = 'LINKSIFT_NO_RESOLVER';
export const PROXY_FAILED = 'LINKSIFT_PROXY_FAILED';

const CAUSES: [code: RegExp, cause: FailureCause][] = [
  [/^(ENOTFOUND|LINKSIFT_NO_RESOLVER)$/, 'dns'],
  [/^LINKSIFT_INCOMPLETE_CHAIN$/, 'incomplete-chain'],
  [/^LINKSIFT_PROXY_FAILED$/, 'proxy'],
  [/^ECONNREFUSED$/, 'refused'],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET|ABORT_ERR)$/, 'reset'],
  [/^ETIMEDOUT$|_TIMEOUT$/, 'timeout'],
  [/CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$/, 'certificate'],
  [/^ERR_(SSL|TLS)_|^EPROTO$/, 'tls'],
  [/^HPE_|^ERR_HTTP2_|^HTTPParserError$|^UND_ERR_(HEADERS_OVERFLOW|RES_CONTENT_LENGTH_MISMATCH)$/, 'protocol'],
];

export const codedError = (code: string): Error => Object.assign(new Error(code), { code });

export const causeOf = (error: NodeJS.ErrnoException): FailureCause =>
  CAUSES.find(([code]) => code.test(error.code ?? error.name))?.[1] ?? 'network';

/** Whether a browser might read this server. undici has no code for refusing an unrequested `100 Continue`. */
export const needsFallbackClient = (error: NodeJS.ErrnoException): boolean =>
  causeOf(error) === 'protocol' || /NO_APPLICATION_PROTOCOL/.test(error.code ?? '') || error.message === 'bad response';

/** Whether this is a public IP address, or a name that is not reserved for tests or private networks. */
export function isOnInternet(hostname: string): boolean {
  const { isIp, isIcann } = parse(hostname);
  return spaceOf(hostname) === 'public' && Boolean(isIp || isIcann);
}

/** A host with several addresses gives an error for each. */
const isNetworkDown = (error: NodeJS.ErrnoException): boolean =>
  error instanceof AggregateError
    ? error.errors.every(isNetworkDown)
    : [NO_RESOLVER, 'ENETUNREACH', 'ENETDOWN', 'EADDRNOTAVAIL'].includes(error.code ?? '');

export function failureOf(error: NodeJS.ErrnoException, hostname: string): Reply {
  if (error.code === GUARDED) return { kind: 'guarded' };
  return { kind: 'failure', cause: isNetworkDown(error) && isOnInternet(hostname) ? 'offline' : causeOf(error) };
}
