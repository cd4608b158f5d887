// Under a top-level domain that is also a word or a file extension, most bare names are code or files: "rect.top",
// "main.rs". A few forms are sites all the same.
import { parse } from 'tldts';
import { wordSet } from '../../util/word-set.ts';
import { matchesAt } from './characters.ts';

/** Files of these kinds are often named with hyphens, or after a site. Names under .arpa are DNS records. */
const FILE_EXTENSIONS = wordSet(`
  arpa build cab cal cam data directory docs download java map menu mov name new pid prod prof properties pub run save
  search style target zip zone`);
/** After a full stop with no space, these start a sentence: "try apt-get.now it works". */
const FIRST_WORDS = wordSet('call here how like next now open play read you');
/** Country codes that have been given away or sold to anyone. */
const OPEN_COUNTRIES = wordSet('cc cf ga ml pw');
/** C++ and Postfix have files such as "string-builder.cc", and systemd has "10-wired.network". */
const HYPHENATED_FILE = /\.(?:cc|cf)$|^\d\d-.*\.(?:link|network)$/;

/** Another site's domain, and then more: "bank.com.sign-in.top", "bank.com-login.top". */
const EMBEDDED_DOMAIN = /[a-z\d]{2}\.(?:com|org|net|gov|co\.[a-z]{2})[.-][^.]+\./;
const HYPHENATED_NAME = /(?:^|\.)(?=[^.]*[a-z]{3})[a-z\d]+(?:-+[a-z\d]+)+\.[a-z]+$/;
/** As in "y-rect.top". */
const SUBTRACTION = /-(?:[a-z]|bounds|box|el|elem|margin|offset|padding|parent|pos|position|rect)\d?\.top$/;
/** An assignment comes before the name, or a style rule's brace after it. */
const AFTER_ASSIGNMENT = /(?<=[\w\]] ?[-+]?= ?)/y;
const BEFORE_RULE = / ?\{/y;

/** A site under a hosting service's domain, as the Public Suffix List knows them: "shop.vercel.app". */
function isHosted(host: string): boolean {
  if (host.indexOf('.') === host.lastIndexOf('.')) return false;
  const { isPrivate, domain } = parse(host, { allowPrivateDomains: true, extractHostname: false });
  return isPrivate === true && domain !== null;
}

/** Whether a bare name that ends at `end` has a form that code and files seldom have. `host` is in lower case. */
export function hasFormOfSite(text: string, host: string, tld: string, end: number): boolean {
  if (isHosted(host)) return true;
  if (tld.length === 2 ? !OPEN_COUNTRIES.has(tld) : FILE_EXTENSIONS.has(tld) || FIRST_WORDS.has(tld)) return false;
  if (EMBEDDED_DOMAIN.test(host)) return true;
  if (!HYPHENATED_NAME.test(host) || HYPHENATED_FILE.test(host) || SUBTRACTION.test(host)) return false;
  // A program on a Mac has capitals: "Wi-Fi-Explorer.app".
  if (tld === 'app' && !text.startsWith(host, end - host.length)) return false;
  return !matchesAt(AFTER_ASSIGNMENT, text, end - host.length) && !matchesAt(BEFORE_RULE, text, end);
}
