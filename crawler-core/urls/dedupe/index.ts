import { SIMHASH_BITS } from '../../text/similarity/simhash.ts';
import { canonicalForm, pageOf, parseWebUrl } from './canonical.ts';
import { compact, keyOf, type Sketch, sketchOf } from './sketch.ts';
import { describe, findTemplates, type Template } from './templates.ts';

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

/** At 3, one more name beside four others would pass as the same template once in 80 times. */
const DEFAULT_DISTANCE = 1;

interface Settings {
  by: 'canonical' | 'shape';
  distance: number;
  base: URL | undefined;
}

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

/** URLs that are alike whatever else the list holds. */
interface Cell {
  first: string;
  key: string;
  sketch?: Sketch;
  /** Set once the whole list shows the wider group. */
  template?: Template;
}

interface Cells {
  place(text: string): Cell;
  /** The cells in the order of their first URLs, each with its template. */
  finish(): Cell[];
}

/** Remembers only the first URL of a cell, so the others need no memory. */
function startCells({ by, base, distance }: Settings): Cells {
  const cells = new Map<string, Cell>();
  return {
    place(text) {
      const url = parseWebUrl(text, base);
      const sketch = url && by === 'shape' ? sketchOf(url) : undefined;
      // No web URL's key starts with a space.
      const key = url ? (sketch ? keyOf(sketch) : canonicalForm(url)) : ` ${text}`;
      let cell = cells.get(key);
      if (!cell) {
        cell = { first: text, key, sketch: sketch && compact(sketch), template: undefined };
        cells.set(key, cell);
      }
      return cell;
    },
    finish() {
      const sketched = new Map<Sketch, Cell>();
      for (const cell of cells.values()) if (cell.sketch) sketched.set(cell.sketch, cell);
      for (const template of findTemplates([...sketched.keys()], distance)) {
        for (const sketch of template.sketches) (sketched.get(sketch) as Cell).template = template;
      }
      return [...cells.values()];
    },
  };
}

/** Takes a list in parts. Each call gives the URLs that are now known to be kept, in input order. */
export interface Dedupe {
  add(urls: Iterable<string>): string[];
  finish(): string[];
}

/** Most URLs of a list are distinct pages, so a cell for each would double the memory. */
function dedupePages({ base }: Settings): Dedupe {
  const seen = new Set<string>();
  return {
    add(urls) {
      const kept: string[] = [];
      for (const url of urls) {
        const page = pageOf(url, base);
        const { size } = seen;
        // The caller's own string is in memory already; an equal copy need not be.
        seen.add(page === url ? url : page);
        if (seen.size > size) kept.push(url);
      }
      return kept;
    },
    finish: () => [],
  };
}

/** A later URL can join two shapes, so nothing is known before the end. */
function dedupeShapes(settings: Settings): Dedupe {
  const cells = startCells(settings);
  return {
    add(urls) {
      for (const url of urls) cells.place(url);
      return [];
    },
    finish() {
      const seen = new Set<Template | undefined>();
      const kept: string[] = [];
      for (const { first, template } of cells.finish()) {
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
  const cells = startCells(settingsOf(options));
  const placed = Array.from(urls, (url) => [url, cells.place(url)] as const);
  cells.finish();
  const groups = new Map<object, UrlGroup>();
  for (const [url, cell] of placed) {
    const { template, key } = cell;
    let group = groups.get(template ?? cell);
    if (!group) {
      group = { template: template ? describe(template) : key.replace(/^ /, ''), count: 0, members: [] };
      groups.set(template ?? cell, group);
    }
    group.count = group.members.push(url);
  }
  return [...groups.values()];
}
