import { labelToName, legacyHookDecode } from '@exodus/bytes/encoding.js';
import sniff from 'html-encoding-sniffer';
import type { Source } from '../model/facts.ts';
import { charsetOf, mediaTypeOf } from './media-type.ts';

/** How XML and CSS name their own encoding. */
const DECLARATION = /^(?:<\?xml[^>]*encoding=["']|@charset ")([\w-]+)/;

/** For a label inside the text, which could not have been read if it were UTF-16. */
export const declaredEncoding = (label = ''): string | undefined => labelToName(label)?.replace(/^UTF-16.*/, 'UTF-8');

function encodingOf({ bytes, format, contentType }: Source, lateMeta?: string): string {
  const xml = format !== 'html' || mediaTypeOf(contentType) === 'application/xhtml+xml';
  const declared = declaredEncoding(DECLARATION.exec(String.fromCharCode(...bytes.subarray(0, 100)))?.[1]);
  const defaultEncoding = xml ? (declared ?? 'UTF-8') : (lateMeta ?? declared ?? 'windows-1252');
  try {
    return sniff(bytes, { xml, transportLayerEncodingLabel: charsetOf(contentType), defaultEncoding });
  } catch {
    // Its prescan throws at a `<meta>` whose content ends in `charset` or `charset=`.
    return defaultEncoding;
  }
}

/** By byte order mark, header, `<meta>` and declaration, in that order. `lateMeta` is what the prescan missed. */
export function decode(source: Source, lateMeta?: string): { text: string; encoding: string } {
  const encoding = encodingOf(source, lateMeta);
  return { text: legacyHookDecode(source.bytes, encoding), encoding };
}
