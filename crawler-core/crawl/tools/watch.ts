/**
 * Learns which URL shapes are a site's tools: edit forms, old revisions, logins, sort orders. A sample of each is
 * requested, and the rest is skipped.
 * - A URL is skipped only if every link to it looks like a tool's. Start URLs and pages in sitemaps never are.
 * - `noindex`, `nofollow` and canonicals alone stop no shape. Its samples must also lack content of their own.
 * Calls that change anything must not overlap.
 */
import type { Content, PageFacts } from '../../model/facts.ts';
import { type Link, linksOf, type PackedLinks } from '../../model/packed-links.ts';
import { isLoginUrl } from '../../model/sight.ts';
import type { Answered } from '../../model/tables.ts';
import type { Task, VisitTask } from '../../model/task.ts';
import { isStopped, noTools, type ToolLink, type ToolState, toolShapeOf } from '../../model/tool-state.ts';
import {
  type Address,
  addressOf,
  isGenerated,
  nameOf,
  queryHolds,
  shapeOf,
  subjectOf,
} from '../../urls/shapes/tool-links.ts';
import { hostOf, isWebUrl, originOf } from '../../urls/web-url.ts';
import type { Context } from '../context.ts';
import type { FetchResult } from '../fetch/fetch-task.ts';
import { NoveltyMemory } from '../traps/memory.ts';
import { findNewText } from '../traps/novelty.ts';
import { type LinkingPage, LinkMarker } from './marker.ts';

/** A sample with content takes this much off the score, which goes no lower than the floor. */
const CONTENT_CREDIT = { each: 10, floor: -50 };
/** Fewer new words of prose may be a notice, such as “The following pages link here”. */
const MIN_CONTENT_WORDS = 15;
/** A query that this many pages take is an option of any page. On fewer, it may select a list's items. */
const MIN_PAGES_WITH_OPTION = 3;

type Sampled = Pick<Answered, 'sampleOf' | 'isTool'>;

/** A canonical to the home page is often a template's slip, and one to another host a staging site's. */
const namesOriginal = (url: string, { canonical }: PageFacts): boolean =>
  canonical !== undefined && hostOf(canonical) === hostOf(url) && canonical !== `${originOf(canonical)}/`;

export class ToolWatch {
  readonly #context: Context;
  readonly #state: ToolState;
  readonly #memory = new NoveltyMemory();

  constructor(context: Context) {
    this.#context = context;
    context.state.tools ??= noTools();
    this.#state = context.state.tools;
  }

  markerFor(page: LinkingPage): LinkMarker {
    return new LinkMarker(this.#state, this.#context.scope, page);
  }

  isTool({ shape }: ToolLink): boolean {
    return isStopped(this.#state.shapes[shape]);
  }

  /** A sample's text is needed, even if no audit will read it. */
  needsText(task: Task): boolean {
    return task.kind === 'visit' && task.tool !== undefined && !this.#state.shapes[task.tool.shape]?.isIndexed;
  }

  /** A task may have been queued before its tool was known. A recrawl requests its earlier samples again. */
  async refusesTask({ url, urlId, tool, stored }: VisitTask): Promise<boolean> {
    const { buffer } = this.#context;
    await buffer.recall([url]);
    const seen = buffer.seen(url);
    if (!tool || stored || !seen?.mayBeTool || !this.isTool(tool)) return false;
    // An ordinary link may yet lead to it.
    buffer.see({ id: url, urlId, asked: seen.asked.filter((kind) => kind !== 'visit') });
    return true;
  }

  /** Takes an answer that is no page: an error, a redirect or a file. */
  weighOther({ tool }: VisitTask, { status, redirect }: FetchResult): Sampled {
    if (!tool) return {};
    const onward = redirect && !redirect.malformed && isWebUrl(redirect.url) ? redirect.url : undefined;
    const needsLogin = status === 401 || status === 403 || (onward !== undefined && isLoginUrl(onward));
    const isDead = status === null || status >= 400;
    if (needsLogin) this.#count(tool, false);
    else if (onward ? !this.#context.scope.contains(onward) : !isDead) this.#count(tool, true);
    // Dead links on ordinary pages may each be a fault, so they stop no shape.
    else if (tool.from === undefined) this.#count(tool, false);
    return this.#sampled(tool, needsLogin || (isDead && (tool.name !== undefined || tool.level > 1)));
  }

  /** Takes a page before its links are admitted. Call `WriteBuffer.recall` on the page and its links first. */
  weighPage(
    { url, start, hops, tool }: VisitTask,
    page: PageFacts,
    content: Content | undefined,
    links: PackedLinks,
  ): Sampled {
    if (start && page.noindex) this.#state.isNoindexSite = true;
    const isIndexable = !page.noindex && !page.isLogin && !namesOriginal(url, page);
    const sample = content && tool && this.#context.buffer.seen(url)?.mayBeTool ? tool : undefined;
    if (sample && content && (!isIndexable || sample.isNofollow))
      return this.#sampled(sample, !this.#weighSample(url, sample, page, content, linksOf(links)));
    if (!isIndexable) return {};
    if (tool && hops > 0) this.#count(tool, true);
    const shape = tool && hops === 0 ? tool.shape : url.includes('?') && shapeOf(addressOf(url));
    if (shape) toolShapeOf(this.#state, shape).isIndexed = true;
    return {};
  }

  #sampled(sampleOf: ToolLink, isTool: boolean): Sampled {
    this.#state.hasSamples = true;
    return { sampleOf, isTool: isTool || undefined };
  }

  /** Counts a sample, and returns whether it has content of its own. */
  #weighSample(url: string, tool: ToolLink, page: PageFacts, content: Content, links: Link[]): boolean {
    const address = addressOf(url);
    const marker = this.markerFor({ id: 0, url, sampleOf: tool, isTool: true });
    const subject = subjectOf(address);
    const ordinary = links.filter((link) => marker.isOrdinary(link));
    const others = ordinary.filter(
      (link) => link.element === 'img' || !subject || nameOf(addressOf(link.url)) !== subject,
    );
    const original = page.canonical && this.#context.buffer.seen(page.canonical);
    const isPermalink = !tool.name && original && original.urlId === tool.from;
    const isAboutPage = isPermalink || others.length < ordinary.length || this.#isOptionOfPage(address, tool);
    const isDisowned = tool.isNofollow || (page.nofollow && !this.#state.isNoindexSite) || namesOriginal(url, page);
    // An old revision or a sorted list has its page's text, and the site has said that it is no page of its own.
    const repeatsPage = isAboutPage && isDisowned && isGenerated(address);

    const isNewLink = this.#memory.of(`links ${tool.shape}`);
    const listsItems = !isAboutPage && others.filter((link) => isNewLink(link.url)).length > 0;
    const text = repeatsPage ? undefined : findNewText(url, content, tool.shape, this.#memory);
    // Unless this page is singled out by `noindex`, a few new words are enough: it may be an entry in a directory.
    const hasText = page.noindex && !this.#state.isNoindexSite ? (text?.prose ?? 0) >= MIN_CONTENT_WORDS : text?.isNew;
    const leadsOn = others.some((link) => !link.malformed && !this.#context.buffer.seen(link.url));
    const hasContent = !page.isLogin && (hasText || listsItems || leadsOn);
    // All that the first sample of a shape shows is new, its menus and its forms' labels too.
    const isFirst = this.#memory.of('shapes')(tool.shape);
    if (!isFirst || !hasContent) this.#count(tool, hasContent);
    return hasContent;
  }

  /** Whether the sample is one of the URLs that each page has of its own, such as its history. */
  #isOptionOfPage(address: Address, { shape, name }: ToolLink): boolean {
    if (!name || queryHolds(address, name)) return name !== undefined;
    const known = toolShapeOf(this.#state, shape);
    const { names = [] } = known;
    if (names.length === MIN_PAGES_WITH_OPTION || names.includes(name)) return names.length === MIN_PAGES_WITH_OPTION;
    known.names = [...names, name];
    if (known.names.length < MIN_PAGES_WITH_OPTION) return false;
    // What the earlier samples showed as their own was their pages' content.
    known.score = Math.max(0, known.score);
    return true;
  }

  #count({ shape, from }: ToolLink, hasContent: boolean): void {
    const known = toolShapeOf(this.#state, shape);
    if (hasContent) known.score = Math.max(CONTENT_CREDIT.floor, known.score - CONTENT_CREDIT.each);
    // The links of one ordinary page count once: they may be its tags or its chapters, and are few.
    else if (from === undefined || from !== known.from) known.score++;
    known.from = from;
  }
}
