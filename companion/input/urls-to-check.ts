import { extractUrls, hasScheme, isWebUrl, parseTypedUrl } from '../../crawler-core/urls/index.ts';
import { UserError } from '../../crawler-core/util/index.ts';
import { type Line, openFile } from '../../crawler-core/workflows/index.ts';
import { limitedComplaints } from '../terminal/complain.ts';
import { quoted, withLocation } from './rows.ts';
import { readSiteList } from './site-lists.ts';
import { inputFile, nameOf } from './text.ts';
import { type Columns, type Entry, readUrlList } from './url-list.ts';

/** Typed as an argument, "intranet" is a host. In a list, a lone word or number is a note: "Total", "n/a", "12.5". */
const BARE_HOST = /^(?:[^/?#\s@]+\.\p{L}[^/?#\s@]+|[^/?#\s]+:\d+|\d+(?:\.\d+){3}|\[[^\]]+\]|localhost)(?:[/?#]|$)/iu;

/** Tests for the non-web links that `extract` prints, such as `mailto:`. A mistyped scheme does not count. */
const isOtherLink = (text: string): boolean => !isWebUrl(text) && extractUrls(text)[0]?.url === text;

function urlOf(path: string, entry: Line): string {
  const { text } = entry;
  try {
    if (hasScheme(text) || BARE_HOST.test(text)) return parseTypedUrl(text);
    throw new UserError(`${quoted(text)} is not an http or https address.`);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(withLocation(path, entry, `${error.message} Correct or delete the line.`));
  }
}

/** A target may be a path. An empty cell asks only for a move to some live page. */
function targetOf(path: string, { number, target }: Entry): string | undefined {
  if (!target) return undefined;
  return /^\/(?![/\\])/.test(target) ? target : urlOf(path, { number, text: target });
}

interface UrlsToCheck {
  urls: string[];
  moves: [from: string, to: string][];
}

/** Every web address of a list. One bad line stops the run before any request is made. */
export async function readUrlsToCheck(path: string, columns: Columns): Promise<UrlsToCheck> {
  const file = await openFile(inputFile(path));
  const siteList = await readSiteList(file);
  if (siteList && columns.targetColumn !== undefined)
    throw new UserError(`${nameOf(path)} has no columns. --target-column needs a table.`);
  const urls: string[] = [];
  const moves = new Map<string, string>();
  const warnings = limitedComplaints();
  for await (const entries of siteList ? [siteList] : readUrlList(path, columns, file)) {
    for (const entry of entries) {
      if (isOtherLink(entry.text)) {
        warnings.add(
          withLocation(path, entry, `Skipped ${quoted(entry.text)}, as only http and https can be checked.`),
        );
        continue;
      }
      const url = urlOf(path, entry);
      const target = targetOf(path, entry);
      urls.push(url);
      if (target && (moves.get(url) ?? target) !== target)
        throw new UserError(withLocation(path, entry, `An earlier row gives ${quoted(url)} another target. Keep one.`));
      if (target) moves.set(url, target);
      if (/\s/.test(entry.text)) {
        warnings.add(withLocation(path, entry, `${quoted(entry.text)} holds a space, and is read as one URL.`));
      }
    }
  }
  warnings.end();
  if (urls.length === 0) throw new UserError(`${nameOf(path)} holds no URL.`);
  if (columns.targetColumn !== undefined && moves.size === 0)
    throw new UserError(`In ${nameOf(path)}, the column ${quoted(columns.targetColumn)} is empty.`);
  return { urls, moves: [...moves] };
}
