/** The rules by which a URL is not requested: scope, limits, the user's patterns, and side effects. */
import { linkKeyOf } from '../../model/anchors.ts';
import { LIMITS } from '../../model/limits.ts';
import { ABOVE_FOLDER_URL } from '../../model/options.ts';
import type { Link } from '../../model/packed-links.ts';
import type { SkipReason } from '../../model/skip-reasons.ts';
import type { VisitTask } from '../../model/task.ts';
import { acts, namesAction } from '../../urls/actions/index.ts';
import { isWidget } from '../../urls/actions/widgets.ts';
import type { Resolved } from '../../urls/resolve.ts';
import { entryFor } from '../../urls/scope/domain-lists.ts';
import { isLeftToOthers } from '../../urls/scope/partition.ts';
import { matchesPattern } from '../../urls/scope/pattern.ts';
import { hostOf, isWebUrl } from '../../urls/web-url.ts';
import type { Context } from '../context.ts';
import type { LinkMark } from '../tools/marker.ts';

export type Target = Pick<Resolved, 'url' | 'malformed'> & Partial<Pick<Link, 'text' | 'role' | 'fragment'>>;

/** How the crawl found a URL. */
export type Discovery = Pick<VisitTask, 'depth' | 'hops' | 'referrer' | 'start' | 'asset' | 'lead' | 'offTopic'> & {
  tool?: LinkMark;
  /** The URL came from a sitemap. */
  listed?: boolean;
  /** In a focused crawl, how likely the URL is to be on the topic, from 0 to 1. */
  expectedRelevance?: number;
  /** The name of a query parameter that most links on the page have, and that is therefore taken for a session id. */
  sessionToken?: string;
};

/** A focused crawl follows links through at most this many off-topic pages in a row. */
const MAX_OFF_TOPIC = 3;

/** A link check requests nothing from a blocked domain, unless the user named that very host. */
const isBlocked = (url: string, { options, scope }: Context): boolean =>
  options.mode === 'check' &&
  entryFor(url, options.domains.blocked) !== undefined &&
  (Boolean(options.foundOn) || !scope.isRoot(hostOf(url)));

/** Whether this URL may be requested as the next hop of a robots.txt, a sitemap or a view. */
export const mayLeaveFor = (url: string, context: Context): boolean =>
  isWebUrl(url) &&
  !namesAction(new URL(url)) &&
  !isBlocked(url, context) &&
  !isLeftToOthers(url, context.options.partition) &&
  (context.options.external !== 'block' || context.scope.audits(hostOf(url)));

/** The link text to test for side effects. With a fragment there is none: “remove” then names a section of a manual. */
export const labelOf = ({ text = '', fragment }: Target): string => (fragment ? '' : text);

export function seemsToAct(target: Target, url: URL): boolean {
  return target.role === 'asset' ? namesAction(url) : target.role === 'action' || acts(url, labelOf(target));
}

/** The reason to refuse a URL, whichever link leads to it. */
export function refusalOfUrl(url: string, context: Context): SkipReason | undefined {
  const { options, scope, ports } = context;
  if (!isWebUrl(url)) return 'not-http';
  if (isBlocked(url, context)) return 'blocked-domain';
  if (options.external !== 'check' && !scope.contains(url)) return 'external';
  if (url.length > LIMITS.urlLength) return 'too-long';
  return url.startsWith(ABOVE_FOLDER_URL) || ports.folder?.isBeyond(url) ? 'beyond-folder' : undefined;
}

function harmOf(target: Target, { asset, sessionToken }: Discovery, context: Context): 'widget' | 'action' | undefined {
  const { url } = target;
  const parsed = new URL(url);
  if (isWidget(parsed)) return 'widget';
  if (sessionToken) parsed.searchParams.delete(sessionToken);
  const mayAct = context.buffer.seen(url)?.acts || seemsToAct(asset ? { url, role: 'asset' } : target, parsed);
  return mayAct ? 'action' : undefined;
}

/** The reason to refuse a URL through this link. */
export function refusalOfLink(target: Target, discovery: Discovery, context: Context): SkipReason | undefined {
  const { url, role } = target;
  const { options, scope } = context;
  const refusal = refusalOfUrl(url, context);
  if (refusal) return refusal;
  if (discovery.hops > LIMITS.redirects) return 'redirect-limit';
  // A start URL is always requested, as the user chose it. Its redirects are still tested for side effects.
  if (discovery.start && options.mode === 'crawl')
    return discovery.hops > 0 && namesAction(new URL(url)) ? 'action' : undefined;
  if (options.exclude.some((pattern) => matchesPattern(url, pattern))) return 'excluded';
  const isHeldToInclude = options.include.length > 0 && !discovery.asset && scope.follows(url);
  if (isHeldToInclude && !options.include.some((pattern) => matchesPattern(url, pattern))) return 'excluded';
  if ((discovery.offTopic ?? 0) > MAX_OFF_TOPIC) return 'off-topic';
  const harm = context.ports.folder?.isPlainFile(url) ? undefined : harmOf(target, discovery, context);
  if (harm) return harm;
  if (role === 'example' || (role === 'written' && !scope.contains(url))) return 'written';
  // Under a depth limit, sitemap entries are skipped, as their depth is unknown. An asset has its page's depth.
  if (
    options.maxDepth !== null &&
    (discovery.listed || discovery.depth - Number(discovery.asset === true) > options.maxDepth)
  )
    return 'max-depth';
  const mayBeCached = discovery.hops === 0 && !scope.follows(url);
  return mayBeCached && context.ports.wasFine?.(linkKeyOf(target)) ? 'recently-fine' : undefined;
}
