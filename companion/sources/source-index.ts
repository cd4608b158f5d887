/** Finds the Markdown file and line that a built page's link came from, by the link and the text around it. */
import { type Block, LIMITS, type Mention } from '../../crawler-core/model/index.ts';
import { loadMarkdownReader } from '../../crawler-core/page/index.ts';
import { decodePercent, splitFragment } from '../../crawler-core/urls/index.ts';
import { Files, isMarkdown } from '../folder/files.ts';
import { readWhole } from '../input/text.ts';

interface SourceLink {
  href: string;
  label: string;
  line: number;
  /** The key of its paragraph, if that has more words than the link's. */
  context?: string;
}

export interface SourceFile {
  /** As the working directory reaches it. */
  file: string;
  /** The path of its page, if the generator keeps the folders. */
  route: string;
  length: number;
  links: SourceLink[];
}

/** A file that shares text with a built page. */
export interface Candidate {
  source: SourceFile;
  /** The keys of the shared paragraphs. */
  shared: Set<string>;
  /** The share of their joint text that both have. */
  likeness: number;
  /** No file is more like the page, and this one gives it much of its prose. */
  isMain: boolean;
}

const KEY_LENGTH = 120;
/** A paragraph in more files than this, such as the heading "Usage", says nothing about which is meant. */
const MAX_FILES_PER_PARAGRAPH = 100;
const MIN_SHARE_OF_PROSE = 0.3;
/** The letters that a paragraph needs besides its link's, to show by itself where the link came from. */
const MIN_CONTEXT_LENGTH = 12;
const PAGE_ENDING = /(\/(_?index|readme))?(\.(mdx?|markdown|html?))?\/?$/i;

/** Only letters and digits count, since generators change quotes, dashes and spaces. */
const keyOf = (text: string): string =>
  text
    .replace(/[^\p{L}\p{N}]+/gu, '')
    .slice(0, KEY_LENGTH)
    .toLowerCase();

const lengthOf = (keys: Iterable<string>): number => [...keys].reduce((sum, { length }) => sum + length, 0);

export const routeOf = (path: string): string => decodePercent(path).replace(PAGE_ENDING, '').toLowerCase();

/** The last name in a link's path, which generators keep while they change its folders and its extension. */
function nameIn(address: string): string {
  const route = routeOf(`/${address.replace(/\?.*/s, '')}`);
  return keyOf(route.slice(route.lastIndexOf('/')));
}

function leadsTo({ href }: SourceLink, url: string): boolean {
  const [written, writtenFragment] = splitFragment(href);
  const [built, fragment] = splitFragment(url);
  // A page may be published under any name, so its fragment and the link's text must do.
  if (fragment) return decodePercent(writtenFragment) === decodePercent(fragment);
  // Generators drop a number or a date from the start of a name.
  return written !== '' && [nameIn(written), nameIn(written).replace(/^\d+/, '')].includes(nameIn(built));
}

/** The links in the candidate that the mention of `url` may have come from. */
export const linksLike = ({ source, shared, isMain }: Candidate, url: string, { text }: Mention): SourceLink[] =>
  source.links.filter(
    (link) => link.label === keyOf(text) && (isMain || shared.has(link.context ?? '')) && leadsTo(link, url),
  );

export class SourceIndex {
  readonly #byParagraph = new Map<string, SourceFile[]>();

  static async of(folder: string): Promise<SourceIndex> {
    const { paragraphsOf } = await loadMarkdownReader();
    const index = new SourceIndex();
    const files = new Files(folder);
    for (const path of files.list(isMarkdown)) {
      const file = files.onDisk(path);
      const paragraphs = paragraphsOf(readWhole(file, LIMITS.pageBytes), /\.mdx$/i.test(path));
      const keys = new Set(paragraphs.map(({ text }) => keyOf(text)).filter(Boolean));
      const links = paragraphs.flatMap(({ text: around, links }) =>
        links.map(({ href, text, line }) => {
          const hasContext = around.length - text.length >= MIN_CONTEXT_LENGTH;
          return { href, label: keyOf(text), line, context: hasContext ? keyOf(around) : undefined };
        }),
      );
      const source = { file, route: routeOf(path), length: lengthOf(keys), links };
      for (const key of keys) index.#add(key, source);
    }
    return index;
  }

  #add(key: string, source: SourceFile): void {
    const sources = this.#byParagraph.get(key) ?? [];
    this.#byParagraph.set(key, sources);
    sources.push(source);
  }

  /** The files that share text with a page, the most alike first. */
  candidatesFor(blocks: Block[]): Candidate[] {
    const keysOf = (...roles: Block[1][]): Set<string> =>
      new Set(blocks.flatMap(([text, role]) => (roles.includes(role) ? keyOf(text) : [])));
    const keys = keysOf('text', 'heading', 'link');
    const prose = keysOf('text', 'heading');
    const sharedBy = new Map<SourceFile, Set<string>>();
    for (const key of keys) {
      const sources = this.#byParagraph.get(key) ?? [];
      if (sources.length > MAX_FILES_PER_PARAGRAPH) continue;
      for (const source of sources) sharedBy.set(source, (sharedBy.get(source) ?? new Set<string>()).add(key));
    }
    const pageLength = lengthOf(keys);
    const leastProse = MIN_SHARE_OF_PROSE * lengthOf(prose);
    const ranked = Array.from(sharedBy, ([source, shared]) => {
      const length = lengthOf(shared);
      return { source, shared, likeness: length / (source.length + pageLength - length) };
    }).sort((a, b) => b.likeness - a.likeness);
    return ranked.map((each) => ({
      ...each,
      isMain:
        each.likeness === ranked[0]?.likeness &&
        lengthOf([...each.shared].filter((key) => prose.has(key))) >= leastProse,
    }));
  }
}
