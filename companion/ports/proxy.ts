import { isIPv6, type Socket } from 'node:net';
import { Agent, buildConnector, type Dispatcher, Pool } from 'undici';
import type { Answer, FailureCause } from '../../crawler-core/model/index.ts';
import { decodePercent } from '../../crawler-core/urls/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import { siteConnector } from './certificates.ts';
import { causeOf, codedError, needsFallbackClient, PROXY_FAILED } from './failures.ts';

export type OutgoingRequest = Dispatcher.DispatchOptions & { origin: string; headers: Record<string, string> };
export type Sender = (dispatcher: Dispatcher, options: Dispatcher.DispatchOptions) => Promise<Answer>;

const CONNECT_TIMEOUT_MS = 10_000;
const LOGIN_REQUIRED = 407;

const ERROR_EXPLANATIONS: Partial<Record<FailureCause, string>> = {
  dns: 'has a name that does not resolve',
  refused: 'refuses the connection',
  certificate: 'has a certificate that is not trusted',
  tls: 'does not speak https',
  protocol: 'does not speak HTTP',
};

/** Whether a plain http response is the proxy's own error page. A site's own 502 cannot be told apart from one. */
const isProxyErrorPage = ({ status, headers }: Answer): boolean =>
  status === 502 ||
  status === 504 ||
  (status === 503 && !headers['retry-after']) ||
  (status >= 400 && ('x-squid-error' in headers || /\berror=/.test(headers['proxy-status'] ?? '')));

/** An HTTP proxy. Not undici's `ProxyAgent`, which cannot be told the address to connect to. */
export class HttpProxy {
  readonly #host: string;
  readonly #login: Record<string, string>;
  readonly #pool: Pool;
  readonly #maxHeaderSize: number;
  /** The tunnels, by their target address. */
  readonly #tunnels = new Map<string, Agent>();
  /** The addresses to which the proxy has opened a tunnel. */
  readonly #reached = new Set<string>();
  /** The first thing that went wrong with the proxy itself, rather than with a site behind it. */
  failure: UserError | undefined;

  constructor({ origin, host, username, password }: URL, maxHeaderSize: number) {
    const login = Buffer.from(`${decodePercent(username)}:${decodePercent(password)}`).toString('base64');
    const connect = buildConnector({ timeout: CONNECT_TIMEOUT_MS });
    this.#host = host;
    this.#login = username || password ? { 'proxy-authorization': `Basic ${login}` } : {};
    this.#maxHeaderSize = maxHeaderSize;
    this.#pool = new Pool(origin, {
      maxHeaderSize,
      // Clear `servername`, or undici would check the proxy's certificate against the site's name.
      connect: (options, done) => connect({ ...options, servername: undefined }, done),
    });
  }

  /** Sends a plain http request, for which many proxies allow no tunnel. The proxy resolves the name. */
  async forward({ origin, path, headers, ...request }: OutgoingRequest, sendBy: Sender): Promise<Answer> {
    const outgoing = { ...request, path: origin + path, headers: { ...headers, ...this.#login } };
    outgoing.headers.host = new URL(origin).host;
    const answer = await sendBy(this.#pool, outgoing).catch((error) => this.#failWith(error));
    if (isProxyErrorPage(answer)) throw codedError(PROXY_FAILED);
    return answer.status === LOGIN_REQUIRED ? this.#failLogin() : answer;
  }

  /** Connects to `address`, which may be a name, with the Host header and the TLS name of the request. */
  tunnel(request: OutgoingRequest, address: string, sendBy: Sender): Promise<Answer> {
    const agent =
      this.#tunnels.get(address) ??
      new Agent({ connect: this.#connector(address), maxHeaderSize: this.#maxHeaderSize });
    this.#tunnels.set(address, agent);
    return sendBy(agent, request).catch((error) => {
      // The fallback client cannot use a tunnel, so a server that needs it counts as a failure of the proxy.
      throw this.#reached.has(address) && !needsFallbackClient(error) ? error : codedError(PROXY_FAILED);
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.#pool, ...this.#tunnels.values()].map((dispatcher) => dispatcher.destroy()));
  }

  #connector(address: string): buildConnector.connector {
    const secure = siteConnector({ timeout: CONNECT_TIMEOUT_MS });
    return (options, done) => {
      const isSecure = options.protocol === 'https:';
      const target = `${isIPv6(address) ? `[${address}]` : address}:${options.port || (isSecure ? 443 : 80)}`;
      this.#open(target).then(
        (socket) => {
          this.#reached.add(address);
          if (isSecure) secure({ ...options, httpSocket: socket }, done);
          else done(null, socket);
        },
        (error) => done(error, null),
      );
    };
  }

  async #open(target: string): Promise<Socket> {
    const request = { origin: '', path: target, headers: { ...this.#login, host: target } };
    const { statusCode, socket } = await this.#pool.connect(request).catch((error) => this.#failWith(error));
    if (statusCode === 200) return socket as Socket;
    socket.on('error', () => {}).destroy();
    if (statusCode === LOGIN_REQUIRED) this.#failLogin();
    // A 5xx says that the site did not answer the proxy.
    if (statusCode < 500) this.#fail(`allows no tunnel to ${target} (status ${statusCode})`);
    throw codedError(PROXY_FAILED);
  }

  #failWith(error: Error): never {
    return this.#fail(ERROR_EXPLANATIONS[causeOf(error)] ?? 'does not answer');
  }

  #failLogin(): never {
    return this.#fail(this.#login['proxy-authorization'] ? 'refuses the login' : 'wants a login');
  }

  /** Throws an error of its own, since undici would retry some of the originals for ever. */
  #fail(problem: string): never {
    this.failure ??= new UserError(`The proxy at ${this.#host} ${problem}.`);
    throw codedError(PROXY_FAILED);
  }
}
