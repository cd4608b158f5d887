import type { Hop } from '../../model/report.ts';
import { exitOf, findView, VISITOR_RENDER } from '../../model/views.ts';
import { isTested, type PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { hopsOf } from '../../profile/targets.ts';
import { readsAsKeywords, readsAsSpam } from '../../text/phrases/keywords.ts';
import { saysMoved } from '../../text/phrases/moved.ts';
import { isAtMost } from '../../text/words.ts';
import { isSameSite } from '../../urls/site.ts';
import type { Audit, Results } from '../audit.ts';
import { excerpt } from '../evidence.ts';
import { bannerHintsOf, funnelOf } from './funnel.ts';

/** In words. A "moved" notice has fewer, and nobody could read more before being sent on. */
const MOST_IN_NOTICE = 60;

/** The way on, if the page itself sends every visitor there. */
function onwardHops({ visit, target, views }: PageRecord): Hop[] | undefined {
  if (visit.redirect) return visit.redirect.via === 'http' ? undefined : hopsOf(target);
  const render = findView(views, VISITOR_RENDER);
  // A server that redirects some visits and not others cloaks.
  return isTested(render) && exitOf(render) && render.hops[0]?.via !== 'http' ? render.hops : undefined;
}

/** Whether a page that sends its visitors on has text that was never meant for them. */
function isBait(prose: string[], title: string, hops: Hop[]): boolean {
  const text = [title, ...prose].join('\n');
  if (isAtMost(prose, MOST_IN_NOTICE) && saysMoved(text)) return readsAsSpam(text);
  if (readsAsSpam(text) || readsAsKeywords(prose.join('\n'))) return true;
  // A script that takes visitors from a real article is a hack, and is reported as cloaking.
  const [first, last] = [hops[0], hops.at(-1)];
  const leaves = first?.via !== 'script' && !isSameSite(first?.url ?? '', last?.url ?? '');
  return leaves && !isAtMost(prose, MOST_IN_NOTICE) && !saysMoved(text);
}

function doorway(record: PageRecord, site: SiteProfile): Results {
  const { url, content } = record;
  if (!content || !site.inScope(url)) return [];
  const template = site.templateOf(url);
  const hops = onwardHops(record);
  if (hops) {
    const [prose, destination] = [template.prose(content), hops.at(-1)?.url ?? ''];
    if (!isBait(prose, content.title, hops)) return [];
    const message = `The page has text for search engines, and sends its visitors straight on to ${destination}.`;
    return [
      {
        kind: 'doorway',
        url,
        related: [destination],
        message,
        evidence: { sign: 'redirect', text: excerpt(prose), hops },
      },
    ];
  }
  const funnel = record.visit.redirect ? undefined : funnelOf(record, template);
  if (!funnel) return [];
  const { destination, labels, area } = funnel;
  const message = `The page is little but links or banners to ${destination}.`;
  const evidence = { sign: 'banners' as const, count: labels.length, text: excerpt(labels.filter(Boolean)), area };
  return [{ kind: 'doorway', url, related: [destination], message, evidence }];
}

export const audit: Audit = {
  kinds: ['doorway'],
  unmasks: 2,
  planner: () => ({ page: (record, site) => ({ hints: bannerHintsOf(record, site) }) }),
  judge: () => ({ page: doorway }),
};
