import type { Hop } from '../../model/report.ts';
import { exitOf, findView, VISITOR_RENDER } from '../../model/views.ts';
import { isTested, type PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { hopsOf } from '../../profile/targets.ts';
import { saysMoved } from '../../text/phrases/moved.ts';
import { readsAsSpam } from '../../text/phrases/spam.ts';
import { readsAsKeywords } from '../../text/stuffing.ts';
import { isAtMost } from '../../text/words.ts';
import { isSameSite } from '../../urls/site.ts';
import type { Audit, Results } from '../audit.ts';
import { excerpt } from '../evidence.ts';
import { bannerHintsOf, funnelOf } from './funnel.ts';
import { judgeKeywordSets } from './keyword-sets.ts';

/** A “moved” notice is shorter than this, and nobody could read more before being sent on. */
const MAX_WORDS_IN_NOTICE = 60;

/** Returns the redirect chain, if the page itself sends every visitor on by a refresh or a script. */
function onwardHops({ visit, target, views }: PageRecord): Hop[] | undefined {
  if (visit.redirect) return visit.redirect.via === 'http' ? undefined : hopsOf(target);
  const render = findView(views, VISITOR_RENDER);
  // An HTTP redirect of the render alone is cloaking, since the crawl’s own request got the page.
  return isTested(render) && exitOf(render) && render.hops[0]?.via !== 'http' ? render.hops : undefined;
}

/** Whether a page that sends its visitors on has text that was never meant for them. */
function isBait(prose: string[], title: string, hops: Hop[]): boolean {
  const text = [title, ...prose].join('\n');
  if (isAtMost(prose, MAX_WORDS_IN_NOTICE) && saysMoved(text)) return readsAsSpam(text);
  if (readsAsSpam(text) || readsAsKeywords(prose.join('\n'))) return true;
  // A script that takes visitors from a real article is a hack, and is reported as cloaking.
  const leaves = hops[0]?.via !== 'script' && !isSameSite(hops[0]?.url ?? '', hops.at(-1)?.url ?? '');
  return leaves && !isAtMost(prose, MAX_WORDS_IN_NOTICE) && !saysMoved(text);
}

function doorway(record: PageRecord, site: SiteProfile): Results {
  const { url, content } = record;
  if (!content || !site.inScope(url)) return [];
  const template = site.templateOf(url);
  const hops = onwardHops(record);
  if (hops) {
    const prose = template.prose(content);
    if (!isBait(prose, content.title, hops)) return [];
    const destination = hops.at(-1)?.url ?? '';
    const message = `The page has text for search engines, and sends its visitors straight on to ${destination}.`;
    const evidence = { sign: 'redirect' as const, text: excerpt(prose), hops };
    return [{ kind: 'doorway', url, related: [destination], message, evidence }];
  }
  const { links = [], area } = (record.visit.redirect ? undefined : funnelOf(record, template)) ?? {};
  const destination = links[0]?.[0];
  if (destination === undefined) return [];
  const labels = links.map(([, text]) => text);
  const message = `The page is little but links or banners to ${destination}.`;
  const evidence = { sign: 'banners' as const, count: labels.length, text: excerpt(labels.filter(Boolean)), area };
  return [{ kind: 'doorway', url, related: [destination], message, evidence }];
}

const singlePages: Audit = {
  kinds: ['doorway'],
  unmasks: 2,
  planner: () => ({ page: (record, site) => ({ hints: bannerHintsOf(record, site) }) }),
  judge: () => ({ page: doorway }),
};

/** Keyword sets are a second audit, since they must see only the pages that no other audit has unmasked. */
export const audit: Audit[] = [singlePages, { kinds: ['doorway'], judge: judgeKeywordSets }];
