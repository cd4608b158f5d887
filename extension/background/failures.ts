/** Turns the browsers' network errors into the core's failure causes. */
import type { FailureCause } from '../../crawler-core/model/index.ts';

/** Chrome's and Firefox's error names. Firefox gives TLS errors as sentences, so any text with a space is one. */
const CAUSES: [error: RegExp, cause: FailureCause][] = [
  [/INTERNET_DISCONNECTED|NETWORK_CHANGED|NETWORK_IO_SUSPENDED|NS_ERROR_OFFLINE/, 'offline'],
  [/_PROX|_TUNNEL_|_SOCKS_|_PAC_/, 'proxy'],
  // Another extension, a policy or the browser blocked the request. Firefox only says that it was aborted.
  [/BLOCKED_BY_|ACCESS_DENIED|NS_ERROR_ABORT$|NS_ERROR_\w+ING_URI$/, 'browser'],
  [/NAME_NOT_RESOLVED|NAME_RESOLUTION_FAILED|UNKNOWN_HOST/, 'dns'],
  [/CONNECTION_REFUSED/, 'refused'],
  [/RESET|CONNECTION_CLOSED|EMPTY_RESPONSE|NET_INTERRUPT/, 'reset'],
  [/TIMED_OUT|TIMEOUT/, 'timeout'],
  [/CERT/i, 'certificate'],
  [/SSL|MODULE_SECURITY| /, 'tls'],
  [/INVALID_(HTTP_)?RESPONSE|RESPONSE_HEADERS|PROTOCOL_ERROR|CORRUPTED_CONTENT/, 'protocol'],
];

const OFFLINE_SYMPTOMS: FailureCause[] = ['dns', 'network', 'timeout'];
/** Requests to these hosts have the same outcome online and offline. */
const NEEDS_NO_NETWORK = /(^|\.)(localhost|test|invalid|example|onion)$|^127\.[\d.]+$|^\[::1\]$/;

export function causeOf(error: string, url: string, isOnline: boolean): FailureCause {
  const cause = CAUSES.find(([name]) => name.test(error))?.[1] ?? 'network';
  return !isOnline && OFFLINE_SYMPTOMS.includes(cause) && !NEEDS_NO_NETWORK.test(new URL(url).hostname)
    ? 'offline'
    : cause;
}

export const isDecodingError = (error = ''): boolean => /CONTENT_(DE|EN)CODING/.test(error);

/** Detects a body that the browser left compressed: an unknown coding, or in Firefox, Brotli or zstd over http. */
export function isStillCompressed(url: string, coding: string, body: Uint8Array): boolean {
  const known = url.startsWith('https:') ? /^((x-)?gzip|deflate|br|zstd)?$/i : /^((x-)?gzip|deflate)?$/i;
  // Some servers name a coding such as `utf-8` or `none`, and send plain text.
  const isControl = (byte: number): boolean => (byte > 0 && byte < 9) || (byte > 13 && byte < 27);
  return !known.test(coding.trim()) && body.subarray(0, 1024).some(isControl);
}
