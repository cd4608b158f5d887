import { parseWebUrl, siteOf } from '../../urls/deception/host.ts';
import { type DomainLists, isShortener, type JudgedLink, judgeLink, unwrap } from '../../urls/deception/index.ts';
import { canonicalUrl } from '../../urls/dedupe/canonical.ts';
import type { Disguise } from '../../urls/extract/index.ts';
import { withoutPasswords, withoutPasswordsIn } from '../../urls/passwords.ts';
import { entryFor } from '../../urls/scope/domain-lists.ts';
import { decodePercent, isWebUrl } from '../../urls/web-url.ts';

/** All that is needed to judge a link. It is judged whenever it is shown, so that a change of the lists holds at once. */
export interface WrittenLink {
  url: string;
  /** An anchor's text, if that could be taken for an address. */
  text?: string;
  disguises: Disguise[];
}

export interface CountedLink extends WrittenLink {
  /** The same for every spelling of one destination. */
  key: string;
  count: number;
}

export const DISGUISES: Record<Disguise, string> = {
  defanged: 'It is defanged: someone wrote it so that it cannot be clicked.',
  'spelled-out': 'It is spelled out or spaced, as is done to get past filters.',
  'invisible-characters': 'It holds invisible characters.',
  'look-alike-characters': 'It is written with look-alike characters.',
  'percent-encoded-host': 'Its host is hidden in percent escapes.',
  'numeric-host': 'Its host is an IP address in an unusual spelling.',
  'mixed-scripts': 'Its host mixes letters of different alphabets.',
  userinfo: 'What stands before its @ is not the site that it opens.',
  'irregular-slashes': 'Its slashes are irregular, as is done to get past filters.',
};

export const keyOf = (url: string): string => canonicalUrl(withoutPasswords(unwrap(url)));

/** A link as it may be stored or exported. Its text may show the password in what is no whole URL: “bob:secret@…”. */
export function redacted<Link extends WrittenLink>(link: Link): Link {
  const password = URL.canParse(link.url) ? new URL(link.url).password : '';
  const clean = withoutPasswordsIn(link);
  if (!password) return clean;
  const url = withoutPasswords(Object.assign(new URL(link.url), { password: '' }).href);
  const text = clean.text?.replaceAll(`:${password}`, '').replaceAll(`:${decodePercent(password)}`, '');
  return { ...clean, url, ...(text !== undefined && { text }) };
}

export const isExpandable = (url: string): boolean => isWebUrl(url) && isShortener(unwrap(url));

/** The registrable domain at which a link ends, or else its host. */
export function domainOf(url: string): string | undefined {
  const destination = parseWebUrl(unwrap(url));
  return destination && siteOf(destination).domain;
}

/** Why a link is suspect, a sentence for each reason. None for an honest link. */
export function warningsOf(
  link: WrittenLink & Pick<JudgedLink, 'redirectsTo'>,
  page: string | undefined,
  lists: DomainLists,
): string[] {
  const deception = judgeLink({ ...link, page }, lists);
  const warnings = deception ? [deception.message] : [];
  if (link.disguises.length === 0 || (!deception && entryFor(unwrap(link.url), lists.trusted))) return warnings;
  const others = link.disguises.filter((disguise) => disguise !== deception?.trick);
  return [...warnings, ...others.map((disguise) => DISGUISES[disguise])];
}

/** One entry for two with the same key. That a link was once disguised is not forgotten when it is seen plain. */
export function mergeLinks<Link extends CountedLink & { page?: string }>(
  earlier: Link,
  later: Link,
  lists: DomainLists,
): Link {
  const isSuspect = (link: Link): boolean => warningsOf(link, link.page, lists).length > 0;
  return { ...(isSuspect(earlier) && !isSuspect(later) ? earlier : later), count: earlier.count + later.count };
}
