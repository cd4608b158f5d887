import type { Answered } from '../model/tables.ts';

/** On a larger site, repeats are looked for among the first titles only. */
const MAX_TITLES = 20_000;

/**
 * Tracks the shortest text in each section, since a soft 404 is usually short. A redirect or a repeated title counts as
 * 0.
 */
export class LeastText {
  readonly #bySection = new Map<string, number>();
  readonly #sectionByTitle = new Map<string, string>();

  add(section: string, { page, redirect }: Answered): void {
    const twin = page && this.#sectionByTitle.get(page.title);
    if (twin) this.#bySection.set(twin, 0);
    else if (page && this.#sectionByTitle.size < MAX_TITLES) this.#sectionByTitle.set(page.title, section);
    const length = redirect || twin ? 0 : (page?.digest?.length ?? 0);
    this.#bySection.set(section, Math.min(length, this.#bySection.get(section) ?? length));
  }

  of(section: string): number {
    return this.#bySection.get(section) ?? 0;
  }
}
