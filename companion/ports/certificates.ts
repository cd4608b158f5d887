import { constants } from 'node:crypto';
import type { Socket } from 'node:net';
import tls, { type DetailedPeerCertificate, type TLSSocket } from 'node:tls';
import { buildConnector } from 'undici';
import { codedError, INCOMPLETE_CHAIN } from './failures.ts';

/** Adds the authorities that the system trusts to Node's own, for the whole process. Node can since 22.19. */
export function trustSystemCertificates(): void {
  tls.setDefaultCACertificates?.([...tls.getCACertificates('default'), ...tls.getCACertificates('system')]);
}

function topOf(certificate: DetailedPeerCertificate): DetailedPeerCertificate {
  const { issuerCertificate: issuer } = certificate;
  return issuer && issuer !== certificate ? topOf(issuer) : certificate;
}

/** Node names only one fault, so a chain that is too short may hide others that no browser forgives. */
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
  // Browsers accept a server that does not announce secure renegotiation (RFC 5746). OpenSSL 3 alone does not.
  const connect = buildConnector({ ...options, secureOptions: constants.SSL_OP_LEGACY_SERVER_CONNECT });
  return (target, done) => {
    let leaf: DetailedPeerCertificate | undefined;
    const socket = connect(target, (error: NodeJS.ErrnoException | null, connected: Socket | null) => {
      if (!error) return done(null, connected as Socket);
      const isIncomplete = leaf && lacksOnlyIntermediate(error.code, leaf, target.hostname);
      done(isIncomplete ? codedError(INCOMPLETE_CHAIN) : error, null);
    }) as unknown as TLSSocket;
    // A socket that was refused no longer shows its certificate.
    socket.prependOnceListener('secure', () => {
      leaf = socket.getPeerCertificate(true);
    });
  };
}
