import { allText } from '../model/facts.ts';
import type { StoredView } from '../model/views.ts';
import { isAtMost, sizeOf } from '../text/words.ts';
import type { Template } from './template.ts';

/** The words that scripts must add: to a page that was served with nearly none, and to an empty template. */
const LEAST_ADDED = { toShell: 5, toTemplate: 25 };

const MOST_IN_SHELL = 12;

/** A page may come with a line or two of its own, if scripts add this many times as much. */
const LEAD = { words: 30, times: 8 };

/** The text that scripts put into a page which was served without any of its own. */
export function scriptedText(
  served: StoredView,
  render: StoredView | undefined,
  template: Template,
): string[] | undefined {
  if (!served.content || !render?.content) return undefined;
  const lead = template.isEmpty(served.content) ? [] : template.prose(served.content);
  if (!isAtMost(lead, LEAD.words)) return undefined;
  const before = new Set(allText(served.content));
  const isShell = sizeOf([...before]) <= MOST_IN_SHELL;
  const added = (isShell ? allText(render.content) : template.prose(render.content)).filter(
    (text) => !before.has(text),
  );
  const least = Math.max(isShell ? LEAST_ADDED.toShell : LEAST_ADDED.toTemplate, LEAD.times * sizeOf(lead));
  return sizeOf(added) >= least ? added : undefined;
}
