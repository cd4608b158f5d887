import type { Kind } from '../report/types.ts';
import type { CrawlAudit, LinkAudit, PageAudit, SiteAudit, TargetAudit } from './audit.ts';
import { brokenFragment } from './broken-fragment.ts';
import { brokenLink } from './broken-link.ts';
import { cloaking } from './cloaking/index.ts';
import { deceptiveLink } from './deceptive-link.ts';
import { doorway } from './doorway/index.ts';
import { duplicates } from './duplicates/index.ts';
import { generatedText } from './generated-text/index.ts';
import { hiddenText } from './hidden-text/index.ts';
import { jsOnlyContent } from './js-only-content.ts';
import { notGone, notGoneForSome } from './not-gone.ts';
import { notIndexable } from './not-indexable.ts';
import { redirectChain } from './redirect-chain.ts';
import { redirectLoop } from './redirect-loop.ts';
import { siteClone } from './site-clone/index.ts';
import { htmlForAsset } from './soft-404/asset.ts';
import { soft404 } from './soft-404/index.ts';
import { spiderTrap } from './spider-trap.ts';
import { unverified } from './unverified.ts';

export const TARGET_AUDITS: TargetAudit[] = [brokenLink, unverified, redirectChain, redirectLoop];
export const LINK_AUDITS: LinkAudit[] = [brokenFragment, deceptiveLink, htmlForAsset, notIndexable, notGone];
/** In order. These find that a page is not what it seems, and then only more severe kinds are looked for on it. */
export const UNMASKING_AUDITS: { kind: Kind; judge: PageAudit }[] = [
  { kind: 'not-gone', judge: notGoneForSome },
  { kind: 'doorway', judge: doorway },
  { kind: 'cloaking', judge: cloaking },
  { kind: 'soft-404', judge: soft404 },
];
export const PAGE_AUDITS: typeof UNMASKING_AUDITS = [
  { kind: 'js-only-content', judge: jsOnlyContent },
  { kind: 'hidden-text', judge: hiddenText },
  { kind: 'generated-text', judge: generatedText },
];
export const SITE_AUDITS: SiteAudit[] = [duplicates, siteClone];
export const CRAWL_AUDITS: CrawlAudit[] = [spiderTrap];
