/** Tracks SVG and MathML inside HTML, where `<script>`, `<style>` and `<title>` hold markup and `/>` closes a tag. */
import { wordSet } from '../util/word-set.ts';

/** These start tags end every open SVG or MathML element. */
const BREAKS_OUT = wordSet(`b big blockquote body br center code dd div dl dt em embed h1 h2 h3 h4 h5 h6 head hr i img
  li listing menu meta nobr ol p pre ruby s small span strong strike sub sup table tt u ul var`);
/** What the HTML standard calls integration points. Their content is HTML again. */
const HOLDS_HTML = wordSet('foreignobject desc title mi mo mn ms mtext annotation-xml');
/** Browsers nest no deeper either. */
const MAX_DEPTH = 512;

export class ForeignContent {
  readonly #open: string[] = [];

  /** Whether an SVG or MathML element is open. */
  get isOpen(): boolean {
    return this.#open.length > 0;
  }

  /** Takes a start tag, and returns whether it is an SVG or MathML element. */
  start(tag: string): boolean {
    if (this.#isInForeignElement && BREAKS_OUT.has(tag)) this.#breakOut();
    const isForeign = this.#isInForeignElement || tag === 'svg' || tag === 'math';
    if (isForeign && this.#open.length < MAX_DEPTH) this.#open.push(tag);
    return isForeign;
  }

  /** An end tag that matches no open element is taken for that of an HTML element around them. */
  end(tag: string): void {
    if (!this.isOpen) return;
    const depth = this.#open.lastIndexOf(tag);
    if (depth >= 0) this.#open.length = depth;
    else this.#breakOut();
  }

  get #isInForeignElement(): boolean {
    return this.isOpen && !HOLDS_HTML.has(this.#open.at(-1) ?? '');
  }

  #breakOut(): void {
    while (this.#isInForeignElement) this.#open.pop();
  }
}
