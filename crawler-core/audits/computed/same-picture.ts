/** Finds the missing files that are one picture at several sizes or in several formats. */

import type { Finding } from '../../model/report.ts';
import { decodePercent, withoutWww } from '../../urls/web-url.ts';
import { groupBy } from '../../util/group-by.ts';
import type { Phrased } from '../../util/phrases.ts';
import type { Cause } from '../audit.ts';
import { DEAD_LINK_GROUPS } from './messages.ts';
import { isReadable } from './page-address.ts';

const EXTENSION = /(\.(?:png|jpe?g|gif|webp|avif|svg|jxl|tiff?))+$/i;
const SHOWS_PICTURE = new Set(['img', 'source', 'image']);

const SIZE_WORD = 'thumb(?:nail)?s?|small|medium|large|scaled|mobile|desktop|xs|sm|md|lg|xl';
const SIZE = `\\d{2,4}x\\d{0,4}|\\d{2,4}(?:w|px)|[wh]\\d{2,4}|[1-4](?:\\.5)?x|${SIZE_WORD}`;
/** As in `mug-300x200`, `mug@2x` and `mug_hu3f9a…`, whose hash stands for the size. */
const SIZE_IN_NAME = new RegExp(`(?:[-_@.](?:${SIZE}))+$|_hu_?[\\da-f]{8}.*$`, 'i');
/** As in `/300x200/`, `/w600/` and `/w_300,c_fill/`. */
const SIZE_FOLDER = new RegExp(`^(?:${SIZE}|(?:.*[,&])?(?:w|h|s|width|height)[_=]\\d.*)$`, 'i');
const SIZE_PARAMETER = /^(w|h|q|s|width|height|size|quality|dpr|fit|resize|crop|format|fm|auto)$/i;
/** A bare number is taken for a width only if it is a round one, since `photo-2` and `photo-3` are two pictures. */
const isWidth = (text: string): boolean => /^[1-9]\d\d0$|^[1-9]\d0$|^(256|384|512|768|828|1024|1536|2048)$/.test(text);

/** A resizer is told the picture's own address in its query, or at the end of its path. */
function behindResizer(url: URL): URL {
  const inQuery = [...url.searchParams.values()].find((value) => EXTENSION.test(value.replace(/\?.*/s, '')));
  const inPath = /\/(https?:\/\/.*)/.exec(decodePercent(url.pathname))?.[1];
  const own = inQuery ?? inPath;
  const named =
    own === undefined ? url : URL.parse(/^https?:/.test(own) ? own : `/${own.replace(/^\/(?!\/)/, '')}`, url);
  return named ?? url;
}

/** The address of the picture that a URL shows at some size, or undefined if it is no picture. */
function ownAddressOf({ url, evidence }: Finding): string | undefined {
  if (!isReadable(url)) return undefined;
  const { host, pathname, searchParams } = behindResizer(new URL(url));
  const extension = EXTENSION.exec(pathname)?.[0] ?? '';
  if (!extension && !evidence.links.some(({ element }) => SHOWS_PICTURE.has(element))) return undefined;
  const parts = pathname.slice(0, pathname.length - extension.length).split('/');
  const name = (parts.pop() ?? '')
    .replace(SIZE_IN_NAME, '')
    .replace(/^\d+px-/, '')
    .replace(/[-_](\d+)$/, (whole, number) => (isWidth(number) ? '' : whole));
  // A file's name says which picture it is. A script needs its query for that.
  const query = extension ? [] : [...searchParams].filter(([key]) => !SIZE_PARAMETER.test(key));
  const path = [...parts.filter((folder) => !SIZE_FOLDER.test(folder)), name].join('/');
  return withoutWww(host) + path + extension + (query.length > 0 ? `?${new URLSearchParams(query)}` : '');
}

/** The format that the others were most likely made from comes first. */
const isDerived = (address: string): number => Number(/\.(webp|avif|jxl)$/i.test(address));

export function samePicture(findings: Finding[]): Cause[] {
  const pictures = findings.flatMap((finding) => {
    const address = ownAddressOf(finding);
    return address === undefined ? [] : { finding, address, stem: address.replace(EXTENSION, '') };
  });
  pictures.sort((a, b) => isDerived(a.address) - isDerived(b.address));
  const causeBy = (keyOf: (picture: (typeof pictures)[number]) => string): Cause => {
    const names = new Map<Finding, Phrased>();
    for (const alike of groupBy(pictures, keyOf).values())
      for (const { finding } of alike) names.set(finding, DEAD_LINK_GROUPS.picture(decodePercent(alike[0].address)));
    return (finding) => names.get(finding);
  };
  return [
    causeBy(({ stem }) => stem),
    // Some builders put each size in a folder or under a hash of its own. One place then names them with one `alt`.
    causeBy(({ finding: { id, evidence }, stem }) => {
      const [place] = evidence.links;
      return place?.text ? JSON.stringify([place, stem.replace(/.*\//s, '').split('.', 1)]) : id;
    }),
  ];
}
