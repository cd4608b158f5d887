// Finds keyword pages whose way out is one of the site's own addresses: a redirect such as `/go/offer`, or a sales page.

import { is } from '../../profile/link-graph.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import { countEach } from '../../util/count-each.ts';
import type { Judge, Site } from '../audit.ts';
import { excerpt } from '../evidence.ts';
import type { RawFinding } from '../kind-info.ts';
import { isBareKeywordPage, lacksTemplate } from './funnel.ts';
import { MESSAGES } from './messages.ts';

/** A redirect that more of the site's pages link to is an advertisement in the template. */
const MAX_SHARE_OF_PAGES = 1 / 3;
/** One page that leads into the site may be a splash screen. */
const MIN_ENTRANCES = 2;

export function judgeGateways(site: Site): Judge {
  const { graph, linksIn, store, state } = site;
  const suspects: { url: string; text: string[]; exit: number }[] = [];
  const endOf = (id: number): number => graph.end[id] ?? id;
  const isOwnPage = (id: number): boolean => is(graph, endOf(id), 'ownPage');
  const isOwnWayOut = (id: number): boolean =>
    !is(graph, id, 'outside') &&
    is(graph, endOf(id), 'outside') &&
    (linksIn[id] ?? 0) <= MAX_SHARE_OF_PAGES * state.counts.pages;
  return {
    page({ id, url, content, visit }: PageRecord) {
      if (!content || visit.redirect) return undefined;
      const template = site.templateOf(url);
      const targets = [...graph.links.of(id)].filter((target) => is(graph, target, 'visited'));
      const isEntrance = targets.length === 1 && targets.every(isOwnPage) && lacksTemplate(content, template);
      const [exit, ...others] = new Set((isEntrance ? targets : targets.filter(isOwnWayOut)).map(endOf));
      if (exit && others.length === 0 && isBareKeywordPage(content, template))
        suspects.push({ url, text: excerpt(template.prose(content)), exit });
      return undefined;
    },
    async end() {
      const findings: RawFinding[] = [];
      const entrances = countEach(suspects.map(({ exit }) => exit));
      for (const { url, text, exit } of suspects) {
        if (isOwnPage(exit) && (entrances.get(exit) ?? 0) < MIN_ENTRANCES) continue;
        const [{ url: destination = '' } = {}] = await store.get('visits', [exit]);
        findings.push({
          kind: 'doorway',
          url,
          related: [destination],
          ...MESSAGES[isOwnPage(exit) ? 'entrance' : 'gateway'](destination),
          evidence: { sign: 'banners', count: 1, text },
        });
      }
      return findings;
    },
  };
}
