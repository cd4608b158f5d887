/** Recognises single-use and personal URLs. Requesting one again may use it up, or look like a stolen token. */
import { routeOf } from '../shapes/section.ts';

const TOKEN_NAME =
  /token|nonce|secret|passw|ticket|signature|saml|oobcode|(^|[-_])(otp|sig|auth|jwt|sid|session_?id|hmac)($|[-_])/i;
/** Parameters with these names may also hold a country or a menu item, so the value must be long. */
const MAYBE_TOKEN_NAME = /(code|key|hash|state|invite|confirm\w*|verif\w+)$/i;
const MIN_TOKEN_LENGTH = 6;
const BEFORE_TOKEN =
  /\/[\w-]*(confirm|verif|activat|reset|recover|invit|magic|one-?time|token|secret|redeem|callback)[\w-]*\/(.*\/)?(?=[^/]*[\dA-Z])[^/]{8,}/;
/** A long string in which letters and digits alternate, as they do in no word or slug. */
const RANDOM = /^(?=[\w.~=+-]{20})(?:[^\d]*\d+[a-z]){3}/i;

/** Whether a parameter's name, or a folder such as `/confirm/`, shows that the URL holds a token. */
export function carriesToken(url: string): boolean {
  const { search, hash } = new URL(url);
  const parameters = new URLSearchParams(`${search}&${hash.replace(/^#([^?]*\?)?/, '')}`);
  const isToken = ([name, value]: [string, string]): boolean =>
    TOKEN_NAME.test(name) ? value !== '' : MAYBE_TOKEN_NAME.test(name) && value.length >= MIN_TOKEN_LENGTH;
  return [...parameters].some(isToken) || BEFORE_TOKEN.test(routeOf(url).path);
}

/** Whether some part of the URL looks random. That part may be a token, or only a document's id. */
export function mayCarryToken(url: string): boolean {
  const { path, query } = routeOf(url);
  return [...path.split('/'), ...query.values()].some((part) => RANDOM.test(part));
}
