/** The URLs that one spider trap would span. Coarser than a section, since a trap varies whatever it can. */

import { decodePercent } from '../web-url.ts';
import { routeOf } from './section.ts';
import { looksRandom } from './session-ids.ts';

/** What varies: a date, a number, a random value, a set of parameters, or the words of the path. */
export type FamilyForm = 'dated' | 'numbered' | 'random' | 'combined' | 'named';

export interface UrlFamily {
  /** Without the scheme. `*` stands for one part, and `**` for any path. */
  template: string;
  form: FamilyForm;
}

/** Deeper folders seldom have a handler of their own. */
const NAMED_FOLDERS = 2;
const YEAR = '(?:1[6-9]|2\\d)\\d\\d';
const MONTH = '(?:0?[1-9]|1[0-2]|w\\d\\d?|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)';
const DATES = [
  new RegExp(`(?<![a-z\\d])(${YEAR})[-/._]${MONTH}(?![a-z\\d])`, 'di'),
  new RegExp(`(?<![a-z\\d])${MONTH}[-/._](${YEAR})(?![a-z\\d])`, 'di'),
  /(?<![a-z\d])((?:19|20)\d\d)(?:0[1-9]|1[0-2])(?:[0-3]\d)?(?![a-z\d])/di,
  /[?&/](?:y|yr|\w*year|jahr|annee|anno|ano)[=/](\d{1,4})(?!\d)/di,
];
const NUMBER = /^-?\d[\d.:_-]*$/;
/** `7`, `page-7`, `p7.html`, `2024-05`; not `7-ways-to-save`. */
const NUMBERED_SEGMENT = /^[a-z]*[-_]?\d[\d._-]*[a-z]*(\.[a-z]+)?$/i;
const SLUG = /-.*-/;
const CHOOSES_VIEW = /^(action|act|do|mode|route|option|view|module|task|controller)$/i;

/** The year of the date in a URL, and where it is written. */
export function yearIn(url: string): { year: number; start: number; end: number } | undefined {
  const pathStart = url.indexOf('/', url.indexOf('//') + 2);
  if (!/\d/.test(url.slice(pathStart))) return undefined;
  for (const date of DATES) {
    const [start, end] = date.exec(url.slice(pathStart))?.indices?.[1]?.map((index) => index + pathStart) ?? [];
    if (start && end) return { year: Number(url.slice(start, end)), start, end };
  }
  return undefined;
}

/** The runs of letters and of digits after the host. */
export const partsOf = (url: string): string[] =>
  decodePercent(url.slice(url.indexOf('/', url.indexOf('//') + 2)))
    .toLowerCase()
    .match(/\p{L}+|\d+/gu) ?? [];

/** A URL's words, less those that only name a number. Two pages of one listing have the same. */
export const choicesOf = (url: string): string[] =>
  partsOf(url.replace(/[?&][^=&]+=\d+(?=&|$)/g, '')).filter((part) => !/^\d/.test(part));

/** A relative link on a page that answers at any depth comes to name one folder again and again. */
export function repeatsFolder(url: string): boolean {
  const segments = routeOf(url).path.split('/').filter(Boolean).sort();
  return segments.some((segment, index) => segment === segments[index + 2] && !/^\d+$/.test(segment));
}

const varies = (segment: string): boolean =>
  /\d/.test(segment) && (NUMBERED_SEGMENT.test(segment) || looksRandom(segment));

/** `isKnown` says whether a first folder is named in a template, or pooled with the others that came late. */
export function familyOf(url: string, isKnown: (folder: string) => boolean = () => true): UrlFamily {
  const { prefix, path, query } = routeOf(url);
  const host = prefix.slice(prefix.indexOf('//') + 2);
  const segments = path.split('/').filter(Boolean);
  const pairs = [...query];
  const dated = yearIn(url) !== undefined && !segments.some((segment) => SLUG.test(segment) && !varies(segment));
  const pattern = segments
    .map((segment, index) => (index >= NAMED_FOLDERS || varies(segment) || SLUG.test(segment) ? '*' : segment))
    .join('/');

  if (pairs.length > 0) {
    const views = pairs.filter(([name, value]) => CHOOSES_VIEW.test(name) && /^[\w/.-]{1,40}$/.test(value));
    const free = pairs.filter((pair) => !views.includes(pair));
    const family = (form: FamilyForm, varying: string[]): UrlFamily => {
      const parameters = new Set([...views.map((pair) => pair.join('=')).sort(), ...varying.sort()]);
      return { form, template: `${host}/${pattern}?${[...parameters].join('&')}` };
    };
    const named = (some: [string, string][]): string[] =>
      some.map(([name]) => (/\d{3}/.test(name) ? '*' : `${name}=*`));
    const numbers = free.filter(([, value]) => NUMBER.test(value));
    if (dated) return family('dated', named(numbers));
    if (pairs.length > 3 || free.length > 2 || free.length - numbers.length > 1) return family('combined', ['*']);
    if (free.some(([, value]) => looksRandom(value))) return family('random', named(free));
    return numbers.length > 0 ? family('numbered', named(numbers)) : family('named', named(free));
  }

  const [first = '', second] = segments;
  const isCounted = NUMBERED_SEGMENT.test(segments.at(-1) ?? '') && segments.length <= 2 * NAMED_FOLDERS + 1;
  if ((dated || isCounted) && !repeatsFolder(url)) {
    return { form: dated ? 'dated' : 'numbered', template: `${host}/${pattern}` };
  }
  if (second === undefined && !path.endsWith(`${first}/`)) return { form: 'named', template: `${host}/*` };
  const folder = first && !varies(first) && !SLUG.test(first) && isKnown(first) ? first : '*';
  return { form: 'named', template: `${host}/${folder}/**` };
}
