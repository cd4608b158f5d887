/** Read-only views of a stored crawl. */
export { markOldShells } from './old-shells.ts';
