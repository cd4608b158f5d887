import { wordSet } from '../../util/word-set.ts';
import { withoutAccents } from './confusables.ts';
import type { HostInfo } from './host.ts';

/** The domains that phishing imitates most. Everyday words are left out, since honest sites have similar names. */
export const IMITATED_DOMAINS: readonly string[] = Object.freeze([
  ...wordSet(`
    paypal.com google.com gmail.com youtube.com microsoft.com office365.com apple.com icloud.com amazon.com
    facebook.com instagram.com whatsapp.com linkedin.com twitter.com netflix.com yahoo.com dropbox.com docusign.com
    adobe.com github.com ebay.com alipay.com taobao.com wellsfargo.com bankofamerica.com americanexpress.com
    coinbase.com binance.com metamask.io steamcommunity.com roblox.com dhl.com fedex.com usps.com`),
]);

/** Each line has one owner, who links from one name to another. */
const SISTER_SITES = [
  'google.com gmail.com youtube.com youtu.be blogger.com android.com',
  'microsoft.com live.com office.com office365.com outlook.com hotmail.com microsoftonline.com azure.com msdn.com',
  'apple.com icloud.com itunes.com',
  'facebook.com fb.com messenger.com instagram.com whatsapp.com meta.com',
  'twitter.com x.com',
  'github.com raw.githubusercontent.com',
  'oracle.com sun.com java.com',
  'paypal.com paypal.me',
  'discord.com discord.gg discordapp.com',
  'telegram.org t.me',
  'steamcommunity.com steampowered.com',
  'ietf.org rfc-editor.org',
].map(wordSet);

/** Country codes that anyone can get, for free or as a typo of .com, so a brand's name there is rarely the brand. */
const OPEN_COUNTRY_CODES = wordSet('tk ml ga cf gq cm co om cc ws pw su');
/** Suffixes between which projects and firms move. */
const USUAL_SUFFIX = /^(?:com|org|net|edu|gov|info|dev|app|(?:[a-z]{2,3}\.)?[a-z]{2})$/;

export const isCountrySuffix = (suffix: string): boolean =>
  /^(?:[a-z]{2,3}\.)?[a-z]{2}$/.test(suffix) && !OPEN_COUNTRY_CODES.has(suffix);

export const isUsualMove = (from: HostInfo, to: HostInfo): boolean =>
  USUAL_SUFFIX.test(from.suffix) && USUAL_SUFFIX.test(to.suffix);

/** The hosts that a site's own name is taken to stand for. */
const USUAL_SUBDOMAIN =
  /^(?:www\d*|m|[a-z]{2}|docs?|blog|news|wiki|forums?|lists|bugs|git|dev|developers?|downloads?|shop|store)$/;

const subdomainsOf = ({ host, domain }: HostInfo): string[] => host.slice(0, -domain.length).split('.').filter(Boolean);

/** A site that moves to another suffix takes its hosts along, so a host that the text does not name is a stranger's. */
const keepsHost = (shown: HostInfo, target: HostInfo): boolean =>
  subdomainsOf(target).every((label) => USUAL_SUBDOMAIN.test(label) || subdomainsOf(shown).includes(label));

/** Whether a link that shows one site may honestly open the other: a sister site or a country's edition. */
export function areRelated(shown: HostInfo, target: HostInfo, shownIsImitated: boolean): boolean {
  if (shown.domain === target.domain) return false;
  if (SISTER_SITES.some((sisters) => sisters.has(shown.domain) && sisters.has(target.domain))) return true;
  if (withoutAccents(shown.name) !== target.name && shown.name !== target.name) return false;
  if (shownIsImitated) return isCountrySuffix(target.suffix);
  return isUsualMove(shown, target) && (isCountrySuffix(target.suffix) || keepsHost(shown, target));
}
