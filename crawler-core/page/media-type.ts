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

/** The openings by which browsers know HTML that comes with no type. */
const HTML_START =
  /^\s*<(!doctype html|!--|(html|head|body|script|iframe|h1|div|font|table|a|style|title|b|br|p)[\s>])/i;

/** Of several, browsers take the last that is well-formed. They sniff one that says it is unknown. */
const LAST_TYPE = /^(?:.*,)?\s*(?!(?:unknown|application)\/unknown)([\w.+-]+\/[\w.+-]+)/i;

export const mediaTypeOf = (contentType: string | undefined): string | null =>
  contentType?.match(LAST_TYPE)?.[1]?.toLowerCase() ?? null;

export const charsetOf = (contentType: string | undefined): string | undefined =>
  contentType?.match(/^.*charset\s*=\s*["']?([\w:.-]+)/i)?.[1];

/** Which reader takes a linked body, if any. */
export const formatOf = (mediaType: string | null): Format | undefined => FORMATS.get(mediaType);

export const sniffMediaType = (bytes: Uint8Array): string | null =>
  HTML_START.test(new TextDecoder().decode(bytes.subarray(0, 512))) ? 'text/html' : null;
