import { constants } from 'node:crypto';
import type { Socket } from 'node:net';
import tls, { type DetailedPeerCertificate, type TLSSocket } from 'node:tls';
import { buildConnector } from 'undici';
import { codedError, INCOMPLETE_CHAIN } from './failures.ts';

/** Adds the system's certificate authorities to Node's, for the whole process. It does nothing before Node 22.19. */
export function trustSystemCertificates(): void {
  tls.setDefaultCACertificates?.([...tls.getCACertificates('default'), ...tls.getCACertificates('system')]);
}

function topOf(certificate: DetailedPeerCertificate): DetailedPeerCertificate {
  const { issuerCertificate: issuer } = certificate;
  return issuer && issuer !== certificate ? topOf(issuer) : certificate;
}

/**
 * Whether a missing intermediate is the only fault. Node reports just one, so expiry and host name are checked here.
 */
function lacksOnlyIntermediate(code: string | undefined, leaf: DetailedPeerCertificate, hostname: string): boolean {
  const isShort =
    code === 'UNABLE_TO_VERIFY_LEAF_SIGNATURE' ||
    (code === 'UNABLE_TO_GET_ISSUER_CERT_LOCALLY' && topOf(leaf).infoAccess?.['CA Issuers - URI'] !== undefined);
  return (
    isShort &&
    JSON.stringify(leaf.issuer) !== JSON.stringify(leaf.subject) &&
    Date.parse(leaf.valid_to) > Date.now() &&
    !tls.checkServerIdentity(hostname, leaf)
  );
}

/** Connects to a site, and tells a missing intermediate certificate from a bad one. */
export function siteConnector(options: buildConnector.BuildOptions): buildConnector.connector {
  // Like browsers, and unlike OpenSSL 3's default, accept servers without secure renegotiation (RFC 5746).
  const connect = buildConnector({ ...options, secureOptions: constants.SSL_OP_LEGACY_SERVER_CONNECT });
  return (target, done) => {
    let leaf: DetailedPeerCertificate | undefined;
    const socket = connect(target, (error: NodeJS.ErrnoException | null, connected: Socket | null) => {
      if (!error) return done(null, connected as Socket);
      const isIncomplete = leaf && lacksOnlyIntermediate(error.code, leaf, target.hostname);
      done(isIncomplete ? codedError(INCOMPLETE_CHAIN) : error, null);
    }) as unknown as TLSSocket;
    // Save the certificate now, as it cannot be read from the socket once verification has failed.
    socket.prependOnceListener('secure', () => {
      leaf = socket.getPeerCertificate(true);
    });
  };
}
