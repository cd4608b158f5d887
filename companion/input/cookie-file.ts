import type { UserCookie } from '../../crawler-core/model/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import { complain } from '../terminal/complain.ts';
import { MIB, readWhole } from './text.ts';

/**
 * The fields are domain, subdomains, path, secure, expiry, name and value. An editor may have turned tabs to spaces,
 * and Python leaves a session cookie's expiry empty.
 */
const LINE = /^(?:#HttpOnly_)?\.?([^\s#]+)\s+(TRUE|FALSE)\s+\S+\s+(TRUE|FALSE)(?:\t\t|\s+(-?[\d.]+)\s+)(.+)$/i;
/** A name and a value that a request can carry. */
const PAIR = /^([!-:<>-~]+)(?:\s+([ -:<-~]*))?$/;

/** Reads the cookies.txt of curl, wget and browser extensions. No error repeats a line, as each holds a secret. */
export function parseCookies(text: string, name: string, now = Date.now()): UserCookie[] {
  const cookies: UserCookie[] = [];
  const warnings: string[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(?:$|#(?!HttpOnly_))/.test(line)) continue;
    const [, host, subdomains = '', secure = '', expires, pair = ''] = LINE.exec(line.trim()) ?? [];
    const place = `Line ${index + 1} of ${name}`;
    if (!host) throw new UserError(`${place} is not a cookie. Export them as a Netscape cookies.txt.`);
    if (Number(expires) > 0 && 1000 * Number(expires) < now) continue;
    const [, key, value = ''] = PAIR.exec(pair) ?? [];
    const domain = `${/t/i.test(subdomains) ? '.' : ''}${host.toLowerCase()}`;
    if (key) cookies.push({ domain, secure: /t/i.test(secure), pair: `${key}=${value}` });
    // A browser exports every site's cookies, so one odd cookie must not spoil the file.
    else warnings.push(`${place} has characters that a request cannot carry, and is left out.`);
  }
  if (cookies.length === 0) throw new UserError(warnings[0] ?? `${name} holds no cookie that is still valid.`);
  warnings.forEach(complain);
  return cookies;
}

export const readCookieFile = (path: string): UserCookie[] => parseCookies(readWhole(path, 10 * MIB), path);
