import type { Link } from '../model/packed-links.ts';
import { GUARD_ATTRIBUTES, isGuarded } from '../urls/actions/guards.ts';
import { LAZY_ATTRIBUTES, LAZY_PICTURE, LAZY_SOURCE, lazyUrlsIn } from './lazy-loading.ts';
import { srcsetUrls } from './srcset.ts';
import type { Attributes } from './tags.ts';

const SVG_HREF = ['href', 'xlink:href'];

/** The attributes that hold URLs, for each element. */
const URL_ATTRIBUTES = new Map<string, string[]>([
  ['a', SVG_HREF],
  ['area', ['href']],
  ['frame', ['src']],
  ['iframe', ['src', ...LAZY_SOURCE]],
  ['link', ['href', 'imagesrcset']],
  ['img', ['src', 'srcset', ...LAZY_PICTURE]],
  ['source', ['src', 'srcset', ...LAZY_PICTURE]],
  ['script', ['src']],
  ['video', ['src', 'poster', 'data-poster', ...LAZY_SOURCE]],
  ['audio', ['src', ...LAZY_SOURCE]],
  ['track', ['src']],
  ['embed', ['src']],
  ['object', ['data']],
  ['input', ['src']],
  ['image', SVG_HREF],
  ['use', SVG_HREF],
  ...['body', 'table', 'td', 'th'].map((tag): [string, string[]] => [tag, ['background']]),
]);

export const LINK_ATTRIBUTES = [
  ...[...URL_ATTRIBUTES.values()].flat(),
  'rel',
  'type',
  'property',
  'itemprop',
  ...GUARD_ATTRIBUTES,
  ...LAZY_ATTRIBUTES,
];

const PAGE_ELEMENTS = new Set(['a', 'area', 'frame', 'iframe']);
const ASSET_REL = /\b(stylesheet|icon|manifest|preload|modulepreload)\b/i;
/** These `rel` values name a host, a vocabulary or a POST endpoint. A GET may rightly fail, so they are skipped. */
const NAMING_REL =
  /^(preconnect|dns-prefetch|profile|pingback|webmention|edituri|hub|micropub|openid.*|schema\..*|\w+_endpoint|https?:.*)$/i;
/** The `<meta>` names of what chats, social networks and search results show as a page's preview. */
const PREVIEW =
  /^(og:(image|video|audio)(:url|:secure_url)?|twitter:(image\d?(:src)?|player(:stream)?)|vk:image|msapplication-(tileimage|\w+logo)|image|thumbnail(url)?)$/i;

export function roleOf(tag: string, attributes: Attributes): Link['role'] {
  if (tag === 'link') return ASSET_REL.test(attributes.get('rel') ?? '') ? 'asset' : 'page';
  if (!PAGE_ELEMENTS.has(tag)) return 'asset';
  // For speed, skip the test for confirmation attributes if the link has only `href`, `class` and `title`.
  const usual = 1 + Number(attributes.has('title')) + Number(attributes.has('class'));
  return attributes.size > usual && isGuarded((name) => attributes.get(name)) ? 'action' : 'page';
}

function isLoaded(tag: string, attributes: Attributes): boolean {
  if (tag === 'input') return attributes.get('type')?.toLowerCase() === 'image';
  if (tag !== 'link') return true;
  return (attributes.get('rel') ?? '').split(/\s+/).some((rel) => rel && !NAMING_REL.test(rel));
}

const NONE: readonly string[] = [];

/** The name of a `<meta>` that holds a preview. */
const previewNameOf = (attributes: Attributes): string | undefined =>
  ['property', 'name', 'itemprop'].map((key) => attributes.get(key) ?? '').find((name) => PREVIEW.test(name));

/** What names a link that has no text of its own. */
export function labelOf(tag: string, attributes: Attributes): string {
  if (tag === 'meta') return previewNameOf(attributes) ?? '';
  return attributes.get('alt') ?? attributes.get('aria-label') ?? attributes.get('title') ?? '';
}

function previewIn(attributes: Attributes): readonly string[] {
  const content = attributes.get('content') ?? '';
  return previewNameOf(attributes) && content.trim() ? [content] : NONE;
}

/** The URLs that one tag refers to, as written. */
export function referencesOf(tag: string, attributes: Attributes): readonly string[] {
  if (tag === 'meta') return previewIn(attributes);
  const names = URL_ATTRIBUTES.get(tag);
  if (!names || !isLoaded(tag, attributes)) return NONE;
  const references: string[] = [];
  for (const name of names) {
    const value = attributes.get(name);
    if (!value?.trim()) continue;
    // `<use href="#icon">` draws a part of this very page, whatever the `<base>`.
    if (tag === 'use' && value.startsWith('#')) continue;
    if (name.includes('-')) for (const url of lazyUrlsIn(name, attributes)) references.push(url);
    else if (name.endsWith('srcset')) for (const url of srcsetUrls(value)) references.push(url);
    else references.push(value);
  }
  return references;
}
