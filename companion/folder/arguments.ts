/** Tells the folders and files among a command's arguments from its URLs. */
import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { CrawlOptions } from '../../crawler-core/model/index.ts';
import { hasScheme } from '../../crawler-core/urls/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import { isPage, kindAt } from './files.ts';
import { type LocalFolder, openFiles, openFolder } from './index.ts';

const PATH = /^([./\\]|[a-z]:\\)/i;
/** No host is meant where the first name has no dot. */
const UNDER_FOLDER = /^[^.:/]+(\/|$)/;
/** `.md` is also Moldova's domain, so `guide.md` may be a host. These names are not. */
const FILE_NAME = /^[^/]*([A-Z_*][^/]*\.md|\.mdx|\.markdown|\.html?)$/;

/** A folder named like a site, such as a mirror, must be written `./example.com`. */
function namesFolder(start: string): boolean {
  const isPath = PATH.test(start);
  const kind = kindAt(start);
  if (kind === 'file' && isPage(start)) throw new UserError(`${start} is a file. Try: linksift check ${start}`);
  if (!isPath && !UNDER_FOLDER.test(start)) return false;
  if (kind === 'file' && (isPath || start.includes('/')))
    throw new UserError(`${start} is a file. Give the folder of the site.`);
  if (isPath && !kind) throw new UserError(`${start} is not a folder, nor an http or https address.`);
  return kind === 'folder';
}

function namesFile(start: string): boolean {
  const isPath = PATH.test(start);
  if (!isPath && hasScheme(start)) return false;
  const kind = kindAt(start);
  if (kind === 'file' && isPage(start)) return true;
  if (kind === 'file' && (isPath || start.includes('/') || /\.(csv|tsv|txt|xml|json)$/i.test(start)))
    throw new UserError(`${start} is not Markdown or HTML. For a list of URLs, give --list ${start}`);
  if (kind === 'folder' && (isPath || start.includes('/')))
    throw new UserError(`${start} is a folder. Try: linksift crawl ${start}`);
  const isInFolder = UNDER_FOLDER.test(start) && kindAt(start.split('/', 1)[0] ?? '') === 'folder';
  if (isPage(start) && (isPath || isInFolder || FILE_NAME.test(start)))
    throw new UserError(`There is no file ${start}.`);
  return false;
}

function holds(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return !path.startsWith(`..${sep}`) && !isAbsolute(path);
}

/** The working directory is the root. For files outside it, the nearest folder that holds them all is. */
function openNamedFiles(names: string[]): LocalFolder {
  const places = names.map((name) => realpathSync.native(name));
  const holdsAll = (folder: string): boolean => places.every((place) => holds(folder, place));
  let root = holdsAll(process.cwd()) ? process.cwd() : dirname(places[0] ?? '');
  while (!holdsAll(root) && root !== dirname(root)) root = dirname(root);
  const paths = places.map((place) => `/${relative(root, place).replaceAll(sep, '/')}`);
  return openFiles(relative('.', root) || '.', paths);
}

/** Returns the start URLs, in which the folder's own stand for the folder or the files that were named. */
export async function resolveStarts(
  mode: CrawlOptions['mode'],
  starts: string[],
  outputs: string[],
): Promise<{ startUrls: string[]; folder?: LocalFolder }> {
  const local = new Set(starts.filter(mode === 'crawl' ? namesFolder : namesFile));
  const [first] = local;
  if (first === undefined) return { startUrls: starts };
  if (mode === 'crawl' && local.size > 1) throw new UserError('Give one folder at a time.');
  const folder =
    mode === 'crawl'
      ? await openFolder(
          first,
          outputs.map((path) => resolve(path)),
        )
      : openNamedFiles([...local]);
  const startUrls = starts.flatMap((start) => (start === first ? folder.startUrls : local.has(start) ? [] : start));
  return { startUrls, folder };
}
