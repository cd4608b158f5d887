import { isLanguageTag } from '../../text/language-tags.ts';
import { spellingKeyOf } from '../../urls/spellings.ts';

const VERSION = /^(v\d+(\.\w+)*|\d+\.[\dx]+(\.\w+)*|latest|stable|current|next|dev|devel|nightly|main|master)$/;
const PAGE_IN_PATH = /\/page[/_-]?\d+$/;
/** These choose a part, an order or a language of one list or text. */
const OF_ONE_DOCUMENT =
  /^(page|paged|pg|pagenum|cpage|start|offset|limit|per_?page|sort(_?by)?|order(_?by)?|dir|lang|language|locale|hl)$/;

/** Three letters, as in `api`, are too often a word. */
const namesLanguage = (folder: string): boolean =>
  /^[a-z]{2}([_-]|$)/.test(folder) && folder.length <= 'zh-hans'.length && isLanguageTag(folder.replace('_', '-'));

/** The same for the translations, versions and numbered pages of one document, which may share its title. */
export function documentKeyOf(url: string): string {
  const { pathname, searchParams } = new URL(url.toLowerCase());
  const segments = spellingKeyOf(pathname).replace(PAGE_IN_PATH, '').split('/');
  const path = segments.filter((segment) => !VERSION.test(segment) && !namesLanguage(segment)).join('/');
  const query = [...searchParams].filter(([name]) => !OF_ONE_DOCUMENT.test(name));
  return `${path}?${query.sort().join('&')}`;
}
