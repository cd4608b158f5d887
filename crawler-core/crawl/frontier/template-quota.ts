import { groupUrls } from '../../urls/dedupe/index.ts';
import { sectionOf } from '../../urls/section.ts';
import { groupBy } from '../../util/group-by.ts';

/** Of each section, so many URLs are remembered. Where each page is a template of its own, there is no end of them. */
const MAX_REMEMBERED = { anyUrl: 200, admitted: 400 };

/** Lets a few pages of each URL template through. Templates are learned from each page's links and those let through. */
export class TemplateQuota {
  readonly #perTemplate: number;
  /** By section. The URLs that were turned away still show what varies there. */
  readonly #known = new Map<string, Map<string, boolean>>();

  constructor(perTemplate: number) {
    this.#perTemplate = perTemplate;
  }

  /** Gives the URLs that are too many, and counts the others as requested. */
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
