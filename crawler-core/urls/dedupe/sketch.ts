// A sketch is a URL with wildcards for its identifiers. Most URLs of a long list share a few sketches.
import { getDomain } from 'tldts';
import { before, fastSplit, hashRouteOf, nameOf, pathAndQueryOf } from './canonical.ts';
import { ID, NUMBER, readSegment, type Segment, YEAR } from './segment.ts';
import { COUNTRIES, DOCUMENTATION, LANGUAGES, MONTHS, SELECTORS } from './vocabulary.ts';

export interface Sketch {
  host: string;
  segments: Segment[];
  /** The `name=value` pairs that choose a template, sorted. */
  selectors: string[];
  /** The names of the other parameters, sorted. */
  names: string[];
}

export const LOCALE = '{locale}';
export const HASH_ROUTE = '#';

const fixed = (stem: string): Segment => ({ kind: 'fixed', stem, extension: '' });

export const isDocumentationHost = (host: string): boolean =>
  DOCUMENTATION.has(before(host, '.')) || host.endsWith('.readthedocs.io');

/** img1.example.com and img2.example.com are one host. shop1.com and shop2.com are not, nor are v1. and v2. */
function hostPattern({ host, hostname }: URL): string {
  const [shard, prefix = ''] = /^([a-z-]*)\d{1,3}(?=\.)/.exec(host) ?? [];
  if (!shard || /(?:^|-)v$/.test(prefix)) return host;
  const domain = getDomain(hostname, { allowPrivateDomains: true });
  return domain && domain !== hostname ? `${prefix}{n}${host.slice(shard.length)}` : host;
}

function isLocale(segment = ''): boolean {
  const [, language, region] = /^([a-z]{2,3})(?:[-_]([a-z]{2}|han[st]|latn|419))?$/.exec(segment.toLowerCase()) ?? [];
  if (!language) return false;
  return LANGUAGES.has(language) || (COUNTRIES.has(language) && (region ? LANGUAGES.has(region) : language !== 'in'));
}

function readPath(path: string, onDocumentationHost: boolean): Segment[] {
  const texts = fastSplit(path.slice(1), '/');
  if (texts.at(-1) === '') texts.pop();
  const localeLength = isLocale(texts[0]) ? 1 + Number(isLocale(texts[1]) && texts[1] !== 'id') : 0;
  const segments = localeLength ? [fixed(LOCALE)] : [];
  let inDocumentation = onDocumentationHost;
  for (let index = localeLength; index < texts.length; index++) {
    const text = texts[index] ?? '';
    const name = text.toLowerCase();
    const isMonth = MONTHS.has(name) && YEAR.test(texts[index - 1] ?? '');
    segments.push(isMonth ? NUMBER : readSegment(text, inDocumentation));
    inDocumentation ||= DOCUMENTATION.has(name);
  }
  return segments;
}

/** Generalises the value of a parameter such as route=product/review. Returns undefined if the value is an id. */
function selectedTemplate(value: string): string | undefined {
  if (!/^(?:\/|%2F)?[a-z]/i.test(value)) return undefined;
  const segments = value.split(/\/|%2F/).map((text) => readSegment(text, /* inDocumentation */ false));
  return segments[0]?.kind === 'id' ? undefined : segments.map(({ stem, extension }) => stem + extension).join('/');
}

/** Generalises a parameter name that is itself data, as in ?1699999999, ?/news/12 and filter[3]=red. */
function namePattern(name: string): string {
  if (!/\d/.test(name)) return name;
  if (name.startsWith('/')) return selectedTemplate(name) ?? name;
  return readSegment(name, /* inDocumentation */ false).kind === 'id'
    ? ID
    : name.replace(/(?:\[|%5B)\d+(?:\]|%5D)/g, '[]');
}

export function sketchOf(url: URL): Sketch {
  const host = hostPattern(url);
  const inDocumentation = isDocumentationHost(host);
  let { path, parameters } = pathAndQueryOf(url);
  let segments = readPath(path, inDocumentation);
  const route = hashRouteOf(url);
  if (route) {
    const routeSegments = readPath(route.path.replace(/^#!?\/?/, '/'), inDocumentation);
    if (routeSegments.length) segments = segments.concat(fixed(HASH_ROUTE), routeSegments);
    parameters = parameters.concat(route.parameters).sort();
  }
  const selectors: string[] = [];
  const names: string[] = [];
  for (const parameter of parameters) {
    const name = nameOf(parameter);
    const selected = SELECTORS.has(name.toLowerCase()) && selectedTemplate(parameter.slice(name.length + 1));
    const list = selected ? selectors : names;
    const entry = selected ? `${name}=${selected}` : namePattern(name);
    if (list.at(-1) !== entry) list.push(entry);
  }
  return { host, segments, selectors, names };
}

export function keyOf({ host, segments, selectors, names }: Sketch): string {
  let key = host;
  for (const { stem, extension } of segments) key += `/${stem}${extension}`;
  return selectors.length || names.length ? `${key}/?${selectors.join()}?${names.join()}` : key;
}

/** Copies a sketch for storage. An array filled by `push` has spare room, which would be most of its memory. */
export function compact({ host, segments, selectors, names }: Sketch): Sketch {
  return { host, segments: segments.slice(), selectors: selectors.slice(), names: names.slice() };
}
