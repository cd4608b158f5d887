import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** Reads UTF-8, or UTF-16 with a byte order mark. `file.text()` reads only UTF-8. */
export const readFile = async (file: File): Promise<string> =>
  legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
