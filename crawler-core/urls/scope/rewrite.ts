/** The user's FROM=TO rules, which replace the start of a URL, for example to send live links to a staging copy. */
import { UserError } from '../../util/errors.ts';

export function rewritten(
  url: string,
  { rewrite, startUrls: [start] }: { rewrite: [from: string, to: string][]; startUrls: string[] },
): string {
  for (const [from, to] of rewrite) {
    const prefix = new URL(from, start).href;
    if (url.startsWith(prefix)) return new URL(to, start).href + url.slice(prefix.length);
  }
  return url;
}

export function parseRewrite(text: string): [from: string, to: string] {
  const [, from = '', to = ''] = /^(.+?)=((?:https?:\/)?\/.*)$/.exec(text) ?? [];
  const isAddress = (side: string): boolean => /^(https?:\/)?\//.test(side) && URL.canParse(side, 'http://a/');
  if (isAddress(from) && isAddress(to)) return [from, to];
  throw new UserError('Give a rewrite as FROM=TO, each a URL or a path, as in https://example.com/=/.');
}
