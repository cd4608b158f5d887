/** Netlify's `_redirects`: one rule a line, as in `/old/* name=:value /new/:splat 301! Country=nz`. */
import { decodePercent } from '../../crawler-core/urls/index.ts';

export interface Rule {
  /** Matches a decoded path, with or without a closing slash. Its groups are the values of `placeholders`. */
  path: RegExp;
  placeholders: string[];
  query: [name: string, value: string][];
  to: string;
  status: number;
  /** The rule applies even if a file has the path. */
  isForced: boolean;
}

const RULE = /^(\S+)((?:\s+[^\s/=]+=\S*)*)\s+((?:https?:\/)?\/\S*)(?:\s+(\d{3})(!?))?((?:\s+\w+=\S+)*)$/;
const PLACEHOLDER = /:([a-z_]\w*)/gi;

const withoutEndSlash = (path: string): string => path.replace(/\/$/, '');

function patternOf(from: string): Pick<Rule, 'path' | 'placeholders'> {
  const hasSplat = from.endsWith('*');
  const fixed = withoutEndSlash(decodePercent(hasSplat ? from.slice(0, -1) : from));
  const placeholders: string[] = [];
  const source = fixed.replace(/(?<=\/):([^/]+)|[^\w/]/g, (character, name?: string) => {
    if (name === undefined) return `\\${character}`;
    placeholders.push(name);
    return '([^/]+)';
  });
  const splat = from.endsWith('/*') ? '(?:/(.*))?' : hasSplat ? '(.*)' : '/?';
  return { path: new RegExp(`^${source}${splat}$`), placeholders: [...placeholders, 'splat'] };
}

/** Leaves out the rules for other hosts and for some visitors only. `onInvalid` gets the number of each bad line. */
export function parseRedirects(text: string, onInvalid: (line: number) => void): Rule[] {
  return text.split(/\r\n?|\n/).flatMap((line, index): Rule[] => {
    const written = line.replace(/(^|\s)#.*/, '').trim();
    const [, from = '', query = '', to, status = '301', force, conditions = ''] = RULE.exec(written) ?? [];
    if (written && !to) onInvalid(index + 1);
    if (!to || /^(https?:)?\/\//.test(from) || /\b(country|language|role|cookie)=/i.test(conditions)) return [];
    return [
      {
        ...patternOf(from.startsWith('/') ? from : `/${from}`),
        query: [...new URLSearchParams(query.trim().replace(/\s+/g, '&'))],
        to,
        status: Number(status),
        isForced: force === '!',
      },
    ];
  });
}

/** Where the rule sends the URL, or undefined if it does not match. `path` is the URL's path, decoded. */
export function applyRule(rule: Rule, path: string, { search, searchParams }: URL): string | undefined {
  const match = rule.path.exec(path);
  const hasParameter = ([name, value]: [string, string]): boolean =>
    value.startsWith(':') ? searchParams.has(name) : searchParams.get(name) === value;
  if (!match || !rule.query.every(hasParameter)) return undefined;
  const values = new Map(rule.placeholders.map((name, index) => [name, match[index + 1] ?? '']));
  for (const [name, value] of rule.query) values.set(value.slice(1), searchParams.get(name) ?? '');
  const to = rule.to.replace(
    PLACEHOLDER,
    (written, name: string) => values.get(name)?.replace(/[%?#]/g, encodeURIComponent) ?? written,
  );
  // The query is passed on, unless the rule reads or writes one.
  return rule.query.length > 0 || to.includes('?') ? to : to.replace(/#|$/, (hash) => search + hash);
}
