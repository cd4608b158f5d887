// Tells IPv4 addresses written without a scheme from versions and other dotted numbers.
import { matchesAt } from './characters.ts';

const BYTE = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const DOTTED_DECIMAL = new RegExp(String.raw`^(?:${BYTE}\.){3}${BYTE}$`);
const ANY_BASE = new RegExp(String.raw`^(?:(?:0x[\da-f]{1,2}|0[0-7]{1,3}|${BYTE})(?:\.|$)){4}$`, 'i');
const RANGE = /^[\d.]{7,15}-[\d.]{7,15}$/;
const OVERLAPPING = new RegExp(String.raw`(?<!\d)(?=((?:${BYTE}\.){3}${BYTE}))`, 'g');
/** More matches in one name would be noise: an object identifier has a dozen. */
const MAX_OVERLAPPING = 3;

/** Text after which a dotted number is not an IP address, as in "version 1.2.3.4". */
const NOT_AN_ADDRESS = new RegExp(
  `(?<=${[
    String.raw`(?:version|versión|versione|versão|верси[яиюей]{1,2}|版本号?|バージョン|버전)[\s:：="'(>是为は]{0,4}(?:is )?`,
    String.raw`\b(?:v|ver|rev|build|release|firmware|section|clause|chapter|oid)[.:]? ?`,
    '§ ?',
    String.raw`\w[=~<>]=`, // a pinned requirement
  ].join('|')})`,
  'iy',
);

export const isDottedDecimal = (name: string): boolean => DOTTED_DECIMAL.test(name);

/** `anyBase` also accepts hexadecimal and octal parts, as in "0xc0.0.02.1", but not an amount such as "1.000.000.000". */
export function isIpv4(name: string, anyBase: boolean): boolean {
  return DOTTED_DECIMAL.test(name) || (anyBase && ANY_BASE.test(name) && !/^\d{1,3}(?:\.\d{3}){2}\.000$/.test(name));
}

/** The addresses in "192.0.2.1-192.0.2.9", or none. */
export function rangeEnds(name: string): string[] {
  const ends = RANGE.test(name) ? name.split('-') : [];
  return ends.every((end) => DOTTED_DECIMAL.test(end)) ? ends : [];
}

export function followsVersionWord(text: string, start: number): boolean {
  return matchesAt(NOT_AN_ADDRESS, text, start);
}

/** The IPv4 addresses inside a longer name, with their offsets in it. */
export function addressesWithin(name: string): { offset: number; host: string }[] {
  if (/^v\d/i.test(name)) return [];
  const found = [...name.matchAll(OVERLAPPING)].slice(0, MAX_OVERLAPPING);
  return found.map((match) => ({ offset: match.index, host: match[1] ?? '' }));
}
