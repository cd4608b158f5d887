import { anchorsIn } from '../../model/anchors.ts';
import type { PageRecord } from '../../profile/page-record.ts';
import { type Subject, subjectOf } from '../../profile/subject.ts';
import { UrlSample } from '../../urls/sample.ts';
import { sectionOf } from '../../urls/shapes/section.ts';

/** Enough to see whether the anchors that scripts add depend on the page. */
const SAMPLE_SIZE = 3;

/** Scripts number what they add, so `tab-1` stands for `tab-7`. */
const withoutNumbers = (name: string): string => name.replace(/\d+/g, '#');

/** A script finds the place to fill by an element or a class, or goes by the page's address. */
const markupOf = ({ url, content }: PageRecord): string[] => [
  sectionOf(url),
  ...(content?.tags ?? []).map(([tag]) => `<${tag}`),
  ...(content?.styling.classes ?? []).map(([name]) => `.${withoutNumbers(name)}`),
];

/** Pages that run the same scripts. A sample of them answers for the rest, until two of them gain different anchors. */
export class ScriptGroup {
  readonly #lacking: { page: Subject; names: string[] }[] = [];
  readonly #sample = new UrlSample<Subject>(SAMPLE_SIZE);
  readonly #byMarkup = new Map<string, UrlSample<Subject>>();
  /** What each rendered page gained. */
  readonly #gains = new Set<string>();
  #hasFailedRender = false;

  addRendered(scriptedAnchors: string | undefined): void {
    if (scriptedAnchors === undefined) this.#hasFailedRender = true;
    else this.#gains.add([...new Set(anchorsIn(scriptedAnchors).map(withoutNumbers))].sort().join('\n'));
  }

  addLacking(record: PageRecord, names: Set<string>): void {
    const page = subjectOf(record);
    this.#lacking.push({ page, names: [...names].map(withoutNumbers) });
    this.#sample.offer(page);
    for (const markup of markupOf(record)) {
      const sample = this.#byMarkup.get(markup) ?? new UrlSample<Subject>(1);
      this.#byMarkup.set(markup, sample);
      sample.offer(page);
    }
  }

  pagesToRender(): Subject[] {
    const varies = this.#hasFailedRender || this.#gains.size > 1;
    const gained = new Set([...this.#gains].flatMap(anchorsIn));
    const mayGain = this.#lacking.filter(({ names }) => varies || names.some((name) => gained.has(name)));
    const sampled = [this.#sample, ...this.#byMarkup.values()].flatMap(({ items }) => items);
    return [...new Set([...sampled, ...mayGain.map(({ page }) => page)])];
  }
}
