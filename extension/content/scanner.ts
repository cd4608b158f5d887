/**
 * Keeps the marks and the tally up to date as the page changes.
 *
 * - It only reads the page, and only in short slices. The observer's callback only queues the changes.
 * - After the first scan, a block is read again only when something in it has changed.
 */

import type { DomainLists } from '../../crawler-core/urls/index.ts';
import type { Occurrence, Tally } from '../../crawler-core/workflows/index.ts';
import { runInSlices } from '../slices.ts';
import { BlockReader, parentOf } from './blocks.ts';
import { contextOf, findMarks, isStale, type Mark } from './marks.ts';
import { ReadingQueue } from './reading-queue.ts';
import { inRounds } from './rounds.ts';

interface Listener {
  marks(block: Element, marks: Mark[]): void;
  frame(element: Element): void;
  /** A round of changes is about to be read, or has been. */
  beforeRound(): void;
  afterRound(): void;
}

interface MarkedBlock {
  marks: Mark[];
  places: Occurrence[];
}

/** Shadow roots that are attached later fire no mutation event, so they are polled for. */
const ROOTS_EVERY_MS = 1000;
const WATCHED = { subtree: true, childList: true, characterData: true, attributeFilter: ['href', 'contenteditable'] };

export class Scanner {
  readonly #tally: Tally;
  readonly #listener: Listener;

  readonly #reader: BlockReader;
  readonly #observer: MutationObserver;
  readonly #marked = new Map<Element, MarkedBlock>();
  readonly #unread = new ReadingQueue();
  readonly #work: () => Promise<void>;
  readonly #rootless = new Set<Element>();
  #records: MutationRecord[][] = [];
  #lists: DomainLists = {};

  constructor(tally: Tally, listener: Listener, signal: AbortSignal) {
    this.#tally = tally;
    this.#listener = listener;

    this.#work = inRounds(
      () => this.#round(),
      () => !this.#isUpToDate,
      signal,
    );
    this.#observer = new MutationObserver((records) => {
      this.#records.push(records);
      void this.#work();
    });
    this.#reader = new BlockReader({
      block: (element) => this.#unread.addByPosition(element),
      root: (root) => this.#observer.observe(root, WATCHED),
      frame: listener.frame,
      mayGetRoot: (element) => this.#rootless.add(element),
    });
    const timer = setInterval(() => runInSlices(this.#findLateRoots(), signal), ROOTS_EVERY_MS);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.#observer.disconnect();
      for (const { places } of this.#marked.values()) for (const place of places) tally.remove(place);
    });
  }

  /** Reads the whole page, and from then on its changes. */
  start(lists: DomainLists): void {
    this.#lists = lists;
    this.#observer.observe(document, WATCHED);
    this.#reread(document.documentElement);
    void this.#work();
  }

  get #isUpToDate(): boolean {
    return this.#records.length === 0 && this.#unread.size === 0;
  }

  marks(): Mark[] {
    return [...this.#marked.values()].flatMap(({ marks }) => marks);
  }

  #reread(node: Node): void {
    this.#reader.markChanged(node);
    this.#unread.add(this.#reader.blockOf(parentOf(node) ?? node));
  }

  *#findLateRoots(): Generator<void> {
    for (const element of this.#rootless) {
      if (element.shadowRoot || !element.isConnected) this.#rootless.delete(element);
      if (element.shadowRoot) {
        this.#reread(element);
        void this.#work();
      }
      yield;
    }
  }

  *#round(): Generator<void> {
    this.#listener.beforeRound();
    if (yield* this.#readRecords()) {
      for (const block of this.#marked.keys()) {
        if (!block.isConnected) yield* this.#replace(block, []);
        yield;
      }
    }
    const texts: string[] = [];
    for (const block of this.#unread.takeRound()) {
      const isBlock = block.isConnected && this.#reader.isBlock(block);
      const content = isBlock ? yield* this.#reader.read(block) : { runs: [], anchors: [] };
      const marks = yield* findMarks(content, this.#lists);
      yield* this.#replace(block, marks);
      for (const { text } of content.runs) texts.push(text);
      for (const { anchor, raw } of marks) if (anchor) texts.push(raw);
      yield;
    }
    this.#tally.dropUnfinished(texts);
    if (this.#isUpToDate) this.#tally.settle();
    this.#listener.afterRound();
  }

  /** Queues the blocks that changed, and says whether any element was removed. */
  *#readRecords(): Generator<void, boolean> {
    let anyRemoved = false;
    for (const records of this.#records.splice(0)) {
      for (const record of records) {
        const { type, target, removedNodes } = record;
        anyRemoved ||= removedNodes.length > 0;
        if (type === 'attributes') this.#reread(target);
        else if (target.isConnected && (yield* this.#reader.absorb(record))) {
          this.#unread.add(this.#reader.blockOf(target));
        }
        // An anchor is judged by all of its text, that of blocks inside it too.
        const anchor = target.parentElement?.closest('a');
        if (anchor) this.#unread.add(this.#reader.blockOf(anchor));
        yield;
      }
    }
    return anyRemoved;
  }

  *#replace(block: Element, marks: Mark[]): Generator<void> {
    const old = this.#marked.get(block)?.places ?? [];
    if (old.length === 0 && marks.length === 0) return;
    const places: Occurrence[] = [];
    for (const place of old) this.#tally.remove(place);
    this.#marked.set(block, { marks, places });
    for (const mark of marks) {
      // Its context is now another text's, under which it would count twice. The block is about to be read again.
      if (this.#records.length > 0 && isStale(mark)) continue;
      const { link, raw, isSuspect, acts, key } = mark;
      places.push(this.#tally.add({ link, raw, isSuspect, acts }, contextOf(mark), key));
      yield;
    }
    if (marks.length === 0) this.#marked.delete(block);
    this.#listener.marks(block, marks);
  }
}
