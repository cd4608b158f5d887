import { groupUrls } from '../../urls/dedupe/index.ts';
import { sectionOf } from '../../urls/shapes/section.ts';
import { groupBy } from '../../util/group-by.ts';

/** URLs remembered for each section. Without a limit, a site where each page is its own template would fill memory. */
const MAX_REMEMBERED = { anyUrl: 200, admitted: 400 };

/** Admits a few pages of each URL template. Templates are learned from a page's links and the URLs seen before. */
export class TemplateQuota {
  readonly #perTemplate: number;
  /** By section, whether each URL was admitted. Refused URLs still show which parts vary. */
  readonly #known = new Map<string, Map<string, boolean>>();

  constructor(perTemplate: number) {
    this.#perTemplate = perTemplate;
  }

  /** Returns the URLs that exceed the quota, and counts the others as requested. */
  findExcess(urls: string[]): Set<string> {
    return new Set(
      [...groupBy(urls, sectionOf)].flatMap(([section, fresh]) => this.#findExcessIn(section, new Set(fresh))),
    );
  }

  #findExcessIn(section: string, fresh: Set<string>): string[] {
    const known = this.#known.get(section) ?? new Map<string, boolean>();
    this.#known.set(section, known);
    const excess: string[] = [];
    for (const { members } of groupUrls(new Set([...known.keys(), ...fresh]))) {
      let room = this.#perTemplate - members.filter((url) => known.get(url)).length;
      for (const url of members.filter((member) => fresh.has(member) && !known.get(member))) {
        const isAdmitted = room-- > 0;
        if (!isAdmitted) excess.push(url);
        const maxSize = isAdmitted ? MAX_REMEMBERED.admitted + this.#perTemplate : MAX_REMEMBERED.anyUrl;
        if (known.size < maxSize) known.set(url, isAdmitted);
      }
    }
    return excess;
  }
}
