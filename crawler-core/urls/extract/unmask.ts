// Undoes the disguises in a text, such as "example[.]com", and maps offsets back to the original text.

import type { Candidate, Disguise } from './candidate.ts';
import { MASKS, type Mask } from './masks.ts';

/** `start` to `end` of the rewritten text stands for `sourceStart` to `sourceEnd`. */
interface Edit {
  start: number;
  end: number;
  sourceStart: number;
  sourceEnd: number;
}

interface Rewrite {
  text: string;
  disguise: Disguise;
  edits: Edit[];
}

type Span = Pick<Candidate, 'start' | 'end' | 'disguises'>;

interface Unmasked {
  text: string;
  /** Maps a span back to the original's offsets, and adds the disguises that were removed from it. */
  restore<T extends Span>(span: T): T;
  wasDefanged(start: number, end: number): boolean;
}

function rewrite(source: string, { disguise, pattern, reveal }: Mask): Rewrite {
  const edits: Edit[] = [];
  let text = '';
  let copied = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const revealed = reveal(match);
    if (revealed === match[0]) continue;
    text += source.slice(copied, match.index) + revealed;
    copied = match.index + match[0].length;
    edits.push({ start: text.length - revealed.length, end: text.length, sourceStart: match.index, sourceEnd: copied });
  }
  return { text: text + source.slice(copied), disguise, edits };
}

/** The index of the last edit that starts at or before `offset`, or -1. */
function lastEditAt(edits: Edit[], offset: number): number {
  let low = 0;
  let high = edits.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((edits[middle]?.start ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function undo<T extends Span>(span: T, { disguise, edits }: Rewrite): T {
  const first = edits[lastEditAt(edits, span.start)];
  const last = edits[lastEditAt(edits, span.end - 1)];
  if (!last) return span;
  const startsInEdit = first !== undefined && span.start < first.end;
  const start = startsInEdit ? first.sourceStart : span.start + (first ? first.sourceEnd - first.end : 0);
  const end = last.sourceEnd + Math.max(0, span.end - last.end);
  const isNew = (startsInEdit || first !== last) && !span.disguises.includes(disguise);
  return { ...span, start, end, disguises: isNew ? [disguise, ...span.disguises] : span.disguises };
}

export function unmask(original: string, masks = MASKS): Unmasked {
  const rewrites: Rewrite[] = [];
  let text = original;
  for (const mask of masks) {
    const rewritten = rewrite(text, mask);
    if (rewritten.edits.length > 0) rewrites.push(rewritten);
    text = rewritten.text;
  }
  const restore = <T extends Span>(span: T): T => rewrites.reduceRight(undo<T>, span);
  return {
    text,
    restore,
    wasDefanged: (start, end) => restore<Span>({ start, end, disguises: [] }).disguises.includes('defanged'),
  };
}
