/** Turns the bytes of a page into facts. */
export { readDocument } from './live/document.ts';
export { readLivePage } from './live/index.ts';
export { NavigationChain } from './navigation-chain.ts';
export { plainParser, webParser } from './parser.ts';
export { isOnSite, MAX_HOPS, MAX_REFRESH_SECONDS, SANDBOX } from './render-policy.ts';
export { Semaphore } from './semaphore.ts';

/** The Markdown library is large, so it loads on first use. */
export const loadMarkdownReader = (): Promise<typeof import('./markdown/paragraphs.ts')> =>
  import('./markdown/paragraphs.ts');
