import { decodePercent } from '../crawler-core/urls/index.ts';
import { UserError } from '../crawler-core/util/index.ts';

function split(start: string): { address: string; origin: string; login?: string } {
  if (!/^\s*https?:/i.test(start) || !URL.canParse(start)) return { address: start, origin: start };
  const url = new URL(start);
  const { username, password, origin } = url;
  if (!username && !password) return { address: start, origin };
  const { href } = Object.assign(url, { username: '', password: '' });
  return { address: href, origin, login: `${decodePercent(username)}:${decodePercent(password)}` };
}

/** Removes `USER:PASSWORD@` from the start URLs, and returns it for use as `--auth`. */
export function takeLogin(starts: string[]): { addresses: string[]; login?: string } {
  const parts = starts.map(split);
  const signed = parts.filter(({ login }) => login);
  const login = signed[0]?.login;
  const origins = new Set(signed.map(({ origin }) => origin));
  // The login is sent to every start URL's origin, so refuse if it was given for only some of them.
  if (login && parts.some((part) => (part.login ? part.login !== login : !origins.has(part.origin)))) {
    throw new UserError('One login goes to every start URL. Give it with --auth, or crawl the sites one at a time.');
  }
  return { addresses: parts.map(({ address }) => address), login };
}
