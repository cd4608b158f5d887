/** HTTP_PROXY, HTTPS_PROXY and NO_PROXY, read as curl does. undici's own reader knows no ranges of addresses. */
import ipaddr from 'ipaddr.js';
import { UserError } from '../../crawler-core/util/index.ts';

/** The proxy that a URL must go through, if any. */
export type ProxyRule = (url: URL) => URL | undefined;

type Variables = Record<string, string | undefined>;

export const withoutBrackets = (host: string): string => host.replace(/^\[|\]$/g, '');

export function isLoopback(hostOrAddress: string): boolean {
  const bare = withoutBrackets(hostOrAddress);
  if (!ipaddr.isValid(bare)) return /(^|\.)localhost\.?$/.test(bare);
  return ['loopback', 'unspecified'].includes(ipaddr.process(bare).range());
}

const read = (variables: Variables, name: string): string =>
  (variables[name.toLowerCase()] || variables[name] || '').trim();

function proxyIn(variables: Variables, name: string): URL | undefined {
  const text = read(variables, name);
  if (!text) return undefined;
  const full = text.includes('://') ? text : `http://${text}`;
  if (/^https?:/i.test(full) && URL.canParse(full)) return new URL(full);
  // The text is not repeated, as it may hold a password.
  throw new UserError(`${name} must name an http or https proxy, as in http://HOST:PORT. Correct it, or unset it.`);
}

/** An entry is `*`, a range of addresses, or a host with its subdomains and perhaps a port. */
function exempts(entry: string, { hostname, port, protocol }: URL): boolean {
  const host = withoutBrackets(hostname);
  if (entry === '*' || entry === host) return true;
  if (ipaddr.isValidCIDR(entry)) {
    const range = ipaddr.parseCIDR(entry);
    return ipaddr.isValid(host) && ipaddr.parse(host).kind() === range[0].kind() && ipaddr.parse(host).match(range);
  }
  const [, name = '', onlyPort] = /^\*?\.?(.*?)(?::(\d+))?$/.exec(entry) ?? [];
  const isOnPort = !onlyPort || onlyPort === (port || (protocol === 'https:' ? '443' : '80'));
  return isOnPort && `.${hostname}`.endsWith(`.${name}`);
}

export function proxyRuleOf(variables: Variables): ProxyRule {
  const plain = proxyIn(variables, 'HTTP_PROXY');
  const secure = proxyIn(variables, 'HTTPS_PROXY');
  const exempt =
    read(variables, 'NO_PROXY')
      .toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  return (url) => {
    const proxy = url.protocol === 'https:' ? secure : plain;
    return proxy && !isLoopback(url.hostname) && !exempt.some((entry) => exempts(entry, url)) ? proxy : undefined;
  };
}
