import ipaddr from 'ipaddr.js';
import { memoize } from '../../util/memoize.ts';

/** Ordered from the least to the most sensitive. Cloud machines keep their credentials at link-local addresses. */
const SPACES = ['public', 'private', 'link-local'] as const;
export type AddressSpace = (typeof SPACES)[number];

/** Host names that resolve only on a local network, including any name with no dot. */
const LOCAL_NAME = /(^|\.)(localhost|local|localdomain|internal|lan|home\.arpa)\.?$|^[^.]+\.?$/;

function classify(hostOrAddress: string): AddressSpace {
  const bare = hostOrAddress.replace(/^\[|\]$/g, '');
  if (!ipaddr.isValid(bare)) return LOCAL_NAME.test(bare) ? 'private' : 'public';
  const address = ipaddr.process(bare);
  const range = address.range();
  // NAT64 carries an IPv4 address in its last four bytes.
  if (range === 'rfc6052') return classify(address.toByteArray().slice(12).join('.'));
  if (range === 'linkLocal') return 'link-local';
  return range === 'unicast' ? 'public' : 'private';
}

const classifyCached = memoize(classify);

/** Classifies an IP address, or a host name as far as its spelling allows. Cached, as it runs for every request. */
export const spaceOf = (hostOrAddress: string): AddressSpace => classifyCached(hostOrAddress);

export const isWithin = (space: AddressSpace, reach: AddressSpace): boolean =>
  SPACES.indexOf(space) <= SPACES.indexOf(reach);

export const outermost = (spaces: AddressSpace[]): AddressSpace =>
  SPACES.find((space) => spaces.includes(space)) ?? 'public';
