/** Recognises the signs of a link with side effects: confirmation prompts, nonces and icons. */
import { groupBy } from '../../util/group-by.ts';

const CONFIRMS = ['data-confirm', 'data-turbo-confirm', 'data-ajax-confirm', 'hx-confirm', 'data-hx-confirm'];
const METHODS = ['data-method', 'data-turbo-method', 'data-ajax-method'];
export const GUARD_ATTRIBUTES = ['onclick', ...CONFIRMS, ...METHODS];

/** `showNotice.warn` is how WordPress asks for confirmation. */
const ASKS_FIRST = /confirm\w*\s*\(|showNotice\.warn/i;
const WRITES = /^(post|put|patch|delete)$/i;

/** Whether a click must be confirmed, or a script sends the link as a form. */
export function isGuarded(attribute: (name: string) => string | null | undefined): boolean {
  const onclick = attribute('onclick');
  if (onclick && ASKS_FIRST.test(onclick)) return true;
  for (const name of CONFIRMS) if (typeof attribute(name) === 'string') return true;
  for (const name of METHODS) {
    const method = attribute(name);
    if (method && WRITES.test(method)) return true;
  }
  return false;
}

/** The names that WordPress, Moodle, Rails, Laravel, Magento, DokuWiki, Discuz, MyBB and ASP.NET give a nonce. */
const NONCE =
  /nonce$|[cx]srf|^(sesskey|authenticity_token|_token|form_?(key|token)|sectok|formhash|my_post_key|_*requestverificationtoken)$/i;
/** Joomla's token is the parameter's name. */
const NONCE_AS_NAME = /^[\da-f]{32}$/;
/** Parameters with these names may be nonces, but may also sign a download or identify a session. */
const MAYBE_NONCE = /^(token|hash|auth|security|sig|signature)$/i;
const MIN_NONCE_LENGTH = 6;

export const isNonce = ([name, value]: [string, string]): boolean =>
  value !== '' && (NONCE.test(name) || (value === '1' && NONCE_AS_NAME.test(name)));

export const mayBeNonce = ([name, value]: [string, string]): boolean =>
  value.length >= MIN_NONCE_LENGTH && MAYBE_NONCE.test(name);

const MIN_PATHS_WITH_SESSION = 3;

/** Finds a parameter that most of a page's links carry, to several paths. That is a session id and not a nonce. */
export function sessionTokenIn(urls: string[]): string | undefined {
  const withQuery = urls.filter((url) => url.includes('?'));
  if (withQuery.length <= urls.length / 2) return undefined;
  const tokens = withQuery.flatMap((url) => {
    const [path = '', query] = url.split('?', 2);
    return [...new URLSearchParams(query)].filter(mayBeNonce).map(([name]) => ({ name, path }));
  });
  return [...groupBy(tokens, ({ name }) => name)].find(
    ([, uses]) => uses.length > urls.length / 2 && new Set(uses.map(({ path }) => path)).size >= MIN_PATHS_WITH_SESSION,
  )?.[0];
}

const ICON =
  /\b(?:class|src|icon|data-lucide|data-feather)=["']?[^"'>]*?(?<![a-z])(?:(trash|delete|remove)|(?:log|sign)-?out|power-off)(?![a-z])|#[\w-]*(trash|delete)/i;

/** Returns the words that the icon in a link's HTML stands for, or an empty string. */
export function iconIn(html: string): string {
  const icon = ICON.exec(html);
  return icon ? (icon[1] || icon[2] ? 'Delete' : 'Log out') : '';
}
