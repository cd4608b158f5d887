/** A page's anchors are stored as one string, one name per line. Links are matched to them by hash. */
import { routeHeadingIn } from '../urls/shapes/route-heading.ts';
import { decodePercent } from '../urls/web-url.ts';

/** An empty fragment, `#top`, or a route of a single-page app. */
const NEEDS_NO_ANCHOR = /^(top$|[/!]|$)/i;

/** Drops a hash route before its heading, and a text fragment directive, which starts with `:~:`. */
export function anchorNameOf(fragment: string): string {
  const directive = fragment.indexOf(':~:');
  const name = directive < 0 ? fragment : fragment.slice(0, directive);
  return routeHeadingIn(name)?.heading ?? name;
}

export const needsAnchor = (fragment: string): boolean =>
  fragment !== '' && !NEEDS_NO_ANCHOR.test(anchorNameOf(fragment));

/** What a link needs in order to work: its URL, and the anchor that it names, if any. */
export const linkKeyOf = ({ url, fragment = '' }: { url: string; fragment?: string }): string =>
  needsAnchor(fragment) ? `${url}#${fragment}` : url;

export const anchorsIn = (anchors: string): string[] => (anchors ? anchors.split('\n') : []);

/** 32-bit FNV-1a. */
function hashOf(text: string, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = start; index < end; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  // JavaScript engines store a 31-bit integer without allocating.
  return hash >> 1;
}

export function hashAnchors(anchors: string): number[] {
  const hashes: number[] = [];
  for (let start = 0, end = 0; start <= anchors.length; start = end + 1) {
    end = (anchors.indexOf('\n', start) + 1 || anchors.length + 1) - 1;
    hashes.push(hashOf(anchors, start, end));
  }
  return hashes;
}

/** The hash of the anchor that a fragment most likely names. */
export function hashFragment(fragment: string): number {
  const written = anchorNameOf(fragment);
  const name = written.includes('%') ? decodePercent(written) : written;
  return hashOf(name, 0, name.length);
}
