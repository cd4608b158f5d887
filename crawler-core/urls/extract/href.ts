// Reads an anchor's href. The URL parser undoes a host's disguises without a word, so they are read off the attribute.
import { parseHost } from '../deception/host.ts';
import { decodePercent } from '../web-url.ts';
import type { Disguise } from './candidate.ts';
import { isDottedDecimal } from './ipv4.ts';
import type { UrlMatch } from './match.ts';

const LINK_SCHEME = /^(?:https?|ftp|mailto|file):$/;
const WRITTEN_HOST = /^(?:(?:https?|ftp):[/\\]{2,}|[/\\]{2,})(?:[^/\\?#]*@)?([^/\\?#:]*)/i;
/** Persian and the scripts of India spell with joiners. */
const INVISIBLE = /(?!(?<=[\u0600-\u0dff])[\u200c\u200d]|\ufe0f)\p{Default_Ignorable_Code_Point}/u;
/** Markdown renderers escape the letters of an international name, so only an escape of ASCII hides anything. */
const ESCAPED_ASCII = /%[2-7][\da-f]/i;

/** How an href hides the host of `url`, to which it resolves. */
export function disguisesOfHref(href: string, url: URL): Disguise[] {
  const written = WRITTEN_HOST.exec(href.replace(/[\t\r\n]/g, '').trim())?.[1];
  if (!written || written === url.hostname) return [];
  const host = decodePercent(written);
  const disguises: Disguise[] = [];
  if (ESCAPED_ASCII.test(written)) disguises.push('percent-encoded-host');
  if (INVISIBLE.test(host)) disguises.push('invisible-characters');
  if (host.normalize('NFKC').replaceAll('。', '.') !== host.normalize('NFC')) disguises.push('look-alike-characters');
  if (disguises.length === 0 && isDottedDecimal(url.hostname) && host !== `${url.hostname}.`) return ['numeric-host'];
  return disguises;
}

/** An href as a match, or undefined if it leads to no site, file or mailbox. */
export function matchOfHref(href: string, base?: string): UrlMatch | undefined {
  const url = URL.parse(href) ?? (base && !href.startsWith('#') ? URL.parse(href, base) : null);
  if (!url || !LINK_SCHEME.test(url.protocol)) return undefined;
  const site = url.host ? parseHost(url) : undefined;
  return {
    start: 0,
    end: href.length,
    raw: href,
    url: url.href,
    kind: 'url',
    disguises: disguisesOfHref(href, url),
    domain: site && !site.isIp && site.host.includes('.') ? site.domain : null,
    unicodeHost: site?.unicodeHost ?? null,
  };
}
