/** Stores a render, and adds to the crawl what an ordinary visitor's scripts brought: links, anchors, a redirect. */
import { anchorsIn } from '../../model/anchors.ts';
import type { Facts, PageFacts } from '../../model/facts.ts';
import { isSuccess } from '../../model/head.ts';
import { linksOf, packLinks, unpackLinks } from '../../model/packed-links.ts';
import type { Rendered } from '../../model/ports.ts';
import { mayMatter } from '../../model/rendered.ts';
import { obstacleIn } from '../../model/sight.ts';
import type { Answered, Visit } from '../../model/tables.ts';
import type { ViewTask } from '../../model/task.ts';
import { keyOf, VISITOR_RENDER, type ViewResult } from '../../model/views.ts';
import { routeOf } from '../../urls/shapes/section.ts';
import { isSameSite } from '../../urls/site.ts';
import { isWebUrl, originOf, splitFragment } from '../../urls/web-url.ts';
import { readsLinksAt } from '../context.ts';
import type { RenderResult } from '../fetch/render.ts';
import type { RunningCrawl } from '../running-crawl.ts';
import { isTurnedAway, recordSkippedView, storeView } from './view-recorder.ts';

/** A page with more text than this, in characters, that leaves the site by script is no mere "moved" notice. */
const MAX_STUB_LENGTH = 300;

/** Where a script sent the visitor. Tidying the query, a slash or the fragment is no redirect. */
function scriptedExit(url: string, { hops }: Rendered): string | undefined {
  const placeOf = (address: string): string => {
    const { prefix, path } = routeOf(address);
    return (prefix + path).replace(/\/$/, '');
  };
  const exit = hops.findIndex((hop) => !isWebUrl(hop.url) || placeOf(hop.url) !== placeOf(url));
  const next = hops[exit];
  // An app that opens on its first hash route is still the same page.
  const opensRoute = next && !url.includes('#') && splitFragment(next.url)[0] === url;
  return hops[exit - 1]?.via === 'script' && !opensRoute ? next?.url : undefined;
}

/** A shell whose scripts did not load is as empty as it was. */
const staysEmpty = (served: PageFacts, rendered: PageFacts, { missing }: Rendered): boolean =>
  rendered.bare === served.bare &&
  (served.bare === 'notice' || (missing.length > 0 && (rendered.digest?.length ?? 0) <= (served.digest?.length ?? 0)));

/** Search engines run scripts too, and take the directives that those add. */
function withDirectives(served: PageFacts, rendered: PageFacts, namesCanonical: boolean): PageFacts {
  // A shell has one head for all its routes, which its scripts rewrite.
  const isShell = served.bare === 'shell';
  const { canonical, canonicals } = namesCanonical && isShell ? rendered : served;
  const addsEditions = Boolean(rendered.editions?.length) && (isShell || !served.editions?.length);
  const editions = addsEditions && { editions: rendered.editions, hasScriptedEditions: true as const };
  return { ...served, ...editions, noindex: served.noindex ?? rendered.noindex, canonical, canonicals };
}

export async function recordRender(
  task: ViewTask,
  { rendering, facts }: RenderResult,
  crawl: RunningCrawl,
): Promise<void> {
  const { state } = crawl;
  if (rendering.kind === 'unavailable') {
    state.browser = false;
    state.browserProblem ??= rendering.reason;
  }
  if (rendering.kind !== 'rendered') {
    return recordSkippedView(task, rendering.kind === 'failed' ? 'render-failed' : 'no-browser', crawl);
  }
  const { subject, want: viewRequest } = task;
  const status = rendering.hops.at(-1)?.status ?? 200;
  const isWall = facts?.challenge || facts?.page?.bare === 'gate';
  const gotNotice = viewRequest.audience !== 'visitor' && (await isTurnedAway(task, facts, crawl));
  const refused = gotNotice || obstacleIn({ status, challenged: isWall }) !== undefined;
  const amendsVisit = !refused && typeof subject === 'number' && keyOf(viewRequest) === keyOf(VISITOR_RENDER);
  const view: Omit<ViewResult, 'at'> = {
    hops: rendering.hops,
    content: facts?.content,
    found: facts?.found,
    untested: refused ? 'render-failed' : undefined,
    coveredBy: rendering.page?.coveredBy,
    hidden: rendering.page?.hidden?.filter(mayMatter),
    largestLink: rendering.page?.largestLink,
    script: rendering.script,
    image: rendering.screenshot,
    missing: rendering.missing.length,
    addsLinks: (amendsVisit && (await amendVisit(subject, rendering, facts, crawl))) || undefined,
  };
  return storeView(task, view, crawl);
}

/** Merges a visitor's render into the page's visit. Returns whether the render linked to unseen URLs. */
async function amendVisit(
  id: number,
  rendering: Rendered,
  facts: Facts | undefined,
  crawl: RunningCrawl,
): Promise<boolean> {
  const { buffer, scope } = crawl;
  const visit = await buffer.read('visits', id);
  if (visit?.outcome !== 'answered' || !visit.page || !scope.contains(visit.url)) return false;
  const { url, page } = visit;

  // A bot wall that lets a browser through redirects it by a URL of its own, which is not the page's redirect.
  if (page.bare === 'gate' && (!facts?.page || facts.page.bare || !isSuccess(rendering.hops.at(-1)?.status ?? 200)))
    return false;
  const exit = page.bare === 'gate' ? undefined : scriptedExit(url, rendering);
  if (exit) {
    if (isSameSite(url, exit) || (page.digest?.length ?? 0) <= MAX_STUB_LENGTH) await addRedirect(visit, exit, crawl);
    return false;
  }
  if (!facts?.page) return false;

  const served = new Set(anchorsIn(page.anchors));
  const added = [...new Set(anchorsIn(facts.page.anchors))].filter((name) => !served.has(name));
  const anchors = { anchors: [...served, ...added].join('\n'), scriptedAnchors: added.join('\n') };
  const bare = staysEmpty(page, facts.page, rendering) ? page.bare : undefined;
  const directed = withDirectives(page, facts.page, Boolean(facts.content?.canonical));
  buffer.put('visits', { ...visit, page: { ...directed, ...anchors, bare, title: facts.page.title || page.title } });
  return readsLinksAt(url, crawl) && addLinks(visit, facts, crawl);
}

async function addRedirect(visit: Visit & Answered, exit: string, { buffer, admission }: RunningCrawl): Promise<void> {
  const [address, fragment] = splitFragment(exit);
  const target = admission.retarget({ url: address, fragment });
  await buffer.recall([target.url]);
  const to = admission.visit(target, { depth: visit.depth, hops: 1 });
  const ownFragment = target.fragment !== '';
  buffer.put('visits', {
    ...visit,
    redirect: { to, url: target.url, via: 'script', delaySeconds: 0, ownFragment, cookies: 0 },
  });
}

async function addLinks(visit: Visit & Answered, facts: Facts, crawl: RunningCrawl): Promise<boolean> {
  const { buffer, scope, admission, tools } = crawl;
  const { id, url, depth } = visit;
  // What scripts load from other sites is mostly advertising, and differs every time.
  const rendered = linksOf(admission.retargetAll(facts.links))
    .filter(({ element, url }) => element === 'a' || element === 'area' || (isWebUrl(url) && scope.contains(url)))
    .map((link) => ({ ...link, line: 0 }));
  const packed = packLinks(rendered);
  await buffer.recall(packed.urls);
  const addsLinks = rendered.some((link) => link.role === 'page' && !buffer.seen(link.url));
  const marker = tools.markerFor(visit);
  const ids = admission.links(packed, { depth: depth + 1, hops: 0, referrer: originOf(url) }, { marker });

  const list = await buffer.read('links', id);
  const served = unpackLinks(list?.targets ?? [], (await buffer.read('mentions', id))?.details ?? '');
  const known = new Set(served.map((link) => `${link.url}#${link.fragment}`));
  const added = unpackLinks(ids, packed.details).filter((link) => !known.has(`${link.url}#${link.fragment}`));
  const merged = packLinks([...served, ...added]);
  buffer.putLinks(id, url, merged, merged.urls);
  return addsLinks;
}
