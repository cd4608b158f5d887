// This is kept out of resolve.ts, so that the published types need neither this package's types nor Node's.
import '@exodus/bytes/encoding.js'; // registers the multi-byte encoders
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';

/** Browsers send a path in UTF-8, but a query in the encoding of the page. */
export function encodeQuery(reference: string, encoding: string): string {
  const mark = reference.indexOf('?');
  if (mark < 0 || encoding.startsWith('UTF-')) return reference;
  const query = reference.slice(mark).replace(/[\t\n\r]/g, '');
  return reference.slice(0, mark) + percentEncodeAfterEncoding(encoding, query, ` "#'<>`);
}
