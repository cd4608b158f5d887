import { UserError } from '../../crawler-core/util/index.ts';
import { limitedComplaints } from '../terminal/complain.ts';
import { requestedIn } from './access-log.ts';
import { quoted, withLocation } from './rows.ts';
import { readUrlList } from './url-list.ts';

const WEB_URL = /^https?:\/\//i;

/** Says why an entry may not be grouped as the user expects. */
function warningAbout(text: string, hasBase: boolean): string | undefined {
  if (WEB_URL.test(text) || hasBase) {
    return /\s/.test(text) ? 'holds a space, and is read as one URL.' : undefined;
  }
  const fix = text.startsWith('/') ? ' For bare paths, give --base URL.' : '';
  return `is not an http or https URL, so only its exact repeats are dropped.${fix}`;
}

/** The entries of a list, in batches. With a base, a line of an access log gives the path that it asked for. */
export async function* readUrlsToDedupe(
  path: string,
  { base, column }: { base?: string; column?: string },
): AsyncGenerator<string[]> {
  const warnings = limitedComplaints();
  for await (const entries of readUrlList(path, { column })) {
    const urls: string[] = [];
    for (const entry of entries) {
      const { text } = entry;
      // A leading slash starts a path, unless it is the file name that grep prints: "/var/log/a.log:192.0.2.1 - …".
      const isAddress = WEB_URL.test(text) || /^\/(?!\S*:\S+ - )/.test(text);
      const requested = isAddress ? undefined : requestedIn(text);
      if (requested?.startsWith('/') && !base) {
        throw new UserError(
          withLocation(path, entry, 'This is a line of an access log. Name its site with --base URL.'),
        );
      }
      if (requested) urls.push(requested);
      else if (base && !isAddress && /\s/.test(text)) {
        warnings.add(withLocation(path, entry, `Skipped ${quoted(text)}, which is no URL, path or request.`));
      } else {
        const warning = warningAbout(text, base !== undefined);
        if (warning) warnings.add(withLocation(path, entry, `${quoted(text)} ${warning}`));
        urls.push(text);
      }
    }
    yield urls;
  }
  warnings.end();
}
