// Host names made to be mistaken for others.

import { memoize } from '../../util/memoize.ts';
import { isCountrySuffix } from './brands.ts';
import { inLatin, withoutAccents } from './confusables.ts';
import type { HostInfo } from './host.ts';

/** Names that look the same at a glance have the same skeleton, as in Unicode's report on confusables. */
const skeleton = memoize((name: string) =>
  inLatin(name).replace(/[1i]/g, 'l').replaceAll('0', 'o').replaceAll('rn', 'm').replaceAll('vv', 'w'),
);

/** Shorter names often resemble honest ones: dhl and dhi, trial and trail. */
const MIN_LOOK_ALIKE_LENGTH = 5;
const MIN_MISSPELT_LENGTH = 6;
/** From this length on, changing a vowel seldom makes another word. */
const LONG_NAME_LENGTH = 8;

/** An accent alone counts only against a brand: müller.de and muller.de usually have one owner. */
export function looksLike({ name }: HostInfo, original: HostInfo, isBrand: boolean): boolean {
  if (name === original.name || skeleton(name) !== skeleton(original.name)) return false;
  if (withoutAccents(name) === withoutAccents(original.name)) return isBrand;
  return name.length >= MIN_LOOK_ALIKE_LENGTH || inLatin(name) === original.name;
}

/**
 * Counts only typos that seldom make another real name. Changing a consonant or either end does not count, since that
 * makes paypay, finance and cython.
 */
export function misspells({ name, suffix }: HostInfo, original: HostInfo, isBrand: boolean): boolean {
  const model = original.name;
  if (model.length < MIN_MISSPELT_LENGTH || name === model || Math.abs(name.length - model.length) > 1) return false;
  let at = 0;
  while (name[at] === model[at]) at++;
  if (at === 0) return false;

  if (name.length === model.length) {
    const changed = `${name[at]}${model[at]}`;
    const isSwap = name[at] === model[at + 1] && name[at + 1] === model[at];
    // Swapped endings are spellings (centre, center), and swapped digits are other numbers.
    if (isSwap)
      return name.slice(at + 2) === model.slice(at + 2) && (isBrand || (at < name.length - 2 && !/\d/.test(changed)));
    if (!isBrand || name.slice(at + 1) !== model.slice(at + 1)) return false;
    return /mn|nm|3e|4a|5s|qg/.test(changed) || (name.length >= LONG_NAME_LENGTH && /[aeiou]{2}/.test(changed));
  }

  const [longer, shorter] = name.length > model.length ? [name, model] : [model, name];
  if (longer.slice(at + 1) !== shorter.slice(at)) return false;
  if (longer[at] === longer[at - 1])
    return isBrand || (model.length >= LONG_NAME_LENGTH && !/\d/.test(longer[at] ?? ''));
  // Under a country's suffix, such a name is likelier a word of its language.
  return isBrand && at < shorter.length && (suffix === original.suffix || !isCountrySuffix(suffix));
}

/** Libraries' proxies, content networks and caches put a site's whole name in front of their own. */
const CARRIER =
  /(?:^|\.)(?:[^.]{0,30}proxy[^.]{0,30}|edu|gov|ac\.[a-z]{2}|oclc\.org|amazonaws\.com|cloudflare\.net|edge(?:key|suite)\.net|akamai[a-z]*\.net|akadns\.net|fastly\.net|googleapis\.com|mcas\.ms|translate\.goog)(?:\.[a-z]{2})?$|\.(?:ez|lib)proxy\./;

/** The domain that a host starts with and does not belong to, as in bank.com.evil.test and bank.com-login.test. */
export function embeddedDomain({ host, domain }: HostInfo, originals: HostInfo[]): string | undefined {
  // A country's com.xx may be missing from the list of public suffixes.
  if (/^com?\.[a-z]{2}$/.test(domain)) return undefined;
  const isInFront = (original: string): boolean => {
    const start = host.indexOf(original);
    if (start < 0 || start >= host.length - domain.length) return false;
    return /^[.-]?$/.test(host.charAt(start - 1)) && /[.-]/.test(host.charAt(start + original.length));
  };
  const subdomain = host.slice(0, -domain.length);
  const embedded =
    originals.find((original) => isInFront(original.domain))?.domain ??
    /(?:^|\.)([^.]{4,}\.com)\./.exec(subdomain)?.[1];
  return embedded === domain || (embedded && CARRIER.test(host)) ? undefined : embedded;
}
