import type { Content } from '../../model/facts.ts';
import { Buckets } from '../../text/similarity/buckets.ts';
import { resemblance, SIGNATURE_BYTES, signatureOf } from '../../text/similarity/minhash.ts';
import { countWords, tokensOf } from '../../text/tokens.ts';
import { hashText } from '../../util/hash.ts';
import { type Frame, textsFramed } from './frame.ts';
import { type MainText, textsOf } from './main-text.ts';

/** In words. Shorter texts are equal by their nature: a form, a notice, a caption. */
const SHORTEST = { copy: 20, nearCopy: 30 };
/** A block that this many pages have is a stock text: terms of delivery, a licence, an author's biography. */
export const STOCK_PAGES = 5;
/** From this Jaccard similarity on, pages may be one text. */
const ALIKE = 0.5;
const NO_TEXT = -1;

const saysEnough = ({ words, listing }: MainText): boolean =>
  words >= SHORTEST.copy || words + countWords(tokensOf(listing.join(' '))) >= SHORTEST.copy;

/** The keys of the blocks that recur. */
export interface Recurring {
  frame: Frame;
  /** On many pages, which may or may not be copies. */
  stock: Set<number>;
}

/**
 * What is kept of each page until all have been seen: some 170 bytes, and 8 for each paragraph.
 * A page is known by its place in the register.
 */
export class Register {
  readonly ids: number[] = [];
  signatures = new Uint8Array(64 * SIGNATURE_BYTES);
  readonly #urlHashes: number[] = [];
  readonly #checksums: number[] = [];
  readonly #words: number[] = [];
  readonly #subjects: number[] = [];
  readonly #blocks = new Buckets();

  /** Gives the page's place, unless it says too little to be compared. */
  add(id: number, url: string, content: Content, main: MainText): number | undefined {
    if (!saysEnough(main)) return undefined;
    const page = this.ids.push(id) - 1;
    // The origin only breaks ties, so that a staging copy gets the same leaders.
    this.#urlHashes.push((hashText(url.slice(url.indexOf('/', 8))) >>> 0) * 2 ** 20 + (hashText(url) % 2 ** 20));
    if (page * SIGNATURE_BYTES === this.signatures.length) {
      const larger = new Uint8Array(2 * this.signatures.length);
      larger.set(this.signatures);
      this.signatures = larger;
    }
    this.#subjects.push(hashText(main.headline ?? content.title));
    this.fingerprint(page, content, main);
    for (const key of new Set(main.paragraphs.map(({ key }) => key))) this.#blocks.add(key, page);
    return page;
  }

  fingerprint(page: number, { omitted }: Content, main: MainText): void {
    const { paragraphs, listing, words } = main;
    const text = [...textsOf(paragraphs), ...listing, omitted].join(' ');
    this.#checksums[page] = saysEnough(main) ? hashText(text) : NO_TEXT;
    this.#words[page] = words;
    this.signatures.set(signatureOf(paragraphs.map(({ tokens }) => tokens)), page * SIGNATURE_BYTES);
  }

  /** The order that decides who leads a group. It does not depend on the order of the crawl. */
  readonly byUrlHash = (a: number, b: number): number => (this.#urlHashes[a] ?? 0) - (this.#urlHashes[b] ?? 0);

  readonly canHaveNearCopies = (page: number): boolean => (this.#words[page] ?? 0) >= SHORTEST.nearCopy;

  /** `framed` are the pages whose fingerprints were taken with some of the frame in them. */
  recurring(): Recurring & { framed: number[] } {
    const frame: Frame = { certain: new Set(), likely: new Set() };
    const stock = new Set<number>();
    // Two heavy templates can make one text look like two, but not its headline.
    const areAlike = (a: number, b: number): boolean =>
      this.#subjects[a] === this.#subjects[b] || resemblance(this.signatures, a, b) >= ALIKE;
    const isFramed = new Uint8Array(this.ids.length);
    for (const [key, holders] of this.#blocks.holding(2)) {
      if (holders.length >= STOCK_PAGES) stock.add(key);
      const texts = textsFramed(holders.sort(this.byUrlHash), areAlike);
      if (texts < 2) continue;
      (texts > 2 ? frame.certain : frame.likely).add(key);
      for (const page of holders) isFramed[page] = 1;
    }
    return { frame, stock, framed: [...this.ids.keys()].filter((page) => isFramed[page]) };
  }

  /** Each text's first page, and the exact copies of those that have any. All are in order. */
  texts(): { firsts: number[]; copies: Map<number, number[]> } {
    const checksum = (page: number): number => this.#checksums[page] ?? NO_TEXT;
    const pages = [...this.ids.keys()].filter((page) => checksum(page) !== NO_TEXT);
    const firsts: number[] = [];
    const copies = new Map<number, number[]>();
    for (const page of pages.sort((a, b) => checksum(a) - checksum(b) || this.byUrlHash(a, b))) {
      const first = firsts.at(-1);
      if (first === undefined || checksum(first) !== checksum(page)) firsts.push(page);
      else if (!copies.get(first)?.push(page)) copies.set(first, [page]);
    }
    return { firsts: firsts.sort(this.byUrlHash), copies };
  }
}
