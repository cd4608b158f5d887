import type { Answered } from '../model/tables.ts';

/** On a larger site, repeats are looked for among the first titles only. */
const MOST_TITLES = 20_000;

/** For each section, how little its emptiest page says. A missing page is short, a redirect, or a copy of another. */
export class LeastText {
  readonly #bySection = new Map<string, number>();
  readonly #sectionByTitle = new Map<string, string>();

  add(section: string, { page, redirect }: Answered): void {
    const twin = page && this.#sectionByTitle.get(page.title);
    if (twin) this.#bySection.set(twin, 0);
    else if (page && this.#sectionByTitle.size < MOST_TITLES) this.#sectionByTitle.set(page.title, section);
    const length = redirect || twin ? 0 : (page?.digest?.length ?? 0);
    this.#bySection.set(section, Math.min(length, this.#bySection.get(section) ?? length));
  }

  of(section: string): number {
    return this.#bySection.get(section) ?? 0;
  }
}
