import { groupUrls } from '../../urls/dedupe/index.ts';
import { sectionOf } from '../../urls/shapes/section.ts';

/** Of each section, so many URLs are remembered. Where each page is a template of its own, there is no end of them. */
const REMEMBERED = 200;

/** Lets a few pages of each URL template through. Templates are learned from each page's links and those let through. */
export class TemplateQuota {
  readonly #perTemplate: number;
  /** By section. The URLs that were turned away still show what varies there. */
  readonly #known = new Map<string, Map<string, { isAdmitted: boolean }>>();

  constructor(perTemplate: number) {
    this.#perTemplate = perTemplate;
  }

  /** Gives the URLs that are too many, and counts the others as requested. */
  crowdedOf(urls: string[]): Set<string> {
    const sections = new Map<string, Set<string>>();
    for (const url of urls) sections.set(sectionOf(url), (sections.get(sectionOf(url)) ?? new Set()).add(url));
    return new Set([...sections].flatMap(([section, fresh]) => this.#crowdedIn(section, fresh)));
  }

  #crowdedIn(section: string, fresh: Set<string>): string[] {
    const known = this.#known.get(section) ?? new Map<string, { isAdmitted: boolean }>();
    this.#known.set(section, known);
    const crowded: string[] = [];
    for (const { members } of groupUrls(new Set([...known.keys(), ...fresh]))) {
      let room = this.#perTemplate - members.filter((url) => known.get(url)?.isAdmitted).length;
      for (const url of members.filter((member) => fresh.has(member) && !known.get(member)?.isAdmitted)) {
        const isAdmitted = room-- > 0;
        if (!isAdmitted) crowded.push(url);
        if (known.size < REMEMBERED + (isAdmitted ? REMEMBERED + this.#perTemplate : 0)) known.set(url, { isAdmitted });
      }
    }
    return crowded;
  }
}
