import { defang, type ExtractMode, judgeLink } from '../../crawler-core/urls/index.ts';
import { copyText } from '../../crawler-core/util/index.ts';
import type { FoundLink } from '../../crawler-core/workflows/index.ts';
import { readFileLinks } from '../input/links.ts';
import { nameOf } from '../input/text.ts';
import { complain } from './complain.ts';
import { type Printed, printLines } from './print-lines.ts';

export interface ExtractFlags {
  mode: ExtractMode;
  encoding?: string;
  unique?: boolean;
  lineNumber?: boolean;
  defang?: boolean;
  json?: boolean;
}

const shownAs = (flags: ExtractFlags): ((text: string) => string) => (flags.defang ? defang : (text) => text);

/** Says how a mail's anchor misleads its reader, if it does. */
function warningAbout({ match, text }: FoundLink, flags: ExtractFlags): string | undefined {
  const message = text === undefined ? undefined : judgeLink({ url: match.url, text })?.message;
  return message?.replace(/\S+\.\w+/g, (host) => shownAs(flags)(host));
}

function describe(file: string, link: FoundLink, flags: ExtractFlags): Printed {
  const { line, match, text } = link;
  const shown = shownAs(flags);
  const url = shown(match.url);
  if (!flags.json) return flags.lineNumber ? [`${file}:${line}`, url] : url;
  const { raw, kind, disguises, domain, unicodeHost } = match;
  const hosts = { domain: domain && shown(domain), unicodeHost: unicodeHost && shown(unicodeHost) };
  const anchor = { text: text && shown(text), warning: warningAbout(link, flags) };
  return JSON.stringify({ url, raw: shown(raw), kind, disguises, ...hosts, ...anchor, file, line });
}

async function* extracted(paths: string[], flags: ExtractFlags): AsyncGenerator<Printed[]> {
  const seen = new Set<string>();
  // In V8 a substring keeps its whole parent string in memory, so the set stores a copy.
  const isNew = ({ match: { url } }: FoundLink): boolean => !seen.has(url) && !!seen.add(copyText(url));
  for (const path of paths) {
    for await (const links of readFileLinks(path, flags.mode, flags.encoding)) {
      for (const link of links) {
        const warning = warningAbout(link, flags);
        if (warning) complain(`${nameOf(path)}:${link.line}: ${warning}`);
      }
      yield (flags.unique ? links.filter(isNew) : links).map((link) => describe(nameOf(path), link, flags));
    }
  }
}

export const printExtracted = (paths: string[], flags: ExtractFlags): Promise<void> =>
  printLines(extracted(paths, flags));
