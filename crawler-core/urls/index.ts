/** Everything that can be decided from a URL alone, without a request. */

export { BEACON_HOSTS, BEACON_PATHS, isBeacon } from './actions/beacons.ts';
export { iconIn, isGuarded } from './actions/guards.ts';
export { acts, labelActs } from './actions/index.ts';
export { mayCarryToken } from './actions/one-time-tokens.ts';
export { bracket } from './bracket.ts';
export { type DomainLists, isShortener, judgeLink, mayDeceive, unwrap } from './deception/index.ts';
export { type DedupeOptions, groupUrls, startDedupe, type UrlGroup } from './dedupe/index.ts';
export { defang, refang } from './defang.ts';
export { disguisesOfHref } from './extract/href.ts';
export { type ExtractMode, extractUrls, type UrlMatch } from './extract/index.ts';
export { type AddressSpace, isWithin, spaceOf } from './scope/address-space.ts';
export { entryFor, isPublicSuffix, parseDomains } from './scope/domain-lists.ts';
export { ownerOf, type Partition, type Partitioning } from './scope/partition.ts';
export { parseRewrite } from './scope/rewrite.ts';
export { originOfTyped } from './scope/typed-site.ts';
export { isSameSite, siteKeyOf } from './site.ts';
export * from './web-url.ts';
