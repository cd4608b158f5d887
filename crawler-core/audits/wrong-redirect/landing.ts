/** Tests on where an old URL ends. */
import { decodePercent, withoutWww } from '../../urls/web-url.ts';
import { hasPickingQuery } from '../soft-404/addresses.ts';

const LANGUAGES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
const HOME_PATH = /^(?:\/([a-z]{2})(?:[-_](?:[a-z]{2}|han[st]))?)?(?:\/(?:(?:index|default)\.\w+|home\/?)?)?$/i;

/** The root or a language's root. Unlike a soft 404's test, this takes `/ai` and `/start` for pages of their own. */
function isHomePage(url: string): boolean {
  const [path, language] = HOME_PATH.exec(new URL(url).pathname) ?? [];
  return path !== undefined && !hasPickingQuery(url) && (!language || LANGUAGES.of(language) !== undefined);
}

export function isSentHome(from: string, to: string): boolean {
  // `/shop/` may rightly become `shop.example.com`.
  const name = new URL(from).pathname.replaceAll('/', '');
  return isHomePage(to) && !isHomePage(from) && !withoutWww(new URL(to).hostname).startsWith(`${name}.`);
}

const pathOf = ({ pathname }: URL): string => decodePercent(pathname).replace(/\/$/, '');

/** A planned path fits on any host. A closing slash, an upgrade to https and a query that is passed on do not count. */
export function endsAsPlanned(from: string, to: string, planned: string): boolean {
  const landed = new URL(to);
  const wanted = new URL(planned, to);
  const queries = wanted.search ? [wanted.search] : ['', new URL(from).search];
  return (
    landed.host === wanted.host &&
    [wanted.protocol, 'https:'].includes(landed.protocol) &&
    pathOf(landed) === pathOf(wanted) &&
    queries.map(decodePercent).includes(decodePercent(landed.search))
  );
}
