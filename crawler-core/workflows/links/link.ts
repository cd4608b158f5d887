import { parseHost, parseNetworkUrl } from '../../urls/deception/host.ts';
import { type DomainLists, isShortener, type JudgedLink, judgeLink, unwrap } from '../../urls/deception/index.ts';
import { canonicalUrl } from '../../urls/dedupe/canonical.ts';
import type { Disguise } from '../../urls/extract/index.ts';
import { hrefWithoutPasswords, withoutPasswords, withoutPasswordsIn } from '../../urls/passwords.ts';
import { entryFor } from '../../urls/scope/domain-lists.ts';
import { decodePercent, isWebUrl } from '../../urls/web-url.ts';
import type { Worded } from '../../util/phrases.ts';
import { DISGUISES } from './messages.ts';

/** What is needed to judge a link. It is judged each time it is shown, so a change to the lists applies at once. */
export interface WrittenLink {
  url: string;
  /** The anchor's text, if it looks like a URL. */
  text?: string;
  disguises: Disguise[];
}

export interface CountedLink extends WrittenLink {
  /** A key that every spelling of one destination shares. */
  key: string;
  count: number;
}

export const keyOf = (url: string): string => canonicalUrl(withoutPasswords(unwrap(url)));

/** Removes a link's password before it is stored or exported, even from text such as “bob:secret@…”. */
export function redacted<Link extends WrittenLink>(link: Link): Link {
  const password = URL.parse(link.url)?.password;
  const clean = withoutPasswordsIn(link);
  if (!password) return clean;
  const url = hrefWithoutPasswords(new URL(link.url));
  const text = clean.text?.replaceAll(`:${password}`, '').replaceAll(`:${decodePercent(password)}`, '');
  return { ...clean, url, ...(text !== undefined && { text }) };
}

export const isExpandable = (url: string): boolean => isWebUrl(url) && isShortener(unwrap(url));

/** The registrable domain of a link's destination, or else its host. */
export function domainOf(url: string): string | undefined {
  const destination = parseNetworkUrl(unwrap(url));
  return destination && parseHost(destination).domain;
}

/** Returns a sentence for each reason why a link is suspect, and none for an honest link. */
export function warningsOf(
  link: WrittenLink & Pick<JudgedLink, 'redirectsTo'>,
  page: string | undefined,
  lists: DomainLists,
): Worded[] {
  const deception = judgeLink({ ...link, page }, lists);
  const warnings = deception ? [deception] : [];
  if (link.disguises.length === 0 || (!deception && entryFor(unwrap(link.url), lists.trusted))) return warnings;
  const others = link.disguises.filter((disguise) => disguise !== deception?.trick);
  return [...warnings, ...others.map((disguise) => DISGUISES[disguise]())];
}

/** Merges two links with the same key. A suspect spelling is kept even if the link is later seen plainly. */
export function mergeLinks<Link extends CountedLink & { page?: string }>(
  earlier: Link,
  later: Link,
  lists: DomainLists,
): Link {
  const isSuspect = (link: Link): boolean => warningsOf(link, link.page, lists).length > 0;
  return { ...(isSuspect(earlier) && !isSuspect(later) ? earlier : later), count: earlier.count + later.count };
}
