import { IS, is } from '../../profile/link-graph.ts';
import type { StoredLink } from '../../profile/links.ts';
import { hopsOf } from '../../profile/targets.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Audit, Judge, Site } from '../audit.ts';
import { GROUPS, MESSAGES } from './messages.ts';

/** Browsers trust the visitor's own machine, even over `http`. */
const LOOPBACK = /^(([^:]*\.)?localhost\.?|127\.[\d.]+|\[::1\])(:\d+)?$/;
const MEDIA_ELEMENTS = new Set(['img', 'image', 'source', 'video', 'audio', 'input']);
const MEDIA_FILE = /\.(a?png|jpe?g|gif|webp|avif|ico|bmp|svg)(\?|$)/i;

const isInsecure = (url: string): boolean => url.startsWith('http://') && !LOOPBACK.test(hostOf(url));

/** A preview picture in `<meta>` is fetched by other sites, and never by the page. */
const isLoaded = ({ role, element }: StoredLink): boolean =>
  role === 'asset' ? element !== 'meta' : element === 'iframe' || element === 'frame';

function mixedContent({ graph }: Site): Judge {
  // A style sheet falls under the policy of whichever page loads it.
  const sparesSheets = graph.flags.some((flags) => flags & IS.upgradesRequests);
  const isExposed = (id: number): boolean =>
    is(graph, id, 'https') &&
    !is(graph, id, 'outside') &&
    !(is(graph, id, 'ownPage') ? is(graph, id, 'upgradesRequests') : sparesSheets);
  return {
    link: {
      concerns: (link, _site, pageId) =>
        isLoaded(link) && isExposed(pageId) && (!is(graph, link.url, 'https') || graph.end[link.url] !== link.url),

      judge({ link, target }) {
        const { url } = target;
        const hops = hopsOf(target);
        const insecure = hops.find((hop) => isInsecure(hop.url))?.url;
        if (!insecure || link.malformed) return undefined;
        const isBlocked = !MEDIA_ELEMENTS.has(link.element) && !MEDIA_FILE.test(url);
        const how = insecure === url ? MESSAGES.overHttp() : MESSAGES.byRedirect(insecure);
        return {
          kind: 'mixed-content',
          url,
          ...MESSAGES[isBlocked ? 'blocked' : 'upgraded'](how),
          group: GROUPS.host(hostOf(insecure)),
          evidence: { isBlocked, hops: insecure === url ? undefined : hops },
        };
      },
    },
  };
}

export const audit: Audit = { kinds: ['mixed-content'], judge: mixedContent };
