/** A page needs no `<script>` to leave by itself, as in `<body onload="location = …">`. */
import type { Attributes } from './tags.ts';

export const LOAD_ATTRIBUTES = ['onload', 'onerror'];
const MAY_LEAVE = /\blocation\b|\.submit\(|\beval\(/;

/** Returns the element's handler, unless it only does what most do, such as swapping a picture. */
export function leavingHandlerOf(attributes: Attributes): string | undefined {
  const code = attributes.get('onload') ?? attributes.get('onerror');
  return code && MAY_LEAVE.test(code) ? code : undefined;
}
