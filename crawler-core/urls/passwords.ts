/** Removes passwords from URLs as soon as they are read, since Linksift never uses them. User names stay. */

/** A URL inside another URL's query has these characters escaped. */
const SLASH = '(?:/|%2F)';
const COLON = '(?::|%3A)';
const AT = '(?:@|%40)';

/** The `//` after a scheme or on its own, but not inside a path. `]` closes a defanged scheme. */
const OPENING = String.raw`(?:^|[\s"'(<=:[\]]|%3A)${SLASH}{2}`;
const USER = String.raw`(?:(?!%2F|%3[AF])[^\s/?#&:[]){0,256}`;
const PORT = String.raw`\d*(?:[/?#&]|%2F|%3F)`;
/** People leave `/`, `?` and `#` unescaped in a password. Stopping at the next URL keeps the search linear. */
const PASSWORD = String.raw`(?:(?!${SLASH}{2})\S){0,4096}?(?<!/)(?:${AT}[^\s/?#&@]{0,256}?){0,8}(?=${AT})`;

const IN_URL = new RegExp(`(${OPENING}${USER})${COLON}(?!${PORT})${PASSWORD}`, 'gi');
/** With no scheme, only a port or a path tells `bob:secret@host` from a label before an e-mail address. */
const IN_BARE_URL = /(?<![^\s"'(<])(?!mailto:)([\w.+-]{1,256}):[^\s/]{1,256}(?=@[\w.-]{1,253}(?:\/|:\d))/gi;

/** Accepts a URL, or any text in which URLs are written. */
export function withoutPasswords(text: string): string {
  if (!text.includes('@') && !text.includes('%40')) return text;
  return text.replace(IN_URL, '$1').replace(IN_BARE_URL, '$1');
}

/** Applies `withoutPasswords` to every string in plain data. */
export function withoutPasswordsIn<Data>(data: Data): Data {
  if (typeof data === 'string') return withoutPasswords(data) as Data;
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(withoutPasswordsIn) as Data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, withoutPasswordsIn(value)])) as Data;
}

/** Also removes a password that the patterns would miss, since the URL parser has found it already. */
export function hrefWithoutPasswords(url: URL): string {
  return withoutPasswords(url.password ? Object.assign(new URL(url), { password: '' }).href : url.href);
}
