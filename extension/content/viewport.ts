import { batched, runInSlices } from '../slices.ts';

/** Up to this many blocks all count as near, and none is measured. */
const MAX_UNMEASURED_BLOCKS = 300;
const SWEEP_EVERY_MS = 200;

/** Whether a block is within one screen of the viewport. */
export function isNearViewport(block: Element): boolean {
  const { top, bottom } = block.getBoundingClientRect();
  if (top > 2 * innerHeight) return false;
  return bottom > -innerHeight || top + block.scrollHeight > -innerHeight;
}

const isInSight = (block: Element): boolean => isNearViewport(block) && block.checkVisibility();

/**
 * Knows which of many blocks are near the viewport, by measuring them in slices after anything that may have moved
 * them. An IntersectionObserver measures them all inside every frame: 45 ms for 10,000.
 */
export class Viewport {
  readonly #blocks = new Set<Element>();
  readonly #near = new Set<Element>();
  readonly #onChange: () => void;
  readonly #signal: AbortSignal;
  readonly #sweepSoon: () => void;
  #isSweeping = false;

  constructor(onChange: () => void, signal: AbortSignal) {
    this.#onChange = onChange;
    this.#signal = signal;
    this.#sweepSoon = batched(SWEEP_EVERY_MS, () => this.#sweep(), signal);
    for (const type of ['scroll', 'resize', 'click', 'keyup']) {
      addEventListener(type, this.#sweepSoon, { capture: true, passive: true, signal });
    }
  }

  get near(): ReadonlySet<Element> {
    return this.#blocks.size <= MAX_UNMEASURED_BLOCKS ? this.#blocks : this.#near;
  }

  add(block: Element): void {
    this.#blocks.add(block);
    if (this.#blocks.size === MAX_UNMEASURED_BLOCKS + 1) this.#sweepSoon();
    if (this.#blocks.size <= MAX_UNMEASURED_BLOCKS || isInSight(block)) this.#near.add(block);
    if (this.near.has(block)) this.#onChange();
  }

  delete(block: Element): void {
    if (this.near.has(block)) this.#onChange();
    this.#blocks.delete(block);
    this.#near.delete(block);
    this.#sweepSoon();
  }

  async #sweep(): Promise<void> {
    if (this.#isSweeping) return this.#sweepSoon();
    this.#isSweeping = true;
    if (this.#blocks.size > MAX_UNMEASURED_BLOCKS) await runInSlices(this.#measure(), this.#signal);
    this.#isSweeping = false;
    this.#onChange();
  }

  *#measure(): Generator<void> {
    for (const block of this.#blocks) {
      if (isInSight(block)) this.#near.add(block);
      else this.#near.delete(block);
      yield;
    }
  }
}
