import { wordSet } from '../../util/word-set.ts';
import { TLD_LIST } from './tld-list.ts';

/**
 * How strongly a top-level domain (TLD) suggests that a dotted name is a host.
 * - `classic`, such as .com: the name is almost always a host.
 * - `plain`, such as .de: the name is a host unless the rest of it looks like code.
 * - `ambiguous`, such as .md: the TLD is also a file extension or a word, so a host needs `www.` or a path.
 */
export type TldStrength = 'classic' | 'plain' | 'ambiguous';

const CLASSIC = 'com org net edu gov';

/** Most generic domains are dictionary words or brands. These are not, or are far more often seen in hosts. */
const PLAIN_GENERIC = `
  aero amsterdam asia berlin biz cfd club coop cyou dev icu info london mil mobi moe museum nyc onion online ooo paris
  sbs tech tokyo vip wang website wiki wtf xin xxx xyz`;

/** All other country codes are `plain`. */
const AMBIGUOUS_COUNTRIES = {
  fileExtensions: 'ac am bz cc cf cr cu gd gs la ma md mk ml mm mo pf pl pm ps pt py rs sb sc sh sl so st sv tf',
  words: 'ad al am as do et im in is je my no so to',
  propertiesAndUnits:
    'bb bg cd cm cv cx cy dj dm gb gl gt id kg km kw lb lc lr ls lt mp ms mv ne pa pg pk pr pw sd sm sr ss sx sy sz tc td th tl tm tr tt tz va',
};

/** Tor's .onion is not in IANA's list, but readers take such names for hosts. */
const OUTSIDE_THE_ROOT = 'onion';

const MAX_CJK_TLD_LENGTH = 6;

let strengths: Map<string, TldStrength> | undefined;

function rateAll(): Map<string, TldStrength> {
  const rated = new Map<string, TldStrength>();
  for (const tld of wordSet(TLD_LIST + OUTSIDE_THE_ROOT))
    rated.set(tld, /^[a-z]{3,}$/.test(tld) ? 'ambiguous' : 'plain');
  for (const tld of wordSet(Object.values(AMBIGUOUS_COUNTRIES).join(' '))) rated.set(tld, 'ambiguous');
  for (const tld of wordSet(PLAIN_GENERIC)) rated.set(tld, 'plain');
  for (const tld of wordSet(CLASSIC)) rated.set(tld, 'classic');
  return rated;
}

/** Returns undefined if the label, in any letter case, is not a top-level domain. */
export function tldStrength(label: string): TldStrength | undefined {
  strengths ??= rateAll();
  return strengths.get(label) ?? strengths.get(label.toLowerCase());
}

/** The end of the longest CJK top-level domain at `start`, or -1. More text may follow it without a space. */
export function cjkTldEnd(text: string, start: number): number {
  for (let end = Math.min(start + MAX_CJK_TLD_LENGTH, text.length); end > start + 1; end--) {
    if (tldStrength(text.slice(start, end))) return end;
  }
  return -1;
}
