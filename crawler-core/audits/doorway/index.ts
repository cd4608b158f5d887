import type { PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Audit, Cause, RenderAdvice, Results } from '../audit.ts';
import { excerpt } from '../evidence.ts';
import { bannerHintsOf, funnelOf } from './funnel.ts';
import { judgeGateways } from './gateway.ts';
import { judgeKeywordSets } from './keyword-sets.ts';
import { GROUPS, MESSAGES } from './messages.ts';
import { baitOf, wayOutOf } from './way-out.ts';

function doorway(record: PageRecord, site: SiteProfile): Results {
  const { url, content } = record;
  if (!content || !site.inScope(url)) return [];
  const template = site.templateOf(url);
  const wayOut = wayOutOf(record);
  if (wayOut) {
    const bait = baitOf(content, wayOut, template);
    if (!bait) return [];
    const { destination, hops, frame } = wayOut;
    const said = MESSAGES[frame ? 'frame' : 'redirect'](destination);
    const mayBeHacked = bait === 'likely' || undefined;
    const evidence = { sign: 'redirect' as const, text: excerpt(template.prose(content)), hops, frame, mayBeHacked };
    return [{ kind: 'doorway', url, related: [destination], ...said, evidence }];
  }
  const { links = [], area } = (record.visit.redirect ? undefined : funnelOf(record, template)) ?? {};
  const destination = links[0]?.[0];
  if (destination === undefined) return [];
  const labels = links.map(([, text]) => text);
  const said = MESSAGES.banners(destination);
  const evidence = { sign: 'banners' as const, count: labels.length, text: excerpt(labels.filter(Boolean)), area };
  return [{ kind: 'doorway', url, related: [destination], ...said, evidence }];
}

/** Only a render shows whether a frame covers its page. One page is rendered for each way of styling a frame. */
function adviceOn(record: PageRecord, site: SiteProfile): RenderAdvice {
  const frames = (record.content?.frames ?? []).map((key) => `frame ${key}`);
  return { hints: [...bannerHintsOf(record, site), ...frames], differs: wayOutOf(record)?.frame !== undefined };
}

const sameDestination: Cause = ({ related: [destination] }) =>
  destination ? GROUPS.destination(hostOf(destination)) : undefined;

const singlePages: Audit = {
  kinds: ['doorway'],
  unmasks: 2,
  planner: () => ({ advise: adviceOn }),
  judge: () => ({ page: doorway, causes: () => [sameDestination] }),
};

/** The others are audits of their own, since they must see only the pages that no audit has unmasked. */
export const audit: Audit[] = [
  singlePages,
  { kinds: ['doorway'], judge: (site) => ({ ...judgeGateways(site), causes: () => [sameDestination] }) },
  { kinds: ['doorway'], judge: judgeKeywordSets },
];
