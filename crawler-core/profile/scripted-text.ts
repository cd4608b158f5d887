import { allText } from '../model/facts.ts';
import type { StoredView } from '../model/views.ts';
import { isAtMost, sizeOf } from '../text/words.ts';
import type { Template } from './template.ts';

/** How many words scripts must add to an empty shell, and to a template that has no main text. */
const MIN_ADDED_WORDS = { toShell: 5, toTemplate: 25 };

const MAX_SHELL_WORDS = 12;

/** A page may be served with an intro of this many words, if scripts add this many times as much. */
const LEAD = { words: 30, times: 8 };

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
  return sizeOf(added) >= least ? added : undefined;
}
