/** The library's functions that need no platform. `crawl()` is in `linksift/crawl`. */
export type * from './audits/registry.ts';
export type * from './model/report.ts';
export type { Deception, DomainLists, JudgedLink, Trick } from './urls/deception/index.ts';
export { IMITATED_DOMAINS, isShortener, judgeLink, unwrap } from './urls/deception/index.ts';
export type { DedupeOptions, UrlGroup } from './urls/dedupe/index.ts';
export { canonicalUrl, dedupeUrls, groupUrls } from './urls/dedupe/index.ts';
export { defang } from './urls/defang.ts';
export type { Disguise, ExtractMode, ExtractOptions, UrlMatch } from './urls/extract/index.ts';
export { extractUrls } from './urls/extract/index.ts';
export type { Phrase } from './util/phrases.ts';
