/** What dead links may have in common: one picture, one page under several addresses, or one link on several pages. */

import type { Finding } from '../../model/report.ts';
import { routeOf } from '../../urls/shapes/section.ts';
import { decodePercent, hostOf } from '../../urls/web-url.ts';
import { groupBy } from '../../util/group-by.ts';
import type { Cause } from '../audit.ts';
import { DEAD_LINK_GROUPS } from './messages.ts';
import { describeAddress, isReadable, type PageAddress, pageAddressOf } from './page-address.ts';
import { samePicture } from './same-picture.ts';

/** An address is held against this many others of its path, those with the fewest parameters first. */
const MAX_COMPARED = 200;
/** Of this many places of a link, the one nearest to its target says how it was written. */
const MAX_PLACES = 50;

/**
 * An address that only adds parameters to a dead one, as a filter does, is the same page. So is one that redirects to a
 * dead link.
 */
function samePage(findings: Finding[]): Cause {
  const dead = new Set(findings.map(({ url }) => url));
  const addresses = new Map<Finding, PageAddress>();
  for (const finding of findings) {
    const end = 'hops' in finding.evidence ? finding.evidence.hops?.at(-1)?.url : undefined;
    const url = end && dead.has(end) ? end : finding.url;
    if (isReadable(url)) addresses.set(finding, pageAddressOf(url));
  }
  const plainestFirst = [...addresses.values()].sort((a, b) => a.parameters.length - b.parameters.length);
  const byPath = groupBy(plainestFirst, ({ path }) => path);
  return (finding) => {
    const own = addresses.get(finding);
    if (!own) return undefined;
    const others = byPath.get(own.path)?.slice(0, MAX_COMPARED);
    const plainest = others?.find(({ parameters }) => parameters.every((each) => own.parameters.includes(each)));
    return DEAD_LINK_GROUPS.page(decodePercent(describeAddress(plainest ?? own)));
  };
}

const segmentsOf = (path: string): string[] => path.split('/').slice(1);

/** The link as a page would write it relative to itself, or undefined if it leads to another host. */
function relativeLink(page: string, url: string): string | undefined {
  const [from, to] = [routeOf(page), routeOf(url)];
  if (from.prefix !== to.prefix) return undefined;
  if (from.path === to.path) {
    const added = [...to.query].filter(([name, value]) => from.query.get(name) !== value);
    return added.length > 0 ? `?${new URLSearchParams(added)}` : '';
  }
  const query = to.query.size > 0 ? `?${to.query}` : '';
  if (to.path.startsWith(`${from.path}/`)) return to.path.slice(from.path.length + 1) + query;
  const folders = segmentsOf(from.path).slice(0, -1);
  const target = segmentsOf(to.path);
  let shared = 0;
  while (shared < folders.length && folders[shared] === target[shared]) shared++;
  return '../'.repeat(folders.length - shared) + target.slice(shared).join('/') + query;
}

/** A template, or a source that is built once for each version or language, writes one link on several pages. */
export const sameLink: Cause = (finding) => {
  const [url, anchor] =
    finding.kind === 'broken-fragment' ? [finding.evidence.page, `#${finding.evidence.fragment}`] : [finding.url, ''];
  const written = finding.evidence.links.slice(0, MAX_PLACES).flatMap(({ page, element, text }) => {
    // Many pages have a `cover.jpg` of their own, so a picture with no `alt` cannot be told from another.
    if (element === 'sitemap' || (element === 'img' && !text) || !isReadable(url) || !isReadable(page)) return [];
    const link = relativeLink(page, url);
    return link === undefined ? [] : { link, text };
  });
  const [nearest] = written.sort((a, b) => a.link.length - b.link.length);
  if (!nearest) return undefined;
  const { link, text } = nearest;
  const target = decodePercent(link) + anchor || './';
  return text ? DEAD_LINK_GROUPS.namedLink(text, target) : DEAD_LINK_GROUPS.link(target);
};

const nameOf = (url: string): string | undefined =>
  routeOf(url)
    .path.replace(/(\/index)?\.\w+$|\/$/, '')
    .split('/')
    .at(-1);

/** A template gives each page a link that holds the page's own name, as “Edit this page” and a language switch do. */
const linkOfEachPage: Cause = ({
  url,
  evidence: {
    links: [place],
  },
}) => {
  if (place?.element !== 'a' || !place.text || !isReadable(url) || !isReadable(place.page)) return undefined;
  const name = nameOf(url);
  // One script may serve every page, and then its name is no page's own.
  const isSameScript = url.split('?')[0] === place.page.split('?')[0];
  return name && name === nameOf(place.page) && !isSameScript
    ? DEAD_LINK_GROUPS.linkOfEachPage(place.text, hostOf(url))
    : undefined;
};

export const deadLinkCauses = (findings: Finding[]): Cause[] => [
  ...samePicture(findings),
  samePage(findings),
  linkOfEachPage,
  sameLink,
];
