/**
 * How requests reach a site: proxy, DNS overrides and credentials. None of it is stored, since much of it is secret.
 */
import { isIP } from 'node:net';
import { type Credentials, parseHeaderLines, type UserCookie } from '../crawler-core/model/index.ts';
import { UserError } from '../crawler-core/util/index.ts';
import type { ClusterRoute } from './cluster/protocol.ts';
import type { LocalFolder } from './folder/index.ts';
import type { LinkCache } from './link-cache.ts';

export interface RouteInput {
  /** An http or https proxy, used to look for cloaking from a second IP address. */
  proxy?: string;
  /** Entries of the form `HOST:IP`, which override DNS for that host. */
  resolve?: string[];
  /** Entries of the form `Name: value`. Headers and `auth` are sent only to the audited origins. */
  header?: string[];
  /** `USER:PASSWORD`, for HTTP Basic authentication. */
  auth?: string;
}

export interface Route {
  proxy?: URL;
  /** Addresses that the user named, by host name. */
  pins: ReadonlyMap<string, string>;
  credentials?: Credentials;
  folder?: LocalFolder;
  /** The outside links that need no request. */
  cache?: LinkCache;
  /** The maximum number of requests at once, across all hosts. */
  connections?: number;
  /** If set, the workers of this cluster make the requests. */
  cluster?: ClusterRoute;
}

export const DIRECT: Route = { pins: new Map() };

function parseProxy(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.pathname + url.search + url.hash === '/') return url;
  // The text is not repeated, as it may hold a password.
  throw new UserError('Give the proxy as http://HOST:PORT or https://HOST:PORT, with USER:PASSWORD@ before the host.');
}

function parsePin(text: string): [hostname: string, address: string] {
  const [, host = '', address = ''] = /^([^\s:/?#@*]+):\[?(.+?)\]?$/.exec(text) ?? [];
  const hostname = URL.canParse(`http://${host}`) ? new URL(`http://${host}`).hostname : '';
  if (hostname && !isIP(hostname) && isIP(address)) return [hostname, address];
  throw new UserError(`Cannot resolve by "${text}". Give a host name and an address, as in example.com:192.0.2.1.`);
}

function credentialsOf({ header = [], auth }: RouteInput, cookies: UserCookie[]): Credentials | undefined {
  if (auth !== undefined && !auth.includes(':')) throw new UserError('Give the login as USER:PASSWORD.');
  const basic = auth === undefined ? [] : [`Authorization: Basic ${Buffer.from(auth).toString('base64')}`];
  const lines = [...basic, ...header];
  return lines.length + cookies.length > 0 ? { headers: parseHeaderLines(lines), cookies } : undefined;
}

export const parseRoute = (input: RouteInput, cookies: UserCookie[] = []): Route => ({
  proxy: input.proxy === undefined ? undefined : parseProxy(input.proxy),
  pins: new Map(input.resolve?.map(parsePin)),
  credentials: credentialsOf(input, cookies),
});
