import { isNearViewport } from './viewport.ts';

/** How many off-screen blocks a round reads. It is a count, since a busy page would use up a time budget by itself. */
const BACKLOG_PER_ROUND = 1500;

/** The blocks to read. A long page takes seconds, so what has changed or is in sight goes first. */
export class ReadingQueue {
  readonly #urgent = new Set<Element>();
  readonly #backlog = new Set<Element>();
  #isInBacklog = false;

  get size(): number {
    return this.#urgent.size + this.#backlog.size;
  }

  add(block: Element): void {
    this.#backlog.delete(block);
    this.#urgent.add(block);
  }

  /** What is found inside a block of the backlog is out of sight too, and need not be measured. */
  addByPosition(block: Element): void {
    if (!this.#isInBacklog && isNearViewport(block)) this.add(block);
    else this.#backlog.add(block);
  }

  /** Yields every urgent block and some of the backlog, including blocks that are added meanwhile. */
  *takeRound(): Generator<Element> {
    for (const block of this.#urgent) {
      this.#urgent.delete(block);
      yield block;
    }
    let left = BACKLOG_PER_ROUND;
    this.#isInBacklog = true;
    for (const block of this.#backlog) {
      if (left-- === 0) break;
      this.#backlog.delete(block);
      yield block;
    }
    this.#isInBacklog = false;
  }
}
