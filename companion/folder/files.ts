/** The files under one folder. Names are matched by their exact letter case on every system, as web hosts do. */
import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { compareText } from '../../crawler-core/util/index.ts';
import { fileError } from '../file-error.ts';
import { MIB, readWhole } from '../input/text.ts';

export type Kind = 'file' | 'folder';

export const isMarkdown = (path: string): boolean => /\.(md|mdx|markdown)$/i.test(path);
export const isHtml = (path: string): boolean => /\.x?html?$/i.test(path);
export const isPage = (path: string): boolean => isHtml(path) || isMarkdown(path);

const NEVER_LISTED = ['node_modules', '.git'];

export function kindAt(path: string): Kind | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : undefined;
  } catch {
    return undefined;
  }
}

/** The rules of a `.gitignore`, and the folder that they apply to. */
type IgnoreFile = [folder: string, rules: Ignore];

/** The nearest `.gitignore` that has a rule for the path decides. */
function isIgnoredBy(ignoreFiles: IgnoreFile[], path: string): boolean {
  const results = ignoreFiles.map(([folder, rules]) => rules.test(path.slice(folder.length)));
  return results.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored === true;
}

/** A path here starts with `/`, which is the folder itself, and has `/` between names. */
export class Files {
  readonly root: string;
  readonly #realRoot: string;
  readonly #entries = new Map<string, Map<string, Dirent>>();
  readonly #skipped = new Set<string>();

  constructor(root: string) {
    this.root = root;
    this.#realRoot = join(realpathSync(root), sep);
  }

  /** The path as the working directory reaches it. */
  onDisk(path: string): string {
    return join(this.root, path);
  }

  kindOf(path: string): Kind | undefined {
    if (path === '/') return 'folder';
    if (path.endsWith('/')) return this.kindOf(path.slice(0, -1)) === 'folder' ? 'folder' : undefined;
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const isInFolder = this.#entries.has(folder) || this.kindOf(folder) !== undefined;
    const entry = isInFolder ? this.#entriesOf(folder).get(path.slice(folder.length)) : undefined;
    if (entry?.isSymbolicLink()) return this.#behindSymlink(this.onDisk(path));
    return entry?.isFile() ? 'file' : entry?.isDirectory() ? 'folder' : undefined;
  }

  namesIn(folder: string): string[] {
    return [...this.#entriesOf(folder).keys()];
  }

  /** The wanted files, in order, but for dependencies and what Git ignores. Symlinks would only repeat other files. */
  list(isWanted: (name: string) => boolean): string[] {
    const tracked = [...this.#walk('/', isWanted, [])];
    // Some tools put a `.gitignore` of `*` in the folder that they build.
    if (tracked.length > 0) return tracked;
    this.#skipped.clear();
    return [...this.#walk('/', isWanted)];
  }

  /** Whether `list` skipped the path, or a folder that it lies in. */
  isSkipped(path: string): boolean {
    const folder = path.slice(0, path.lastIndexOf('/', path.length - 2) + 1);
    return this.#skipped.has(path) || (folder.length > 1 && this.isSkipped(folder));
  }

  *#walk(folder: string, isWanted: (name: string) => boolean, above?: IgnoreFile[]): Generator<string> {
    const ignoreFiles = above?.concat(this.#ignoreFilesIn(folder));
    for (const [name, entry] of this.#entriesOf(folder)) {
      if (!entry.isDirectory() && !(entry.isFile() && isWanted(name))) continue;
      const path = folder + name + (entry.isDirectory() ? '/' : '');
      if (NEVER_LISTED.includes(name) || (ignoreFiles && isIgnoredBy(ignoreFiles, path))) this.#skipped.add(path);
      else if (entry.isDirectory()) yield* this.#walk(path, isWanted, ignoreFiles);
      else yield path;
    }
  }

  #ignoreFilesIn(folder: string): IgnoreFile[] {
    const path = `${folder}.gitignore`;
    if (this.kindOf(path) !== 'file') return [];
    return [[folder, ignore({ ignorecase: false, allowRelativePaths: true }).add(readWhole(this.onDisk(path), MIB))]];
  }

  #behindSymlink(place: string): Kind | undefined {
    const kind = kindAt(place);
    return kind && join(realpathSync(place), sep).startsWith(this.#realRoot) ? kind : undefined;
  }

  #entriesOf(folder: string): Map<string, Dirent> {
    const known = this.#entries.get(folder);
    if (known) return known;
    try {
      const found = readdirSync(this.onDisk(folder), { withFileTypes: true });
      const entries = new Map(found.sort((a, b) => compareText(a.name, b.name)).map((each) => [each.name, each]));
      this.#entries.set(folder, entries);
      return entries;
    } catch (error) {
      throw fileError(error, `Cannot read ${this.onDisk(folder)}`);
    }
  }
}
