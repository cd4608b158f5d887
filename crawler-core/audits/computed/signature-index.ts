import type { Content } from '../../model/facts.ts';
import { type MainText, textsOf } from '../../profile/main-text.ts';
import { findRecurringBlocks } from '../../profile/template.ts';
import { Buckets } from '../../text/similarity/buckets.ts';
import { estimateJaccard, SIGNATURE_BYTES, signatureOf } from '../../text/similarity/minhash.ts';
import { countWords, tokensOf } from '../../text/words.ts';
import { hashText } from '../../util/hash.ts';

/** Shorter texts are often equal without being copies: a form, a notice, a caption. */
const MIN_WORDS = { copy: 20, nearCopy: 30 };
/** From this Jaccard similarity on, two pages may be copies. */
const MIN_COPY_JACCARD = 0.5;
const NO_TEXT = -1;

const hasEnoughText = ({ words, listing }: MainText): boolean =>
  words >= MIN_WORDS.copy || words + countWords(tokensOf(listing.join(' '))) >= MIN_WORDS.copy;

/**
 * What is kept of each page until all have been seen: some 170 bytes, and 8 for each paragraph.
 * A `page` is a position in this index, and `ids` maps it to the page’s id in the store.
 */
export class SignatureIndex {
  readonly ids: number[] = [];
  signatures = new Uint8Array(64 * SIGNATURE_BYTES);
  readonly #urlHashes: number[] = [];
  readonly #checksums: number[] = [];
  readonly #words: number[] = [];
  readonly #subjects: number[] = [];
  readonly #blocks = new Buckets();

  /** Returns the page’s position, unless it has too little text to be compared. */
  add(id: number, url: string, content: Content, main: MainText): number | undefined {
    if (!hasEnoughText(main)) return undefined;
    const page = this.ids.push(id) - 1;
    // The origin only breaks ties, so that a staging site reports each cluster under the same page as the live site.
    this.#urlHashes.push((hashText(url.slice(url.indexOf('/', 8))) >>> 0) * 2 ** 20 + (hashText(url) % 2 ** 20));
    if (page * SIGNATURE_BYTES === this.signatures.length) {
      const larger = new Uint8Array(2 * this.signatures.length);
      larger.set(this.signatures);
      this.signatures = larger;
    }
    this.#subjects.push(hashText(main.headline ?? content.title));
    this.sign(page, content, main);
    for (const key of new Set(main.paragraphs.map(({ key }) => key))) this.#blocks.add(key, page);
    return page;
  }

  sign(page: number, { omitted }: Content, main: MainText): void {
    const { paragraphs, listing, words } = main;
    const text = [...textsOf(paragraphs), ...listing, omitted].join(' ');
    this.#checksums[page] = hasEnoughText(main) ? hashText(text) : NO_TEXT;
    this.#words[page] = words;
    this.signatures.set(signatureOf(paragraphs.map(({ tokens }) => tokens)), page * SIGNATURE_BYTES);
  }

  /** Decides which page comes first in a cluster, whatever the order of the crawl. */
  readonly byUrlHash = (a: number, b: number): number => (this.#urlHashes[a] ?? 0) - (this.#urlHashes[b] ?? 0);

  readonly canHaveNearCopies = (page: number): boolean => (this.#words[page] ?? 0) >= MIN_WORDS.nearCopy;

  recurringBlocks(): ReturnType<typeof findRecurringBlocks> {
    // Two heavy templates can make one text look like two, but the headline stays the same.
    const areCopies = (a: number, b: number): boolean =>
      this.#subjects[a] === this.#subjects[b] || estimateJaccard(this.signatures, a, b) >= MIN_COPY_JACCARD;
    return findRecurringBlocks(this.#blocks, this.byUrlHash, areCopies);
  }

  /** Returns the first page with each text, and the exact copies of those pages. Both are ordered by URL hash. */
  exactCopies(): { originals: number[]; copies: Map<number, number[]> } {
    const checksum = (page: number): number => this.#checksums[page] ?? NO_TEXT;
    const pages = [...this.ids.keys()].filter((page) => checksum(page) !== NO_TEXT);
    const originals: number[] = [];
    const copies = new Map<number, number[]>();
    for (const page of pages.sort((a, b) => checksum(a) - checksum(b) || this.byUrlHash(a, b))) {
      const first = originals.at(-1);
      if (first === undefined || checksum(first) !== checksum(page)) originals.push(page);
      else if (!copies.get(first)?.push(page)) copies.set(first, [page]);
    }
    return { originals: originals.sort(this.byUrlHash), copies };
  }
}
