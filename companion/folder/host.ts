/** Decides what a folder answers for a URL: as a static host would, or for a repository as GitHub would. */
import { lookup } from 'mrmime';
import { FOLDER_URL } from '../../crawler-core/model/index.ts';
import { decodePercent } from '../../crawler-core/urls/index.ts';
import { type Files, isHtml, isMarkdown } from './files.ts';
import { applyRule, type Rule } from './redirects.ts';

export interface Host {
  files: Files;
  rules: Rule[];
  /** A `site` has 404 for a path with no page. An `app` has its shell there. In a `repository`, every folder is a page. */
  kind: 'site' | 'app' | 'repository';
}

export interface Response {
  status: number;
  /** The path of the file that is sent. */
  file?: string;
  location?: string;
}

const INDEX_NAMES = ['index.html', 'index.htm'];

export const urlOf = (path: string): string =>
  new URL(`.${path.replace(/[%?#\\\s]/g, encodeURIComponent)}`, FOLDER_URL).href;

/** Hosts take several slashes for one. */
const pathOf = (url: URL): string => decodePercent(url.pathname).replace(/\/{2,}/g, '/');

export const mediaTypeOf = (path: string): string | undefined => (isMarkdown(path) ? 'text/markdown' : lookup(path));

function fromFiles({ files, kind }: Host, url: URL): Response | undefined {
  const path = pathOf(url);
  const isFile = (each: string): boolean => files.kindOf(each) === 'file';
  const file = [path, `${path}.html`].find(isFile);
  if (file) return { status: 200, file };
  if (files.kindOf(path) !== 'folder') return undefined;
  const folder = path.replace(/\/?$/, '/');
  const index = INDEX_NAMES.map((name) => folder + name).find(isFile);
  if (index && path !== folder) return { status: 301, location: urlOf(folder) + url.search };
  if (index) return { status: 200, file: index };
  // A redirect, so that the README's faults are reported under its own name.
  const readme = files.namesIn(folder).find((name) => /^readme\.\w+$/i.test(name) && isMarkdown(name));
  if (readme) return { status: 301, location: urlOf(folder + readme) };
  return kind === 'repository' ? { status: 200 } : undefined;
}

/** The first rule that matches decides, and a file that exists wins unless that rule is forced. */
function matchRule({ rules }: Host, url: URL, hasFile: boolean): { status: number; target: URL } | undefined {
  if (hasFile && !rules.some(({ isForced }) => isForced)) return undefined;
  const path = pathOf(url);
  for (const rule of rules) {
    const to = applyRule(rule, path, url);
    const target = to === undefined ? null : URL.parse(to, FOLDER_URL);
    if (target) return hasFile && !rule.isForced ? undefined : { status: rule.status, target };
  }
  return undefined;
}

/** Returns undefined if only the real host can answer, as it runs a function there. */
export function respond(host: Host, address: string): Response | undefined {
  const url = new URL(address);
  const found = fromFiles(host, url);
  const { status, target } = matchRule(host, url, found !== undefined) ?? { status: 200 };
  if ((target ?? url).pathname.startsWith('/.netlify/')) return undefined;
  if (target && status >= 300 && status < 400) return { status, location: target.href };
  // The host would pass on another server's answer, so that server is asked.
  if (target && !target.href.startsWith(FOLDER_URL)) return { status: 302, location: target.href };
  const rewritten = target && fromFiles(host, target);
  const file = rewritten?.location ? fromFiles(host, new URL(rewritten.location))?.file : rewritten?.file;
  if (file || status >= 400) return { status, file };
  if (found && !target) return found;
  const isRoute = isHtml(url.pathname) || !mediaTypeOf(url.pathname.slice(url.pathname.lastIndexOf('/')));
  if (host.kind === 'app' && isRoute && !target) return { status: 200, file: '/index.html' };
  const hasErrorPage = host.kind !== 'repository' && host.files.kindOf('/404.html') === 'file';
  return { status: 404, file: hasErrorPage ? '/404.html' : undefined };
}

export const hasFileFor = (host: Host, url: string): boolean => fromFiles(host, new URL(url)) !== undefined;
