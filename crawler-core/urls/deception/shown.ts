// Reads the address that a link's text shows. Most text with a dot in it is a file or a piece of code instead.
import { wordSet } from '../../util/word-set.ts';
import { inLatin, withoutSmallCapitals } from './confusables.ts';
import { type HostInfo, parseHost, parseNetworkUrl } from './host.ts';
import { mixesScripts } from './scripts.ts';

export interface ShownAddress {
  url: URL;
  site: HostInfo;
  /** The address as written, without its scheme and the punctuation around it. */
  written: string;
  /** The text has no scheme and no www, so it may be a name rather than an address. */
  isBare: boolean;
  /** An ellipsis cuts the text off inside the host, so `written` is only the start of one. */
  isHostCut: boolean;
  /** What is written would be taken for a whole address even without its scheme. */
  looksWhole: boolean;
}

const MAX_TEXT_LENGTH = 4000;
/** In a longer text, an address is something talked about. */
const MAX_WORDS = 6;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const RIGHT_TO_LEFT_OVERRIDE = /\u202e([^\u202c]*)/g;
/** The start of an address, up to an ellipsis in its host. */
const CUT_HOST = /^((?:[a-z]+:\/\/)?[^/?#]+?)\.{3}/i;
const OPENING = /^[<(["'“‘«「]+/;
const CLOSING = /(?<![>)\]"'”’»」.,;:!?])[>)\]"'”’»」.,;:!?]+$/;
const SCHEME = /^(?:https?|ftp):\/\//i;

/** Suffixes that make a bare name an address. Left out as files, members or words: md, py, sh, in, io, id, name... */
const ADDRESS_SUFFIXES = wordSet('com org gov edu example test');
/** These suffixes do so only in lower case, which leaves out ASP.NET and README.de. */
const LOWER_CASE_SUFFIXES = wordSet('net de fr uk ru cn jp nl eu ca au br ch se dk fi cz kr tw ua nz');
/** Names in code start with these: java.net, org.example. */
const PACKAGE_ROOTS = wordSet('java javax jdk sun android system org com net io asp vb ado self this');

/** Whether a link's text could be an address. This cheap test passes every text that `shownAddress` would accept. */
export function mayDeceive(text: string): boolean {
  return text.length <= MAX_TEXT_LENGTH && /[^ ][.。．｡․﹒][^ ]/.test(text);
}

function asSeen(text: string): string {
  const ordered = text.replace(RIGHT_TO_LEFT_OVERRIDE, (_, run: string) => [...run].reverse().join(''));
  return withoutSmallCapitals(ordered.replace(INVISIBLE, '').normalize('NFKC')).replaceAll('。', '.').trim();
}

function isBareAddress(written: string, { name, suffix, host }: HostInfo): boolean {
  // A site whose domain is in Latin letters often writes its title in its own script, with .com after it.
  if (!/[a-z]/.test(name) && /[^ -~]/.test(inLatin(name))) return false;
  const labels = host.split('.');
  if (PACKAGE_ROOTS.has(labels[0] ?? '')) return false;
  if (ADDRESS_SUFFIXES.has(labels.at(-1) ?? '') || /^(?:com?|org|gov|ac)\.[a-z]{2}$/.test(suffix)) return true;
  const [writtenHost = '', path] = written.split('/', 2);
  if (writtenHost !== writtenHost.toLowerCase()) return false;
  // A path makes most names an address, but setup.py/setup.cfg is two files.
  return LOWER_CASE_SUFFIXES.has(suffix) || (!!path && !path.includes('.'));
}

function readAddress(word: string, isProtected: (site: HostInfo) => boolean): ShownAddress | undefined {
  const whole = (mixesScripts(word.replace(SCHEME, '').split('/', 1).join()) ? inLatin(word) : word).replace(
    OPENING,
    '',
  );
  const beforeCut = CUT_HOST.exec(whole)?.[1];
  const address = beforeCut ?? whole.replace(CLOSING, '');
  const written = address.replace(SCHEME, '');
  const hasScheme = written !== address;
  if (!hasScheme && !/^[\p{L}\p{N}][\p{L}\p{M}\p{N}.-]*(?::\d+)?(?:[/?#]|$)/u.test(written)) return undefined;
  const url = parseNetworkUrl(hasScheme ? address : `http://${written}`);
  if (!url) return undefined;
  const site = parseHost(url);
  const isBare = !hasScheme && !/^www\./i.test(written);
  const isHostCut = beforeCut !== undefined;
  const looksWhole = site.isPublic && (isBareAddress(written, site) || isProtected(site));
  // Without a scheme, four numbers are a version.
  const isAddress = isBare ? looksWhole : site.isPublic || isHostCut || (site.isIp && hasScheme);
  return isAddress ? { url, site, written, isBare, isHostCut, looksWhole } : undefined;
}

/** Reads a link's text as an address. Among other words, only a full URL of a protected site counts. */
export function shownAddress(text: string, isProtected: (site: HostInfo) => boolean): ShownAddress | undefined {
  if (!mayDeceive(text)) return undefined;
  // Arrows and icons beside an address do not make it a sentence.
  const parts = asSeen(text)
    .split(/\s+/)
    .filter((part) => /[\p{L}\p{N}]/u.test(part));
  if (parts.length === 1) return readAddress(parts[0] ?? '', isProtected);
  const [url, another] = parts.length <= MAX_WORDS ? parts.filter((part) => SCHEME.test(part)) : [];
  const shown = url && !another ? readAddress(url, isProtected) : undefined;
  return shown && isProtected(shown.site) ? shown : undefined;
}

/** The site that a URL's user name poses as, as in https://bank.example@evil.test/. */
export function siteInUserName(userName: string, isProtected: (site: HostInfo) => boolean): HostInfo | undefined {
  // An e-mail address is a usual user name.
  if (userName.includes('@')) return undefined;
  const name = /^[\p{L}\p{N}.-]+/u.exec(asSeen(userName).replace(SCHEME, ''))?.[0] ?? '';
  return (readAddress(name, isProtected) ?? readAddress(name.replace(/(?<=\.com)[.-].*/, ''), isProtected))?.site;
}
