import { bracket } from './bracket.ts';
import { extractUrls } from './extract/index.ts';
import { MASKS } from './extract/masks.ts';
import { unmask } from './extract/unmask.ts';

/** Writes punctuation as `[\!]`, which the extractor takes literally wherever it stands. */
function escapeMarks(tail: string): string {
  return tail.replace(/[^A-Za-z\d/%=-]/g, '[\\$&]');
}

function readsBackAs(defanged: string, url: string): boolean {
  return extractUrls(defanged, { mode: 'aggressive' })[0]?.url === url;
}

/**
 * Writes a URL so that nothing makes it clickable: `hxxps[://]example[.]com/a`. The aggressive mode of `extractUrls`
 * reads it back.
 */
export function defang(url: string): string {
  const usual = bracket(url);
  const href = URL.canParse(url) ? new URL(url).href : url;
  if (readsBackAs(usual, href)) return usual;

  // The URL did not survive the round trip, perhaps because it ends in punctuation, so escape its punctuation too.
  const [, head, tail] = /^([a-z]+:\/\/[^/?#]*[/?#]|mailto:[^?]*\?)(.*)$/.exec(href) ?? [];
  if (head === undefined || tail === undefined) return usual;
  const careful = bracket(head) + escapeMarks(tail);
  return readsBackAs(careful, href) ? careful : usual;
}

/** Undoes defanging in a domain or a part of a URL, which need not be a link by itself: `evil[.]com` in a search box. */
export function refang(text: string): string {
  const masks = MASKS.filter(({ disguise }) => disguise === 'defanged');
  return unmask(text.replace(/\[\\(.)\]/g, '$1'), masks).text;
}
