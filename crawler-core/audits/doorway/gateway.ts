// Finds keyword pages whose way out is one of the site's own addresses, such as `/go/offer`, that redirects elsewhere.

import { is } from '../../profile/link-graph.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import type { Judge, Site } from '../audit.ts';
import { excerpt } from '../evidence.ts';
import type { RawFinding } from '../kind-info.ts';
import { isBareKeywordPage } from './funnel.ts';
import { MESSAGES } from './messages.ts';

/** A redirect that more of the site's pages link to is an advertisement in the template. */
const MAX_SHARE_OF_PAGES = 1 / 3;

export function judgeGateways(site: Site): Judge {
  const { graph, linksIn, store, state } = site;
  const suspects: { url: string; text: string[]; exit: number }[] = [];
  const leavesSite = (id: number): boolean =>
    is(graph, id, 'visited') && !is(graph, id, 'outside') && is(graph, graph.end[id] ?? id, 'outside');
  return {
    page({ id, url, content, visit }: PageRecord) {
      const exits = content && !visit.redirect ? [...graph.links.of(id)].filter(leavesSite) : [];
      const template = site.templateOf(url);
      if (!content || exits.length === 0 || !isBareKeywordPage(content, template)) return undefined;
      const own = exits.filter((exit) => (linksIn[exit] ?? 0) <= MAX_SHARE_OF_PAGES * state.counts.pages);
      const [exit] = own;
      if (exit && own.length === 1)
        suspects.push({ url, text: excerpt(template.prose(content)), exit: graph.end[exit] ?? exit });
      return undefined;
    },
    async end() {
      const findings: RawFinding[] = [];
      for (const { url, text, exit } of suspects) {
        const [{ url: destination = '' } = {}] = await store.get('visits', [exit]);
        findings.push({
          kind: 'doorway',
          url,
          related: [destination],
          ...MESSAGES.gateway(destination),
          evidence: { sign: 'banners', count: 1, text },
        });
      }
      return findings;
    },
  };
}
