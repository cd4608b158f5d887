// Tells a host written without a scheme from a file name, a piece of code or two sentences run together.
import { wordSet } from '../../util/word-set.ts';
import type { Scan } from './candidate.ts';
import { CJK, classAt, matchesAt } from './characters.ts';
import { lastLabel } from './host.ts';
import { hasFormOfSite } from './site-names.ts';
import type { TldStrength } from './tlds.ts';

/** A dotted name that begins with one of these is code, however long: objects, and the roots of packages. */
export const CODE_ROOTS = wordSet('self this cls java javax jakarta kotlin scala android androidx com org sun scipy');

/** Usual names of variables and modules. They are also usual subdomains, so they count only in a name of two labels. */
const VARIABLES = wordSet(`
  app args attrs body cfg config conf console context ctx data db df document el elem element env err error event
  file form img input item log logger logging math meta model msg node np obj object options opts os params payload
  normal pd player pos position process props rect req request res resp response result row session settings state std str style sys
  target tf torch user value vec window`);

/** Country codes that are also English words, and the words that usually come before them when a space is missed. */
const WORD_TLDS = wordSet('at be by it me us');
const SENTENCE_ENDS = wordSet(`
  again all done fine good here home it know lol me no now ok okay out please right so sorry sure thanks that then there
  this time today too up well work yeah yes you`);

/** A file for one language or environment: "index.html.fr", "Dockerfile.dev". */
const FILE_VARIANT =
  /\.(?:conf|env|html?|ini|js|json|md|php|properties|txt|xml|ya?ml)$|^(?:(?:docker|make)file|readme|changelog)$/;
/** As in "fileStat.dev", but not "eBay.de". */
const CAMEL_CASE = /^[a-z]{2,63}[A-Z]/;
const IMPORT = /(?<=(?:^|[\n;>])[ \t]{0,16}(?:import|package|using|namespace) )|(?<=from )[\w.]{1,253} import /y;
/** A slash that is a division, a choice or a macOS bundle: "box.top/2", "main.rs/lib.rs", "Mail.app/Contents/". */
const NOT_A_PATH = /\/\d(?![\w/-])|(?<=\.(\w{1,16}))\/\w{1,63}\.\1\b|\/Contents\//y;

/** Names of software, not of sites. */
const PRODUCTS = wordSet('asp.net ado.net vb.net ml.net json.net paint.net');

/** After these labels a country code always ends a host, as in "example.co.in" and "example.com.pl". */
const SECOND_LEVEL = /.\.(?:ac|co|com|edu|go|gob|gov|net|or|org)\.[a-z]{2}$/;

/** A Russian abbreviation before a word that is also a top-level domain: "г.москва", "см.сайт". */
const ABBREVIATION = /(?:^|\.)(?:[а-яё]{1,3}|город)\.(?:москва|сайт|онлайн|дети|рус|ком|орг)$/;

/** A call or an assignment. A parenthesis that opens a remark is followed by a word and a space, or by CJK. */
const CALL = /\((?!\p{L}+ \p{L}|[\u3040-\ud7af])|\s?[-+*|]?=\s/uy;
const PATH = /(?::\d+)?\\?\//y;

/** Whether capitals show that the name is no host, as in "home.It" and "System.IO" but not in "EBAY.COM". */
function hasNonHostCase(host: string, tld: string): boolean {
  const written = host.slice(-tld.length);
  if (written === tld || host === host.toUpperCase()) return false;
  // "Example.Com" is a host all the same; "B.Com" is a degree.
  return (tld !== 'com' && tld !== 'org') || host.indexOf('.') === 1;
}

function looksLikeCode(first: string, name: string, tld: string, strength: TldStrength): boolean {
  if (strength === 'classic' && tld !== 'net') return false;
  if (CODE_ROOTS.has(first) || FILE_VARIANT.test(name)) return true;
  return first === name && (VARIABLES.has(name) || (WORD_TLDS.has(tld) && SENTENCE_ENDS.has(name)));
}

/** Whether a name that ends at `end` in a known top-level domain is meant as a host. */
export function isPlausibleHost({ text, aggressive }: Scan, host: string, end: number, strength: TldStrength): boolean {
  if (host.endsWith('.com') || (strength === 'classic' && host.startsWith('www.'))) return true;
  const lowerCase = host.toLowerCase();
  const tld = lastLabel(lowerCase);
  const name = lowerCase.slice(0, -tld.length - 1);
  const first = lowerCase.slice(0, lowerCase.indexOf('.'));
  if (/^www\d?$/.test(first)) return name !== first || strength === 'classic';

  const hasPath = matchesAt(PATH, text, end);
  if (tld !== 'com' && tld !== 'org' && matchesAt(CALL, text, end)) return false;
  if (lowerCase !== host && hasNonHostCase(host, tld) && !(aggressive && hasPath)) return false;
  // An item in a numbered list: "1.中国", "A.游戏".
  if (classAt(tld, 0) === CJK && !/[a-z]{3}/.test(host)) return false;
  if (strength !== 'classic' && !hasPath && /^(?:\d{1,2}\.)*\d{1,2}$/.test(name)) return false;
  if (!hasPath && ABBREVIATION.test(lowerCase)) return false;
  if (aggressive) return tld === 'com' || tld === 'org' || !CODE_ROOTS.has(first);

  if (hasPath && strength !== 'ambiguous') return true;
  if (looksLikeCode(first, name, tld, strength)) return false;
  if (lowerCase !== host && strength !== 'classic' && !hasPath && CAMEL_CASE.test(host)) return false;
  if (tld === 'net' && PRODUCTS.has(lowerCase)) return false;
  if (strength === 'ambiguous') {
    if ((hasPath && !matchesAt(NOT_A_PATH, text, end)) || SECOND_LEVEL.test(lowerCase)) return true;
    if (!hasFormOfSite(text, lowerCase, tld, end)) return false;
  }
  return !matchesAt(IMPORT, text, end - host.length);
}
