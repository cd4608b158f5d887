import type { PageRecord } from '../../profile/page-record.ts';
import { isSearch } from '../soft-404/addresses.ts';
import type { Member } from './members.ts';

/** How blogs name their lists of posts: by tag, category, author, date or page number. */
const ARCHIVE_PATH =
  /\/(tags?|category|categories|author)\/([^/]+|([^/]+\/)+)$|\/(19|20)\d\d(\/\d\d){1,2}\/$|\/page\/\d+\/$/;
const ARCHIVE_QUERY = /^\?((tag|cat|author|m|paged)=[^&]+&?)+$/;

function isArchive({ url, title }: Member): boolean {
  const { pathname, search } = new URL(url);
  // A year alone may as well be an article's number.
  const year = /\/((?:19|20)\d\d)\/$/.exec(pathname)?.[1];
  return (year !== undefined && title.includes(year)) || ARCHIVE_PATH.test(pathname) || ARCHIVE_QUERY.test(search);
}

/** An archive repeats its posts, and so other archives, by design. A home page that is like one is one. */
export function withoutArchives(group: Member[]): Member[] {
  if (!group.some(isArchive)) return group;
  return group.filter((member) => !isArchive(member) && member.url !== new URL('/', member.url).href);
}

const COMMENT_PAGE = /\/comment-page-\d+\/?$|[?&]cpage=\d+$/;

/** WordPress prints the whole post above each page of its comments, and whole posts as the results of a search. */
export const repeatsByDesign = ({ url, visit }: PageRecord): boolean =>
  COMMENT_PAGE.test(url) || (isSearch(url) && visit.page?.noindex === true);
