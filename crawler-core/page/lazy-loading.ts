/** Lazy loaders keep an element's real URL in an attribute of their own until it scrolls into view. */
import { cssReferences } from './css.ts';
import { srcsetUrls } from './srcset.ts';
import type { Attributes } from './tags.ts';

export const LAZY_SOURCE = ['data-src', 'data-lazy-src'];
export const LAZY_PICTURE = [
  ...LAZY_SOURCE,
  ...['data-srcset', 'data-lazy-srcset', 'data-original', 'data-original-set', 'data-lazy', 'data-lazyload'],
  ...['data-echo', 'data-cfsrc', 'data-flickity-lazyload', 'data-splide-lazy', 'nitro-lazy-src'],
];
const BACKGROUNDS = new Set(['data-bg', 'data-bgset', 'data-bg-image', 'data-background', 'data-background-image']);
export const LAZY_ATTRIBUTES = [...BACKGROUNDS, 'class'];

const PLACEHOLDER = /[{}]|^\s*#/;
const FILE_NAME = /\.[a-z][a-z\d]{1,4}(\?|$)/i;
const LAZY_NAME = /lazy|lozad/i;
/** These attributes may also hold a colour or a gradient. */
const CSS_FUNCTION = /^\s*[\w-]+\(/;

/** The URLs in one of these attributes, as written. */
export function lazyUrlsIn(name: string, attributes: Attributes): string[] {
  const value = attributes.get(name) ?? '';
  if (PLACEHOLDER.test(value)) return [];
  if (CSS_FUNCTION.test(value)) return cssReferences(value).map(({ href }) => href);
  // A page's own script may put a folder before a bare name. The common loaders do not.
  const isCommonLoader = LAZY_NAME.test(`${name} ${attributes.get('class')}`);
  const urls = name.endsWith('set') ? srcsetUrls(value) : [value];
  return urls.filter((url) => url.includes('/') || (isCommonLoader && FILE_NAME.test(url)));
}

const NONE: readonly string[] = [];

/** Any element may have a lazy background. */
export function lazyBackgroundsOf(attributes: Attributes): readonly string[] {
  let urls = NONE;
  for (let index = 0; index < attributes.size; index++) {
    const name = attributes.nameAt(index);
    if (BACKGROUNDS.has(name)) urls = [...urls, ...lazyUrlsIn(name, attributes)];
  }
  return urls;
}
