import { labelToName, legacyHookDecode } from '@exodus/bytes/encoding.js';
import sniff from 'html-encoding-sniffer';
import type { Source } from '../model/facts.ts';
import { charsetOf, mediaTypeOf } from './media-type.ts';

/** Matches an XML declaration or a CSS `@charset` rule, which the HTML sniffer does not read. */
const DECLARATION = /^(?:<\?xml[^>]*encoding=["']|@charset ")([\w-]+)/;

/**
 * Resolves an encoding label found inside a document. If it was readable as ASCII, "UTF-16" is wrong and means UTF-8.
 */
export const declaredEncoding = (label = ''): string | undefined => labelToName(label)?.replace(/^UTF-16.*/, 'UTF-8');

function encodingOf({ bytes, format, contentType }: Source, lateMeta?: string): string {
  const xml = format !== 'html' || mediaTypeOf(contentType) === 'application/xhtml+xml';
  const declared = declaredEncoding(DECLARATION.exec(String.fromCharCode(...bytes.subarray(0, 100)))?.[1]);
  const defaultEncoding = xml ? (declared ?? 'UTF-8') : (lateMeta ?? declared ?? 'windows-1252');
  try {
    return sniff(bytes, { xml, transportLayerEncodingLabel: charsetOf(contentType), defaultEncoding });
  } catch {
    // The sniffer's prescan throws at a `<meta>` whose content ends in `charset` or `charset=`.
    return defaultEncoding;
  }
}

/**
 * Decodes by byte order mark, header, `<meta>` or declaration, in that order. `lateMeta` is the encoding of a `<meta>`
 * that lies beyond the first kilobyte, which is all that the sniffer reads.
 */
export function decode(source: Source, lateMeta?: string): { text: string; encoding: string } {
  const encoding = encodingOf(source, lateMeta);
  return { text: legacyHookDecode(source.bytes, encoding), encoding };
}
