import type { Page } from '../../crawler-core/model/index.ts';
import { compareText, groupBy } from '../../crawler-core/util/index.ts';
import { t } from '../i18n/index.ts';
import { readableUrl } from '../urls.ts';

/** Some of a site's pages. `prefix` is what their URLs share, without the scheme. */
export interface Folder {
  name: string;
  prefix: string;
  pages: Page[];
  /** The pages share no subfolder, so they are shown as a list with no map of their own. */
  isLoose?: boolean;
}

/** A folder with less than 1/150 of the pages gets no tile of its own, as its name would not fit. */
const MAX_NAMED_TILES = 150;

const addressOf = ({ url }: Page): string => url.slice(url.indexOf('//') + 2).replace(/\?.*/, '');

/** The longest folder that holds them all, so that a chain such as `java/util/` is one step. */
function sharedPrefix(pages: Page[]): string {
  let prefix = pages[0] ? addressOf(pages[0]).replace(/[^/]*$/, '') : '';
  for (const page of pages) {
    while (!addressOf(page).startsWith(prefix)) prefix = prefix.replace(/[^/]*\/$/, '');
  }
  return prefix;
}

export function folderOf(pages: Page[], parent = ''): Folder {
  const prefix = sharedPrefix(pages);
  return { name: readableUrl(prefix.slice(parent.length)), prefix, pages };
}

/** Returns the largest subfolders. A folder of one page counts as a page, and those past `max` are merged into one. */
export function partsOf({ prefix, pages }: Folder, max: number): Folder[] {
  const stepOf = (page: Page): string => /^[^/]*\//.exec(addressOf(page).slice(prefix.length))?.[0] ?? '';
  const groups = [...groupBy(pages, stepOf)].sort(([a, x], [b, y]) => y.length - x.length || compareText(a, b));
  const isFolder = ([step, members]: [string, Page[]]): boolean => step !== '' && members.length > 1;
  const folders = groups.filter(isFolder).map(([, members]) => members);

  const named = folders.filter(
    (members, index) => index < max && (members.length >= pages.length / MAX_NAMED_TILES || folders.length <= 2),
  );
  const small = folders.slice(named.length);
  return [
    ...named.map((members) => folderOf(members, prefix)),
    {
      name: t('nSmallerFolders', small.length),
      prefix,
      pages: small.flat(),
      isLoose: named.length === 0,
    },
    {
      name: t('pagesInThisFolder'),
      prefix,
      pages: groups.filter((group) => !isFolder(group)).flatMap(([, members]) => members),
      isLoose: true,
    },
  ].filter((part) => part.pages.length > 0);
}
