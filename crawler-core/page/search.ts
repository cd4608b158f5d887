/** Searches a body's source, whatever its format. */
import type { Facts, Source } from '../model/facts.ts';

const MOST_HOSTS = 200;
/** What may stand before a domain in a host name. After an escape such as `%2F` or `\u002F`, only the rest. */
const LABELS = /(?:%[\da-f]{2}|\\u[\da-f]{4}|\\[nrt])?((?:[a-z\d][a-z\d-]{0,62}\.){1,5})$/i;
const GOES_ON = /^(?:[a-z\d-]|\.[a-z\d])/i;
const PORT = /^:\d{2,5}\b/;

/** The subdomains that the text names, each with its port if it has one. */
function subdomainsIn(text: string, domain: string): string[] {
  const hosts = new Set<string>();
  const suffix = `.${domain}`;
  for (let at = text.indexOf(suffix); at >= 0 && hosts.size < MOST_HOSTS; at = text.indexOf(suffix, at + 1)) {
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
