/** A folder of HTML or Markdown files, which a crawl reaches at `FOLDER_URL`. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { FOLDER_URL, type Folder, type Transport } from '../../crawler-core/model/index.ts';
import { plainParser } from '../../crawler-core/page/index.ts';
import { memoize, UserError } from '../../crawler-core/util/index.ts';
import { MIB, readWhole } from '../input/text.ts';
import { limitedComplaints } from '../terminal/complain.ts';
import { Files, isHtml, isMarkdown, isPage } from './files.ts';
import { type Host, hasFileFor, respond, urlOf } from './host.ts';
import { parseRedirects, type Rule } from './redirects.ts';
import { folderTransport } from './transport.ts';

export interface LocalFolder extends Folder {
  startUrls: string[];
  /** The file that a URL is served from, as the working directory reaches it. */
  fileAt(url: string): string | undefined;
  transportOver(network: Transport): Transport;
}

const MAX_REDIRECTS_BYTES = 16 * MIB;
/** A built site has none of these beside its home page. */
const SIGNS_OF_REPOSITORY = ['/.git', '/package.json'];
/** Some hosts serve an app's routes from a copy of its shell that has one of the later names. */
const SHELL_NAMES = ['/index.html', '/200.html', '/404.html'];

const pageUrlOf = (path: string): string => urlOf(path.replace(/\/index\.html$/, '/'));

function rulesIn(files: Files): Rule[] {
  if (files.kindOf('/_redirects') !== 'file') return [];
  const path = files.onDisk('/_redirects');
  const warnings = limitedComplaints();
  const rules = parseRedirects(readWhole(path, MAX_REDIRECTS_BYTES), (line) =>
    warnings.add(`${path}:${line}: Skipped this line, which is not a rule such as "/old /new 301".`),
  );
  warnings.end();
  return rules;
}

async function isShell(place: string): Promise<boolean> {
  const bytes = readFileSync(place);
  const { page } = await plainParser.parse({ format: 'html', url: FOLDER_URL, contentType: 'text/html', bytes });
  return page?.bare === 'shell';
}

async function kindOf(files: Files, pages: string[]): Promise<Host['kind']> {
  const hasHome = files.kindOf('/index.html') === 'file';
  if (pages.some(isMarkdown) && (!hasHome || SIGNS_OF_REPOSITORY.some((path) => files.kindOf(path))))
    return 'repository';
  const html = pages.filter(isHtml);
  if (!hasHome || html.some((path) => !SHELL_NAMES.includes(path))) return 'site';
  const shells = await Promise.all(html.map((path) => isShell(files.onDisk(path))));
  return shells.every(Boolean) ? 'app' : 'site';
}

/** `paths` are the files whose links are read. With `isCrawl`, so are those of what they link to, but for Markdown. */
function folderOf(host: Host, paths: string[], startUrls: string[], isCrawl: boolean): LocalFolder {
  const pages = new Map(paths.map((path) => [path, pageUrlOf(path)]));
  const responseTo = memoize((url: string) => respond(host, url) ?? null);
  const pathAt = (url: string): string | undefined => {
    const response = url.startsWith(FOLDER_URL) ? responseTo(url) : undefined;
    return response?.status === 200 ? response.file : undefined;
  };
  return {
    startUrls,
    pages: [...pages.values()].filter((url) => pages.get(pathAt(url) ?? '') === url),
    pageAt: (url) => pages.get(pathAt(url) ?? ''),
    isRead(url) {
      const path = pathAt(url) ?? '';
      return pages.has(path) || (isCrawl && !isMarkdown(path) && !host.files.isSkipped(path));
    },
    isPlainFile: (url) => url.startsWith(FOLDER_URL) && (host.kind === 'repository' || hasFileFor(host, url)),
    isBeyond: (url) => url.startsWith(FOLDER_URL) && responseTo(url) === null,
    fileAt(url) {
      const path = pathAt(url);
      return path && host.files.onDisk(path);
    },
    transportOver: (network) => folderTransport(host, network),
  };
}

/** For `crawl`: every page in the folder is read, but for the `outputs` that an earlier run left there. */
export async function openFolder(root: string, outputs: string[]): Promise<LocalFolder> {
  const files = new Files(root);
  const found = files.list(isPage).filter((path) => !outputs.includes(resolve(files.onDisk(path))));
  if (!found[0]) throw new UserError(`${root} holds no HTML or Markdown file.`);
  const host = { files, rules: rulesIn(files), kind: await kindOf(files, found) };
  // An app draws its Markdown files itself, and gives their links its own meaning.
  const paths = host.kind === 'app' ? ['/index.html'] : found;
  const start = respond(host, FOLDER_URL)?.status === 404 ? pageUrlOf(found[0]) : FOLDER_URL;
  return folderOf(host, paths, [start], true);
}

/** For `check`: only these files are read. Their paths start with `/`, which is `root`. */
export function openFiles(root: string, paths: string[]): LocalFolder {
  const files = new Files(root);
  const host: Host = { files, rules: rulesIn(files), kind: paths.some(isMarkdown) ? 'repository' : 'site' };
  return folderOf(host, paths, paths.map(urlOf), false);
}
