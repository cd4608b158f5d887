/** Every kind of finding. A line here also switches on the audit in that folder. */

export { BAD_CANONICAL } from './bad-canonical/kinds.ts';
export { BAD_HREFLANG } from './bad-hreflang/kinds.ts';
export { BAD_SITEMAP_ENTRY } from './bad-sitemap-entry/kinds.ts';
export { BAD_TITLE } from './bad-title/kinds.ts';
export { BROKEN_FRAGMENT } from './broken-fragment/kinds.ts';
export { BROKEN_LINK } from './broken-link/kinds.ts';
export { CLOAKING } from './cloaking/kinds.ts';
export { DECEPTIVE_LINK } from './deceptive-link/kinds.ts';
export { DOORWAY } from './doorway/kinds.ts';
export { BORROWED_TEXT, DUPLICATE, NEAR_DUPLICATE } from './duplicates/kinds.ts';
export { GENERATED_TEXT } from './generated-text/kinds.ts';
export { HIDDEN_TEXT } from './hidden-text/kinds.ts';
export { JS_ONLY_CONTENT } from './js-only-content/kinds.ts';
export { MIXED_CONTENT } from './mixed-content/kinds.ts';
export { NOT_GONE } from './not-gone/kinds.ts';
export { NOT_INDEXABLE } from './not-indexable/kinds.ts';
export { PRIVATE_LINK } from './private-link/kinds.ts';
export { REDIRECT_CHAIN } from './redirect-chain/kinds.ts';
export { REDIRECT_LOOP } from './redirect-loop/kinds.ts';
export { SITE_CLONE } from './site-clone/kinds.ts';
export { SOFT_404 } from './soft-404/kinds.ts';
export { SPIDER_TRAP } from './spider-trap/kinds.ts';
export { UNVERIFIED } from './unverified/kinds.ts';
export { WRONG_REDIRECT } from './wrong-redirect/kinds.ts';
