/** What a URL alone decides. */
export { iconIn, isGuarded } from './acting/guards.ts';
export { acts, labelActs } from './actions.ts';
export { type AddressSpace, isWithin, spaceOf } from './address-space.ts';
export { BEACON_HOSTS, BEACON_PATHS, isBeacon } from './beacons.ts';
export { type DomainLists, isShortener, mayDeceive, unwrap } from './deception/index.ts';
export { type DedupeOptions, groupUrls, startDedupe, type UrlGroup } from './dedupe/index.ts';
export { defang } from './defang.ts';
export { entryFor, parseDomains } from './domain-lists.ts';
export { type ExtractMode, extractUrls, type UrlMatch } from './extract/index.ts';
export { ownerOf, type Partition, type Partitioning } from './partition.ts';
export { parseRewrite } from './rewrite.ts';
export { isSameSite, siteKeyOf } from './site.ts';
export { mayCarryToken } from './tokens.ts';
export * from './web-url.ts';
