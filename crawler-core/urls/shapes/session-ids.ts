/** Random-looking parts of a URL, any of which may be a session id. */
import { hostOf, pathStartOf } from '../web-url.ts';

export interface SessionIdCandidate {
  /** The value's position, as a pattern: `example.com/**?sid={session}` or `example.com/forum/{session}/**`. */
  slot: string;
  value: string;
  /** The URL with `{session}` in place of the value. */
  rest: string;
}

const SESSION_MARK = '{session}';

const CANDIDATE = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?<!%[\da-f]?)[a-z\d]{8,}/gi;
const PARAMETER = /([?&;])([^=&;?#/]+)=([^&;?#/]{6,})/g;
const CHANGE_OF_CLASS = /\d(?=[a-z])|[a-z](?=\d)/gi;

/** Whether the text holds a hex string, or a run that mixes letters and digits more than `iphone15pro` does. */
export const looksRandom = (text: string): boolean =>
  (text.match(CANDIDATE) ?? []).some(
    (run) => /^(?=.*\d)(?=.*[a-f])[\da-f-]+$/i.test(run) || (run.match(CHANGE_OF_CLASS)?.length ?? 0) >= 3,
  );

export function tokensOf(url: string): SessionIdCandidate[] {
  const host = hostOf(url);
  const pathStart = pathStartOf(url);
  const tokenAt = (slot: string, start: number, value: string): SessionIdCandidate => ({
    slot,
    value,
    rest: url.slice(0, start) + SESSION_MARK + url.slice(start + value.length),
  });

  const tokens: SessionIdCandidate[] = [];
  const path = url.slice(pathStart).split(/[?;#]/, 1)[0] ?? '';
  for (const { 0: value, index } of path.matchAll(CANDIDATE)) {
    if (looksRandom(value))
      tokens.push(tokenAt(`${host}${path.slice(0, index)}${SESSION_MARK}/**`, pathStart + index, value));
  }
  for (const { 0: whole, 1: sign, 2: name, 3: value = '', index } of url.matchAll(PARAMETER)) {
    if (!looksRandom(value) && !/^(\d+|\w{16,})$/.test(value)) continue;
    const slot = `${host}/**${sign === ';' ? ';' : '?'}${name}=${SESSION_MARK}`;
    tokens.push(tokenAt(slot, index + whole.length - value.length, value));
  }
  return tokens;
}
