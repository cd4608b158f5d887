// The forms in which servers put a session id into a URL, for visitors who take no cookies.

/** Names that web frameworks and shops reserve for the session. */
const RESERVED_NAME =
  /^(?:phpsessid|jsessionid|aspsessionid[a-z]{8}|asp\.net_sessionid|cftoken|oscsid|zenid|xtcsid|modsid|force_sid|cakephp|moodlesession)$/;
/** These names may also hold the number of a story or a talk, so the value decides. */
const POSSIBLE_NAME = /^(?:sid|sess(?:ion)?(?:[_-]?id)?)$/;
const LONG_TOKEN = /^(?=.*\d)(?=.*[a-z])[a-z\d]{16,}$/i;

/** `name` is in lower case. */
export const isSessionParameter = (name: string, value: string): boolean =>
  RESERVED_NAME.test(name) || (POSSIBLE_NAME.test(name) && LONG_TOKEN.test(value));

/** Java's `;jsessionid=…` and its like. */
const PATH_PARAMETER = /;([\w.-]+)=([^/;]*)/g;
/** ASP.NET's folder: `/(S(…))`, with further letters for a login, or only `/(…)` in its first version. */
const ASP_NET_FOLDER = /\/\((?:(?:[AFSX]\([\w-]+\))+|[a-z0-5]{24})\)(?=\/)/g;

export function pathWithoutSession(path: string): string {
  if (!path.includes(';') && !path.includes('(')) return path;
  return path
    .replace(PATH_PARAMETER, (whole, name, value) => (isSessionParameter(name.toLowerCase(), value) ? '' : whole))
    .replace(ASP_NET_FOLDER, '');
}

/** Simple Machines Forum joins its parameters with semicolons: `?PHPSESSID=…;topic=4`. */
const BESIDE_SEMICOLON = /(?<=^|&)(?:phpsessid|jsessionid)=[^&;]*;|;(?:phpsessid|jsessionid)=[^&;]*/gi;
/** ColdFusion's id has two parts. Without the token, `cfid` may be anything. */
const COLDFUSION_ID = /(?<=^|&)cfid=[^&]*/gi;
/** The `s` of vBulletin and Invision. */
const FORUM_SESSION = /(?<=^|&)s=[\da-f]{32}(?=&|$)/g;
const FORUM_PAGE = /(?<!\/)\/\d+-|\/(?:index|forums?|search|memberlist|faq|calendar)\.php$/;

/** Blanks the session ids that a parameter's name and value alone do not show. */
export function queryWithoutSession(query: string, path: string): string {
  if (!/;|cftoken=|s=\w{32}/i.test(query)) return query;
  let rest = query.replace(BESIDE_SEMICOLON, '');
  if (/(?:^|&)cftoken=/i.test(rest)) rest = rest.replace(COLDFUSION_ID, '');
  // If nothing else picks the page, `s` may do so, as in /share?s=….
  return rest.includes('&') || FORUM_PAGE.test(path) ? rest.replace(FORUM_SESSION, '') : rest;
}
