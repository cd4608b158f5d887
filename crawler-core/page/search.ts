/** Searches the source of a body, whatever its format, for the user's strings and for subdomains. */
import type { Facts, Source } from '../model/facts.ts';

const MAX_HOSTS = 200;
/** The labels before a domain. An escape in front of them, such as `%2F` or `\u002F`, is not part of the host. */
const LABELS = /(?:%[\da-f]{2}|\\u[\da-f]{4}|\\[nrt])?((?:[a-z\d][a-z\d-]{0,62}\.){1,5})$/i;
const GOES_ON = /^(?:[a-z\d-]|\.[a-z\d])/i;
const PORT = /^:\d{2,5}\b/;

/** The subdomains that the text names, each with its port if it has one. */
function subdomainsIn(text: string, domain: string): string[] {
  const hosts = new Set<string>();
  const suffix = `.${domain}`;
  for (let at = text.indexOf(suffix); at >= 0 && hosts.size < MAX_HOSTS; at = text.indexOf(suffix, at + 1)) {
    const labels = LABELS.exec(text.slice(Math.max(0, at - 100), at + 1))?.[1];
    const rest = text.slice(at + suffix.length, at + suffix.length + 7);
    if (labels && !GOES_ON.test(rest)) hosts.add(labels.toLowerCase() + domain + (PORT.exec(rest)?.[0] ?? ''));
  }
  return [...hosts];
}

export function searchSource(text: string, { find = [], domain }: Source): Pick<Facts, 'found' | 'hosts'> {
  const lower = find.length > 0 ? text.toLowerCase() : '';
  const found = find.filter((each) => lower.includes(each.toLowerCase()));
  const hosts = domain ? subdomainsIn(text, domain) : [];
  return { found: found.length > 0 ? found : undefined, hosts: hosts.length > 0 ? hosts : undefined };
}
