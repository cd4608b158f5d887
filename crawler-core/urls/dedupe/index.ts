import { SIMHASH_BITS } from '../../text/similarity/simhash.ts';
import { canonicalForm, canonicalise, parseWebUrl } from './canonical.ts';
import { compact, keyOf, type Sketch, sketchOf } from './sketch.ts';
import { describe, findTemplates, type UrlTemplate } from './templates.ts';

export { canonicalUrl } from './canonical.ts';

export interface DedupeOptions {
  /** `canonical` groups the spellings of one page; `shape`, the default, the pages of one template. */
  by?: 'canonical' | 'shape';
  /** How many of 64 Simhash bits may differ between the parameter names of one template. 0 asks for the same names. */
  distance?: number;
  /** The site to which bare paths belong, as in an access log. */
  base?: string;
}

export interface UrlGroup {
  /** Such as `shop.example/products/{name}?page`; by `canonical`, the canonical URL. */
  template: string;
  count: number;
  /** As written, in input order, repeats included. */
  members: string[];
}

/** At a distance of 3, adding a fifth parameter to four would pass as the same template once in 80 times. */
const DEFAULT_DISTANCE = 1;

type Settings = Required<Omit<DedupeOptions, 'base'>> & { base: URL | undefined };

function settingsOf(options: DedupeOptions): Settings {
  const { by = 'shape', distance = DEFAULT_DISTANCE, base } = options;
  if (by !== 'shape' && by !== 'canonical') throw new RangeError(`by must be "shape" or "canonical", not "${by}"`);
  if (!Number.isInteger(distance) || distance < 0 || distance > SIMHASH_BITS) {
    throw new RangeError(`distance must be a whole number from 0 to ${SIMHASH_BITS}, not ${distance}`);
  }
  const baseUrl = base === undefined ? undefined : parseWebUrl(String(base));
  if (base !== undefined && !baseUrl) throw new RangeError(`base must be an http or https URL, not "${base}"`);
  return { by, distance, base: baseUrl };
}

/** URLs with the same key, which belong together whatever else the list holds. */
interface Bucket {
  first: string;
  key: string;
  sketch?: Sketch;
  /** The template that the bucket belongs to, which is known only once the whole list has been read. */
  template?: UrlTemplate;
}

interface Buckets {
  place(text: string): Bucket;
  /** Returns the buckets in the order of their first URLs, each with its template. */
  finish(): Bucket[];
}

/** Only the first URL of a bucket is kept, so the others need no memory. */
function startBuckets({ by, base, distance }: Settings): Buckets {
  const buckets = new Map<string, Bucket>();
  return {
    place(text) {
      const url = parseWebUrl(text, base);
      const sketch = url && by === 'shape' ? sketchOf(url) : undefined;
      // Text that is not a web URL gets a leading space, so that its key cannot collide with a URL's.
      const key = url ? (sketch ? keyOf(sketch) : canonicalForm(url)) : ` ${text}`;
      let bucket = buckets.get(key);
      if (!bucket) {
        bucket = { first: text, key, sketch: sketch && compact(sketch), template: undefined };
        buckets.set(key, bucket);
      }
      return bucket;
    },
    finish() {
      const sketched = new Map<Sketch, Bucket>();
      for (const bucket of buckets.values()) if (bucket.sketch) sketched.set(bucket.sketch, bucket);
      for (const template of findTemplates([...sketched.keys()], distance)) {
        for (const sketch of template.sketches) (sketched.get(sketch) as Bucket).template = template;
      }
      return [...buckets.values()];
    },
  };
}

/** Takes a list in parts. Each call returns the URLs that are now known to be kept, in input order. */
export interface Dedupe {
  add(urls: Iterable<string>): string[];
  finish(): string[];
}

/** Dedupes by canonical URL. It uses a set, as most URLs are distinct and a bucket each would double the memory. */
function dedupePages({ base }: Settings): Dedupe {
  const seen = new Set<string>();
  return {
    add(urls) {
      const kept: string[] = [];
      for (const url of urls) {
        const page = canonicalise(url, base);
        const { size } = seen;
        // If the two are equal, keep the caller's string, which is in memory already.
        seen.add(page === url ? url : page);
        if (seen.size > size) kept.push(url);
      }
      return kept;
    },
    finish: () => [],
  };
}

/** Dedupes by template. A later URL can merge two templates, so nothing is returned before `finish`. */
function dedupeShapes(settings: Settings): Dedupe {
  const buckets = startBuckets(settings);
  return {
    add(urls) {
      for (const url of urls) buckets.place(url);
      return [];
    },
    finish() {
      const seen = new Set<UrlTemplate | undefined>();
      const kept: string[] = [];
      for (const { first, template } of buckets.finish()) {
        if (!template || !seen.has(template)) kept.push(first);
        seen.add(template);
      }
      return kept;
    },
  };
}

export function startDedupe(options: DedupeOptions = {}): Dedupe {
  const settings = settingsOf(options);
  return settings.by === 'canonical' ? dedupePages(settings) : dedupeShapes(settings);
}

function refuseString(urls: Iterable<string>): void {
  if (typeof urls === 'string') throw new TypeError('Expected a list of URLs, not one string');
}

/** The first URL of each group, as written and in input order. */
export function dedupeUrls(urls: Iterable<string>, options: DedupeOptions = {}): string[] {
  refuseString(urls);
  const dedupe = startDedupe(options);
  return dedupe.add(urls).concat(dedupe.finish());
}

/** The groups of which `dedupeUrls` keeps the first members, in the same order. */
export function groupUrls(urls: Iterable<string>, options: DedupeOptions = {}): UrlGroup[] {
  refuseString(urls);
  const buckets = startBuckets(settingsOf(options));
  const placed = Array.from(urls, (url) => [url, buckets.place(url)] as const);
  buckets.finish();
  const groups = new Map<object, UrlGroup>();
  for (const [url, bucket] of placed) {
    const { template, key } = bucket;
    let group = groups.get(template ?? bucket);
    if (!group) {
      group = { template: template ? describe(template) : key.replace(/^ /, ''), count: 0, members: [] };
      groups.set(template ?? bucket, group);
    }
    group.count = group.members.push(url);
  }
  return [...groups.values()];
}
