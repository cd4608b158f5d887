import type { PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { PageText } from './page-text.ts';
import type { Recurring } from './register.ts';

const PAGES_AT_ONCE = 300;

export type Load = (ids: number[]) => Promise<PageRecord[]>;

/** Gives registered pages again, a batch at a time. */
export class Library {
  readonly #site: SiteProfile;
  readonly #ids: number[];
  readonly #recurring: Recurring;
  readonly #load: Load;

  constructor(site: SiteProfile, ids: number[], recurring: Recurring, load: Load) {
    this.#site = site;
    this.#ids = ids;
    this.#recurring = recurring;
    this.#load = load;
  }

  /** Goes through `jobs` in order. Each needs a few pages, and gets them in the order that it names them. */
  async each<Job extends number[]>(
    jobs: Job[],
    work: (job: Job, pages: { [K in keyof Job]: PageText }) => void,
  ): Promise<void> {
    for (let start = 0, end = 0; start < jobs.length; start = end) {
      const needed = new Set<number>();
      while (end < jobs.length && needed.size < PAGES_AT_ONCE) for (const page of jobs[end++] ?? []) needed.add(page);
      const texts = await this.#read([...needed]);
      for (const job of jobs.slice(start, end)) {
        const pages = job.flatMap((page) => texts.get(this.#ids[page] ?? -1) ?? []);
        if (pages.length === job.length) work(job, pages as { [K in keyof Job]: PageText });
      }
    }
  }

  eachPage(pages: number[], work: (page: number, text: PageText) => void): Promise<void> {
    return this.each(
      pages.map((page): [number] => [page]),
      ([page], [text]) => work(page, text),
    );
  }

  async #read(pages: number[]): Promise<Map<number, PageText>> {
    const texts = new Map<number, PageText>();
    for (const { id, url, shown } of await this.#load(pages.map((page) => this.#ids[page] ?? -1))) {
      if (shown.content) texts.set(id, new PageText(url, shown.content, this.#site.templateOf(url), this.#recurring));
    }
    return texts;
  }
}
