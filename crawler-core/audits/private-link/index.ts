import { isInFolder } from '../../model/options.ts';
import { is } from '../../profile/link-graph.ts';
import { spaceOf } from '../../urls/scope/address-space.ts';
import { hostOf, isWebUrl } from '../../urls/web-url.ts';
import { memoize } from '../../util/memoize.ts';
import type { Audit, LinkAudit } from '../audit.ts';
import { GROUPS, MESSAGES } from './messages.ts';

const hostnameOf = (host: string): string => host.replace(/:\d+$/, '');

/** Only the spelling counts. What a name resolves to depends on where the crawl runs, and on its ad blocker. */
const isPrivate = memoize((host: string): boolean => spaceOf(hostnameOf(host)) !== 'public');

/** Whether the text shows the address, as a guide does that has its reader open their own server or router. */
function spellsOut(text: string, host: string): boolean {
  const hostname = hostnameOf(host);
  return text.toLowerCase().includes(hostname) || (hostname !== host && text.includes(host.slice(hostname.length)));
}

const privateLink: LinkAudit = {
  concerns: ({ url, element, malformed }, { graph }, pageId) =>
    element !== 'text' && !malformed && is(graph, url, 'outside') && !is(graph, pageId, 'outside'),

  judge({ link, page, target: { url }, site }) {
    if (!page || !isWebUrl(url)) return undefined;
    const host = hostOf(url);
    // A site that is itself local may well link to its neighbours. A built folder is written for the web.
    if (!isPrivate(host) || (site.isLocal(page) && !isInFolder(page))) return undefined;
    if (link.role !== 'asset' && spellsOut(link.text, host)) return undefined;
    return { kind: 'private-link', url, ...MESSAGES.unreachable(host), group: GROUPS.host(host), evidence: { host } };
  },
};

export const audit: Audit = { kinds: ['private-link'], judge: () => ({ link: privateLink }) };
