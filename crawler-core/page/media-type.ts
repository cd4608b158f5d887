import type { Format } from '../model/facts.ts';

const FORMATS = new Map<string | null, Format>([
  ['text/html', 'html'],
  ['application/xhtml+xml', 'html'],
  ['text/css', 'css'],
  ['text/plain', 'text'],
  ['text/markdown', 'text'],
  ['text/javascript', 'script'],
  ['application/javascript', 'script'],
  ['application/x-javascript', 'script'],
]);

/** Browsers take a body with no type for HTML if it starts like this. */
const HTML_START =
  /^\s*<(!doctype html|!--|(html|head|body|script|iframe|h1|div|font|table|a|style|title|b|br|p)[\s>])/i;

/** Matches the last well-formed type in a header, as browsers do. `unknown/unknown` and the like count as no type. */
const LAST_TYPE = /^(?:.*,)?\s*(?!(?:unknown|application)\/unknown)([\w.+-]+\/[\w.+-]+)/i;

export const mediaTypeOf = (contentType: string | undefined): string | null =>
  contentType?.match(LAST_TYPE)?.[1]?.toLowerCase() ?? null;

export const charsetOf = (contentType: string | undefined): string | undefined =>
  contentType?.match(/^.*charset\s*=\s*["']?([\w:.-]+)/i)?.[1];

/** Whether a `<script>` with this `type` attribute runs, as opposed to holding data or a template. */
export const runsAsScript = (type = ''): boolean => /^$|module|(java|ecma)script/i.test(type);

/** The format in which a body of this media type is parsed, if any. */
export const formatOf = (mediaType: string | null): Format | undefined => FORMATS.get(mediaType);

export const sniffMediaType = (bytes: Uint8Array): string | null =>
  HTML_START.test(new TextDecoder().decode(bytes.subarray(0, 512))) ? 'text/html' : null;
