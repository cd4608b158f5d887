/** What a crawl has learned about a site's tools. It is saved with every batch, so it is bounded. */
export interface ToolState {
  shapes: Record<string, ToolShape>;
  /** A start page is `noindex`, as every page of a staging site is. Its robots `<meta>` then marks no tool. */
  isNoindexSite?: true;
  hasSamples?: true;
}

export interface ToolShape {
  /** Goes up with each sample that lacks content, and down with each that has some. */
  score: number;
  /** The `from` of the last sample that was counted. */
  from?: number;
  /** The first few `name`s of its samples. */
  names?: string[];
  /** One of its URLs is an ordinary page, which search engines may index. */
  isIndexed?: true;
}

/** Marks a link that looks like one to a tool. Its target, if requested, is a sample of the shape. */
export interface ToolLink {
  shape: string;
  /** How many shapes of such links lead here from the nearest ordinary page. */
  level: number;
  /** The id of the linking page, if that is an ordinary page. */
  from?: number;
  /** The linking page's name, if the URL holds it. */
  name?: string;
  isNofollow?: true;
}

/** A wiki has a hundred or two. */
const MAX_SHAPES = 1000;
const TOOL_SCORE = 5;

/** Whether the shape is a tool, so that no more samples of it are requested. */
export const isStopped = (shape: ToolShape | undefined): boolean =>
  shape !== undefined && !shape.isIndexed && shape.score >= TOOL_SCORE;

export const noTools = (): ToolState => ({ shapes: {} });

/** Starts a record if there is none, and makes room by forgetting the half with the lowest scores. */
export function toolShapeOf({ shapes }: ToolState, shape: string): ToolShape {
  const known = shapes[shape];
  if (known) return known;
  const all = Object.entries(shapes);
  if (all.length >= MAX_SHAPES) {
    all.sort(([, a], [, b]) => a.score - b.score);
    for (const [key] of all.slice(0, MAX_SHAPES / 2)) delete shapes[key];
  }
  shapes[shape] = { score: 0 };
  return shapes[shape];
}
