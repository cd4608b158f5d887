const ESCAPED_NON_ASCII = /(?:%[89a-f][0-9a-f])+/gi;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

export const isWebUrl = (url: string): boolean => /^https?:\/\//i.test(url) && URL.canParse(url);

/** Shows letters of any script as letters, and spells out whatever could hide or reorder part of the URL. */
export const readableUrl = (url: string): string => decodeLetters(url).replace(INVISIBLE, encodeURIComponent);

/** ASCII escapes stay, since `%2F` for `/` may be the very reason that a link is broken. */
export const decodeLetters = (text: string): string => text.replace(ESCAPED_NON_ASCII, decodeIfUtf8);

function decodeIfUtf8(escaped: string): string {
  try {
    return decodeURIComponent(escaped);
  } catch {
    return escaped;
  }
}

/** A short name for what a crawl covered: `example.com` or `example.com/docs/`. */
export const siteName = (url: string): string =>
  readableUrl(url)
    .replace(/^https?:\/\//, '')
    .replace(/^([^/]+)\/$/, '$1');

/** Shortens a URL to its path, if it is on the first start URL's origin. */
export function shortUrl(url: string, [start = '']: string[]): string {
  const origin = start.slice(0, start.indexOf('/', 8));
  return readableUrl(url.startsWith(`${origin}/`) ? url.slice(origin.length) : url);
}

/** A site's URLs mostly differ at their ends, so more of the end is kept. */
export function withoutMiddle(url: string, maxLength: number): string {
  const start = Math.floor(maxLength / 3);
  return url.length > maxLength ? `${url.slice(0, start)}…${url.slice(start + 1 - maxLength)}` : url;
}
