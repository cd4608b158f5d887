/** The ways in which sites spell one page's address. */
import { originOf, pathStartOf } from './web-url.ts';

export type Difference = 'scheme' | 'www' | 'case' | 'ending' | 'slash' | 'host' | 'query';

/** Each has a function that takes that difference out of a URL. */
const DIFFERENCES: [name: Difference, remove: (url: string) => string][] = [
  ['scheme', (url) => url.replace(/^https:/, 'http:')],
  ['www', (url) => url.replace(/^(https?:\/\/)www\./, '$1')],
  ['case', (url) => url.toLowerCase()],
  ['ending', (url) => url.replace(/(\/index)?\.(html?|php)(?=$|\?)/i, (_, index) => (index ? '/' : ''))],
  ['slash', (url) => url.replace(/\/(?=$|\?)/, '')],
];

/** The same for all the usual spellings of an address. */
export const spellingKeyOf = (url: string): string => DIFFERENCES.reduce((key, [, remove]) => remove(key), url);

/** The same, whatever the host. */
export const pathKeyOf = (url: string): string => spellingKeyOf(url.slice(pathStartOf(url)));

/** Names the one rule that would turn one web URL into the other, if there is such a rule. */
export function differenceOf(from: string, to: string): Difference | undefined {
  let [a, b] = [from, to];
  for (const [name, remove] of DIFFERENCES) {
    [a, b] = [remove(a), remove(b)];
    if (a === b) return name;
  }
  if (originOf(from) !== originOf(to) && pathKeyOf(from) === pathKeyOf(to)) return 'host';
  return a.split('?')[0] === b.split('?')[0] ? 'query' : undefined;
}
