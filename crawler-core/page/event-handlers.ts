/** A page needs no `<script>` and no link to send visitors on, as in `<body onload="location = …">`. */
import { withoutPasswords } from '../urls/passwords.ts';
import type { Attributes } from './tags.ts';

export const HANDLER_ATTRIBUTES = ['onload', 'onerror', 'onclick'];
const MAY_LEAVE = /\blocation\b|\.submit\(|\beval\(/;

const OPENS_URL =
  /(?:\blocation(?:\.href)?\s*=|\b(?:location\.(?:assign|replace)|window\.open)\()\s*(["'])(https?:\/\/[^"'\s]+)\1(?!\s*\+)/;

/** Returns the address that a click on the element opens, if its handler spells one out. */
export function clickTargetOf(attributes: Attributes): string | undefined {
  const code = attributes.get('onclick');
  const address = code && OPENS_URL.exec(code)?.[2];
  const url = address && URL.parse(address);
  return url ? withoutPasswords(url.href) : undefined;
}

/** Returns the element's handler, unless it only does what most do, such as swapping a picture. */
export function leavingHandlerOf(attributes: Attributes): string | undefined {
  const code = attributes.get('onload') ?? attributes.get('onerror');
  return code && MAY_LEAVE.test(code) ? code : undefined;
}
