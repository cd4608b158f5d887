import { anchorsIn } from '../../model/anchors.ts';
import type { Facts, PageFacts } from '../../model/facts.ts';
import { isSuccess } from '../../model/head.ts';
import { linksOf, packLinks, unpackLinks } from '../../model/packed-links.ts';
import type { Rendered } from '../../model/ports.ts';
import { mayMatter } from '../../model/rendered.ts';
import { obstacleIn } from '../../model/sight.ts';
import type { ViewTask } from '../../model/task.ts';
import { keyOf, VISITOR_RENDER } from '../../model/views.ts';
import { routeOf } from '../../urls/shapes/section.ts';
import { isSameSite } from '../../urls/site.ts';
import { isWebUrl, originOf, splitFragment } from '../../urls/web-url.ts';
import type { Context } from '../context.ts';
import type { Render } from '../fetch/render.ts';
import type { Admission } from '../frontier/admission.ts';
import type { ViewRecorder } from './view-recorder.ts';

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
const staysEmpty = (served: PageFacts, drawn: PageFacts, { missing }: Rendered): boolean =>
  drawn.bare === served.bare &&
  (served.bare === 'notice' || (missing.length > 0 && (drawn.digest?.length ?? 0) <= (served.digest?.length ?? 0)));

/** Stores a render, and adds to the crawl what an ordinary visitor's scripts brought: links, anchors, a redirect. */
export class RenderRecorder {
  readonly #context: Context;
  readonly #admission: Admission;
  readonly #views: ViewRecorder;

  constructor(context: Context, admission: Admission, views: ViewRecorder) {
    this.#context = context;
    this.#admission = admission;
    this.#views = views;
  }

  async rendered(task: ViewTask, { rendering, facts }: Render): Promise<void> {
    const { state } = this.#context;
    if (rendering.kind === 'unavailable') {
      state.browser = false;
      state.browserProblem ??= rendering.reason;
    }
    if (rendering.kind !== 'rendered') {
      return this.#views.skipped(task, rendering.kind === 'failed' ? 'render-failed' : 'no-browser');
    }
    const { subject, want: viewRequest } = task;
    const status = rendering.hops.at(-1)?.status ?? 200;
    const isWall = facts?.challenge || facts?.page?.bare === 'gate';
    const isTurnedAway = viewRequest.audience !== 'visitor' && (await this.#views.isTurnedAway(task, facts));
    const refused = isTurnedAway || obstacleIn({ status, challenged: isWall }) !== undefined;
    const counts = !refused && typeof subject === 'number' && keyOf(viewRequest) === keyOf(VISITOR_RENDER);
    return this.#views.store(task, {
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
      addsLinks: (counts && (await this.#amend(subject, rendering, facts))) || undefined,
    });
  }

  /** Says whether the page led to URLs that the crawl had not seen. */
  async #amend(id: number, rendering: Rendered, facts: Facts | undefined): Promise<boolean> {
    const { buffer, options, scope } = this.#context;
    const visit = await buffer.read('visits', id);
    if (visit?.outcome !== 'answered' || !visit.page || !scope.contains(visit.url)) return false;
    const { url, page, depth } = visit;

    // A wall that lets a browser through sends it round by an address of its own.
    if (page.bare === 'gate' && (!facts?.page || facts.page.bare || !isSuccess(rendering.hops.at(-1)?.status ?? 200)))
      return false;
    const exit = page.bare === 'gate' ? undefined : scriptedExit(url, rendering);
    if (exit) {
      if (!isSameSite(url, exit) && (page.digest?.length ?? 0) > MAX_STUB_LENGTH) return false;
      const [address, fragment] = splitFragment(exit);
      const target = this.#admission.retarget({ url: address, fragment });
      await buffer.recall([target.url]);
      const to = this.#admission.visit(target, { depth, hops: 1 });
      const ownFragment = target.fragment !== '';
      buffer.put('visits', {
        ...visit,
        redirect: { to, url: target.url, via: 'script', delaySeconds: 0, ownFragment, cookies: 0 },
      });
      return false;
    }
    if (!facts?.page) return false;

    const anchors = [...new Set([page.anchors, facts.page.anchors].flatMap(anchorsIn))].join('\n');
    const bare = staysEmpty(page, facts.page, rendering) ? page.bare : undefined;
    buffer.put('visits', { ...visit, page: { ...page, anchors, bare, title: facts.page.title || page.title } });
    if (options.mode !== 'crawl') return false;

    // What scripts load from other sites is mostly advertising, and differs every time.
    const drawn = linksOf(this.#admission.retargetAll(facts.links))
      .filter(({ element, url }) => element === 'a' || element === 'area' || (isWebUrl(url) && scope.contains(url)))
      .map((link) => ({ ...link, line: 0 }));
    const packed = packLinks(drawn);
    await buffer.recall(packed.urls);
    const addsLinks = drawn.some((link) => link.role === 'page' && !buffer.seen(link.url));
    const ids = this.#admission.links(packed, { depth: depth + 1, hops: 0, referrer: originOf(url) });

    const [list, mentions] = [await buffer.read('links', id), await buffer.read('mentions', id)];
    const served = unpackLinks(list?.targets ?? [], mentions?.details ?? '');
    const known = new Set(served.map((link) => `${link.url}#${link.fragment}`));
    const added = unpackLinks(ids, packed.details).filter((link) => !known.has(`${link.url}#${link.fragment}`));
    const merged = packLinks([...served, ...added]);
    buffer.putLinks(id, url, merged, merged.urls);
    return addsLinks;
  }
}
