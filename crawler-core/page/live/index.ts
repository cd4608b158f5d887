/** The scripts in this folder are sent to a page as source text, so each function must be self-contained. */
import type { RenderedPage } from '../../model/rendered.ts';
import { readDocument } from './document.ts';
import { readHiddenElements } from './exemptions.ts';
import { findHiddenElements } from './hidden-elements.ts';
import { measureLinks } from './link-area.ts';

/** Runs a script in an isolated world of the page. Resolves to undefined if the script failed. */
export type RunInPage = <Result>(script: () => Result) => Promise<Result | undefined>;

/** Reads a rendered page's markup, hidden text and largest link. It changes nothing in the page. */
export async function readLivePage(run: RunInPage): Promise<RenderedPage | undefined> {
  const page = await run(readDocument);
  if (!page) return undefined;
  const hidden = (await run(findHiddenElements)) ? await run(readHiddenElements) : undefined;
  return { ...page, hidden, largestLink: await run(measureLinks) };
}
