/** A family is the set of URLs that one spider trap could generate. It is wider than a section (see section.ts). */

import { decodePercent, pathStartOf } from '../web-url.ts';
import { NAMED_FOLDERS, routeOf, SLUG } from './section.ts';
import { looksRandom } from './session-ids.ts';

/** What varies: a date, a number, a random value, a set of parameters, or the words of the path. */
export type FamilyForm = 'dated' | 'numbered' | 'random' | 'combined' | 'named';

export interface UrlFamily {
  /** A URL pattern without the scheme. `*` stands for one part, and `**` for any path. */
  template: string;
  form: FamilyForm;
}

/** A path with more segments does not count as `numbered`, even if it ends in a number. */
const MAX_NUMBERED_SEGMENTS = 5;
const YEAR = '(?:1[6-9]|2\\d)\\d\\d';
const MONTH = '(?:0?[1-9]|1[0-2]|w\\d\\d?|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)';
const DATES = [
  new RegExp(`(?<![a-z\\d])(${YEAR})[-/._]${MONTH}(?![a-z\\d])`, 'di'),
  new RegExp(`(?<![a-z\\d])${MONTH}[-/._](${YEAR})(?![a-z\\d])`, 'di'),
  /(?<![a-z\d])((?:19|20)\d\d)(?:0[1-9]|1[0-2])(?:[0-3]\d)?(?![a-z\d])/di,
  /[?&/](?:y|yr|\w*year|jahr|annee|anno|ano)[=/](\d{1,4})(?!\d)/di,
];
const NUMBER = /^-?\d[\d.:_-]*$/;
/** Matches `7`, `page-7`, `p7.html` and `2024-05`, but not `7-ways-to-save`. */
const NUMBERED_SEGMENT = /^[a-z]*[-_]?\d[\d._-]*[a-z]*(\.[a-z]+)?$/i;
export const CHOOSES_VIEW = /^(action|act|do|mode|route|option|view|module|task|controller)$/i;

/** The year of the date in a URL, and where it is written. */
export function yearIn(url: string): { year: number; start: number; end: number } | undefined {
  const pathStart = pathStartOf(url);
  if (!/\d/.test(url.slice(pathStart))) return undefined;
  for (const date of DATES) {
    const [start, end] = date.exec(url.slice(pathStart))?.indices?.[1]?.map((index) => index + pathStart) ?? [];
    if (start && end) return { year: Number(url.slice(start, end)), start, end };
  }
  return undefined;
}

/** The runs of letters and of digits after the host. */
export const partsOf = (url: string): string[] =>
  decodePercent(url.slice(pathStartOf(url)))
    .toLowerCase()
    .match(/\p{L}+|\d+/gu) ?? [];

/** A URL's words, without numbers and numeric parameters. Two pages of one listing have the same words. */
export const choicesOf = (url: string): string[] =>
  partsOf(url.replace(/[?&][^=&]+=\d+(?=&|$)/g, '')).filter((part) => !/^\d/.test(part));

/** Whether a folder occurs three times in the path, as when a page answers at any depth and has a relative link. */
export function repeatsFolder(url: string): boolean {
  const segments = routeOf(url).path.split('/').filter(Boolean).sort();
  return segments.some((segment, index) => segment === segments[index + 2] && !/^\d+$/.test(segment));
}

const varies = (segment: string): boolean =>
  /\d/.test(segment) && (NUMBERED_SEGMENT.test(segment) || looksRandom(segment));

/** The family of a URL with a query. `base` is the template of its host and path. */
function queryFamilyOf(base: string, pairs: [string, string][], isDated: boolean): UrlFamily {
  const views = pairs.filter(([name, value]) => CHOOSES_VIEW.test(name) && /^[\w/.-]{1,40}$/.test(value));
  const free = pairs.filter((pair) => !views.includes(pair));
  const family = (form: FamilyForm, varying: string[]): UrlFamily => {
    const parameters = new Set([...views.map((pair) => pair.join('=')).sort(), ...varying.sort()]);
    return { form, template: `${base}?${[...parameters].join('&')}` };
  };
  const named = (some: [string, string][]): string[] => some.map(([name]) => (/\d{3}/.test(name) ? '*' : `${name}=*`));
  const numbers = free.filter(([, value]) => NUMBER.test(value));
  if (isDated) return family('dated', named(numbers));
  if (pairs.length > 3 || free.length > 2 || free.length - numbers.length > 1) return family('combined', ['*']);
  if (free.some(([, value]) => looksRandom(value))) return family('random', named(free));
  return numbers.length > 0 ? family('numbered', named(numbers)) : family('named', named(free));
}

/** `folder` is set, with its host, if the family is all that lies in a top-level folder. */
export function familyOf(url: string): UrlFamily & { folder?: string } {
  const { prefix, path, query } = routeOf(url);
  const host = prefix.slice(prefix.indexOf('//') + 2);
  const segments = path.split('/').filter(Boolean);
  const pairs = [...query];
  const dated = yearIn(url) !== undefined && !segments.some((segment) => SLUG.test(segment) && !varies(segment));
  const pattern = segments
    .map((segment, index) => (index >= NAMED_FOLDERS || varies(segment) || SLUG.test(segment) ? '*' : segment))
    .join('/');
  if (pairs.length > 0) return queryFamilyOf(`${host}/${pattern}`, pairs, dated);

  const [first = '', second] = segments;
  const isCounted = NUMBERED_SEGMENT.test(segments.at(-1) ?? '') && segments.length <= MAX_NUMBERED_SEGMENTS;
  if ((dated || isCounted) && !repeatsFolder(url)) {
    return { form: dated ? 'dated' : 'numbered', template: `${host}/${pattern}` };
  }
  if (second === undefined && !path.endsWith(`${first}/`)) return { form: 'named', template: `${host}/*` };
  const folder = first && !varies(first) && !SLUG.test(first) ? `${host}/${first}` : undefined;
  return { form: 'named', template: `${folder ?? `${host}/*`}/**`, folder };
}
