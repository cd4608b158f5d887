import { toMatches, type UrlMatch } from './match.ts';
import { nestedCandidates } from './nested.ts';
import { scanText } from './scan.ts';
import { unmask } from './unmask.ts';

export type { Disguise } from './candidate.ts';
export type { UrlMatch } from './match.ts';

export type ExtractMode = 'standard' | 'aggressive';

export interface ExtractOptions {
  /**
   * `standard`, the default, finds what a reader takes for a link. `aggressive` finds everything that a reader could
   * be led to open, disguised links included, and its matches may overlap.
   */
  mode?: ExtractMode;
}

const standardMatches = (text: string): UrlMatch[] => toMatches(text, scanText(text, /* aggressive */ false));

/** The standard matches that overlap none of those already found. */
function overlooked(text: string, found: UrlMatch[]): UrlMatch[] {
  const taken = new Uint8Array(text.length);
  for (const { start, end } of found) taken.fill(1, start, end);
  return standardMatches(text).filter(({ start, end }) => !taken.subarray(start, end).includes(1));
}

function aggressiveMatches(original: string): UrlMatch[] {
  const { text, restore, wasDefanged } = unmask(original);
  const candidates = scanText(text, /* aggressive */ true, wasDefanged).flatMap((outer) => [
    outer,
    ...nestedCandidates(text, outer),
  ]);
  const found = toMatches(original, candidates.map(restore));
  // Unmasking can break a link that was not disguised, so the original text is scanned too, for links that were lost.
  const spoiled = text === original ? [] : overlooked(original, found);
  return [...found, ...spoiled].sort((a, b) => a.start - b.start);
}

/** The links and e-mail addresses in a text, in order. Takes linear time and never throws. */
export function extractUrls(text: string, options: ExtractOptions = {}): UrlMatch[] {
  return options.mode === 'aggressive' ? aggressiveMatches(text) : standardMatches(text);
}
