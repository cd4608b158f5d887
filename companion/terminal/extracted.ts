import { defang, type ExtractMode } from '../../crawler-core/urls/index.ts';
import { type FoundLink, readLinks } from '../input/links.ts';
import { nameOf } from '../input/text.ts';
import { type Printed, printLines } from './print-lines.ts';

export interface ExtractFlags {
  mode: ExtractMode;
  unique?: boolean;
  lineNumber?: boolean;
  defang?: boolean;
  json?: boolean;
}

function describe(file: string, { line, match }: FoundLink, flags: ExtractFlags): Printed {
  const shown = flags.defang ? defang : (text: string): string => text;
  const url = shown(match.url);
  if (!flags.json) return flags.lineNumber ? [`${file}:${line}`, url] : url;
  const { raw, kind, disguises, domain, unicodeHost } = match;
  const hosts = { domain: domain && shown(domain), unicodeHost: unicodeHost && shown(unicodeHost) };
  return JSON.stringify({ url, raw: shown(raw), kind, disguises, ...hosts, file, line });
}

async function* extracted(paths: string[], flags: ExtractFlags): AsyncGenerator<Printed[]> {
  const seen = new Set<string>();
  // In V8 a substring keeps its whole parent string in memory, so the set stores a copy.
  const isNew = ({ match: { url } }: FoundLink): boolean => !seen.has(url) && !!seen.add(structuredClone(url));
  for (const path of paths) {
    for await (const links of readLinks(path, flags.mode)) {
      yield (flags.unique ? links.filter(isNew) : links).map((link) => describe(nameOf(path), link, flags));
    }
  }
}

export const printExtracted = (paths: string[], flags: ExtractFlags): Promise<void> =>
  printLines(extracted(paths, flags));
