import { allText } from '../model/facts.ts';
import type { StoredView } from '../model/views.ts';
import { isAtMost, sizeOf } from '../text/words.ts';
import { type Template, textsWithRole } from './template.ts';

/** How many words scripts must add to an empty shell, and to a template that has no main text. */
const MIN_ADDED_WORDS = { toShell: 5, toTemplate: 25 };

const MAX_SHELL_WORDS = 12;

/** A page may be served with an intro of this many words, if scripts add this many times as much. */
const LEAD = { words: 30, times: 8 };

/** A testimonial or a tip that the server changes on each request has at most this many words. */
const MAX_ROTATING_WORDS = 60;

/** Returns the main text that scripts added to a page that was served without any. */
export function scriptedText(
  served: StoredView,
  render: StoredView | undefined,
  template: Template,
): string[] | undefined {
  if (!served.content || !render?.content) return undefined;
  const lead = template.isEmpty(served.content) ? [] : template.prose(served.content);
  if (!isAtMost(lead, LEAD.words)) return undefined;
  const before = new Set(allText(served.content));
  const isShell = sizeOf([...before]) <= MAX_SHELL_WORDS;
  const added = (isShell ? allText(render.content) : template.prose(render.content)).filter(
    (text) => !before.has(text),
  );
  const least = Math.max(isShell ? MIN_ADDED_WORDS.toShell : MIN_ADDED_WORDS.toTemplate, LEAD.times * sizeOf(lead));
  // A render is a second request, so text that only takes the place of other text need not come from a script.
  const after = new Set(allText(render.content));
  const gone = textsWithRole(served.content.blocks, 'text').filter((text) => !after.has(text));
  const swapped = isShell ? 0 : Math.min(MAX_ROTATING_WORDS, sizeOf(gone));
  return sizeOf(added) - swapped >= least ? added : undefined;
}
