/** The scripts in this folder run inside a page, as source text, so each can use nothing from outside itself. */
import type { RenderedPage } from '../../model/rendered.ts';
import { readDocument } from './document.ts';
import { readHideouts } from './exemptions.ts';
import { findHideouts } from './hidden-elements.ts';
import { measureLinks } from './link-area.ts';

/** Runs a script in a world of its own. Gives nothing if it failed. */
export type RunInPage = <Result>(script: () => Result) => Promise<Result | undefined>;

/** Changes nothing in the page. */
export async function readLivePage(run: RunInPage): Promise<RenderedPage | undefined> {
  const reading = await run(readDocument);
  if (!reading) return undefined;
  const hidden = (await run(findHideouts)) ? await run(readHideouts) : undefined;
  return { ...reading, hidden, largestLink: await run(measureLinks) };
}
