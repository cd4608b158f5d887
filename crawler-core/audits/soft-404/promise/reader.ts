import type { Content } from '../../../model/facts.ts';
import type { View } from '../../../model/report.ts';
import type { StoredView } from '../../../model/views.ts';
import { loadPageRecords, type PageRecord } from '../../../profile/page-record.ts';
import type { Template } from '../../../profile/template.ts';
import { isAtMost } from '../../../text/words.ts';
import type { Site } from '../../audit.ts';
import { viewOf } from '../../evidence.ts';
import { isHome } from '../addresses.ts';
import { type Body, bodyOf, type Outline, outlineOf, textsOf } from './outline.ts';
import type { Shape } from './shapes.ts';
import { MIN_SIBLINGS, Siblings, USUAL_SHARE } from './siblings.ts';

/** A page with more words than this, besides the host's template, has content whatever its siblings have. */
const MAX_WORDS_WITH_SUGGESTIONS = 400;

/** A shape with no more pages than this is too rare to have a usual form. */
const MAX_FEW_PAGES = 5;

const MAX_LOADING_WORDS = 4;

export interface Reading {
  record: PageRecord;
  outline: Outline;
  body: Body;
  siblings: Siblings | undefined;
  isOneOfFew: boolean;
}

/** In any language, that is a word or two and an ellipsis. */
const saysLoading = ({ words, message }: Body): boolean =>
  words <= MAX_LOADING_WORDS && message.some(({ text }) => /(…|\.{3})$/.test(text));

/** Without siblings, the host's template says which text is the page's own. Links that it only often suggests stay. */
function loneBodyOf(outline: Outline, template: Template): Body {
  const main = new Set(template.main(outline.content).map(([text]) => text));
  const isOnMost = (link: string): boolean =>
    template.pages.filter(({ blocks }) => blocks.some(([text]) => text === link)).length >=
    USUAL_SHARE * template.pages.length;
  return bodyOf(outline, ({ text, role }) => !main.has(text) && (role !== 'link' || isOnMost(text)));
}

/** Reads the pages of one URL shape beside a sample of that shape. */
export class ShapeReader {
  readonly #site: Site;
  readonly #sample: PageRecord[];
  readonly #outlines = new WeakMap<Content, Outline>();
  readonly #siblings = new Map<string, Siblings>();

  static async open({ pages }: Shape, site: Site): Promise<ShapeReader> {
    const ids = pages.items.map(({ id }) => id);
    const records = await loadPageRecords(site.store, await site.store.get('visits', ids));
    const sample = records.filter(({ url }) => !isHome(url) || url.includes('?'));
    return new ShapeReader(
      sample.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)),
      site,
    );
  }

  private constructor(sample: PageRecord[], site: Site) {
    this.#sample = sample;
    this.#site = site;
  }

  read(record: PageRecord): Reading | undefined {
    const { url, shown, visit, target } = record;
    if (!shown.content) return undefined;
    const template = this.#site.templateOf(target.finalUrl);
    const prose = template.prose(shown.content);
    if (!visit.redirect && !isAtMost(prose, MAX_WORDS_WITH_SUGGESTIONS)) return undefined;
    const outline = this.#outlineOf(shown.content, url);
    const siblings = this.#siblingsOf(record);
    const body = siblings?.bodyOf(outline) ?? loneBodyOf(outline, template);
    if (body.words === 0 && this.#awaitsScript(record)) return undefined;
    if (!shown.rendered && shown.content.hasScripts && saysLoading(body)) return undefined;
    return { record, outline, siblings, body, isOneOfFew: this.#sample.length <= MAX_FEW_PAGES };
  }

  hasFilledPages(): boolean {
    const [first] = this.#sample;
    return first !== undefined && this.#siblingsOf({ ...first, id: -1 }) !== undefined;
  }

  /** Returns the fullest sibling, as evidence. */
  exampleFor({ siblings }: Reading): View | undefined {
    const example = this.#sample.find(({ id }) => id === siblings?.pages[0]?.id);
    if (!siblings || !example?.shown.content) return undefined;
    const { message, entries } = siblings.bodyOf(this.#outlineOf(example.shown.content, example.url));
    return viewOf(example.shown, textsOf([...message, ...entries]));
  }

  /** Whether the page was not rendered, and has a script of its own that may draw it. */
  #awaitsScript({ id, shown, visit }: PageRecord): boolean {
    const scriptsOf = ({ page }: PageRecord['visit']): string[] => page?.digest?.scripts ?? [];
    const usual = new Set(this.#sample.flatMap((other) => (other.id === id ? [] : scriptsOf(other.visit))));
    return !shown.rendered && scriptsOf(visit).some((script) => !usual.has(script));
  }

  #outlineOf(content: Content, url: string): Outline {
    const outline = this.#outlines.get(content) ?? outlineOf(content, this.#site.homeOf(url)?.content);
    this.#outlines.set(content, outline);
    return outline;
  }

  /** A page is not its own sibling. One that was not rendered is compared with its siblings as they were served. */
  #siblingsOf({ id, url, shown }: PageRecord): Siblings | undefined {
    const others = this.#sample.filter((other) => other.id !== id);
    const key = `${shown.rendered} ${others.length < this.#sample.length && id}`;
    let siblings = this.#siblings.get(key);
    if (!siblings) {
      const viewOfSibling = (other: PageRecord): StoredView => (shown.rendered ? other.shown : other.served);
      const pages = others.flatMap((other) => {
        const { content } = viewOfSibling(other);
        const noindex = other.visit.page?.noindex === true;
        return content ? { id: other.id, url: other.url, noindex, outline: this.#outlineOf(content, url) } : [];
      });
      const home = this.#site.homeOf(url)?.content;
      siblings = new Siblings(pages, this.#site.templateOf(url), home && this.#outlineOf(home, url));
      this.#siblings.set(key, siblings);
    }
    return siblings.pages.length >= MIN_SIBLINGS ? siblings : undefined;
  }
}
