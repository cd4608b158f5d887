import { hostOfEntry } from '../deception/host.ts';
import { hasScheme, parseTypedUrl } from '../web-url.ts';
import { isPublicSuffix } from './domain-lists.ts';

const HOST = /^([a-z\d_-]+(\.[a-z\d_-]+)*\.?|\[[\da-f:]+\])$/;

function parse(text: string): URL | undefined {
  try {
    return new URL(parseTypedUrl(text));
  } catch {
    return undefined;
  }
}

/** The origin that a person means by a typed address, or undefined if it names no site. */
export function originOfTyped(typed: string): string | undefined {
  const text = typed.trim();
  const url = parse(text);
  if (!url || !HOST.test(url.hostname) || isPublicSuffix(url.hostname)) return undefined;
  const site = hostOfEntry(url.hostname);
  // The URL parser takes any number for an IP address.
  if (site?.isIp) return url.hostname.startsWith('[') || text.includes(url.hostname) ? url.origin : undefined;
  // A name with no known suffix may be an intranet's, but alone it is more often a typo or a file.
  const isMeant = site?.isPublic || hasScheme(text) || url.port !== '' || /(^|\.)localhost$/.test(url.hostname);
  return isMeant ? url.origin : undefined;
}
