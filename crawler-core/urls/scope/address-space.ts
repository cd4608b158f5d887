import ipaddr from 'ipaddr.js';

/** Ordered from the least to the most sensitive. Cloud machines keep their credentials at link-local addresses. */
const SPACES = ['public', 'private', 'link-local'] as const;
export type AddressSpace = (typeof SPACES)[number];

/** Host names that resolve only on a local network, including any name with no dot. */
const LOCAL_NAME = /(^|\.)(localhost|local|localdomain|internal|lan|home\.arpa)\.?$|^[^.]+\.?$/;

/** Classifies an IP address, or a host name as far as its spelling allows. */
export function spaceOf(hostOrAddress: string): AddressSpace {
  const bare = hostOrAddress.replace(/^\[|\]$/g, '');
  // The library throws inside for a name, which is slow, and this runs for every request.
  if (!/^\d|:/.test(bare) || !ipaddr.isValid(bare)) return LOCAL_NAME.test(bare) ? 'private' : 'public';
  const address = ipaddr.process(bare);
  const range = address.range();
  // NAT64 carries an IPv4 address in its last four bytes.
  if (range === 'rfc6052') return spaceOf(address.toByteArray().slice(12).join('.'));
  if (range === 'linkLocal') return 'link-local';
  return range === 'unicast' ? 'public' : 'private';
}

export const isWithin = (space: AddressSpace, reach: AddressSpace): boolean =>
  SPACES.indexOf(space) <= SPACES.indexOf(reach);

export const outermost = (spaces: AddressSpace[]): AddressSpace =>
  SPACES.find((space) => spaces.includes(space)) ?? 'public';
